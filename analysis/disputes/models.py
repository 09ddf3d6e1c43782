import uuid
from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from analysis.disputes._judges import is_superseded
from analysis.engine.rejudging import score_of
from analysis.engine.rubric import Dimension
from analysis.engine.scorecard import DimensionScore, Evidence
from analysis.jobs._lines import SHARED_LINE, Line
from analysis.jobs.models import _FairJob
from analysis.sessions._findings import findings_of
from analysis.sessions.models import PromptSession, StoredReport

HOURS_TO_CONFIRM = 48
DAYS_TO_FOLLOW = 90  # after the dispute closes


class Reason(models.TextChoices):
    WRONG_TURN = "wrong_turn", "The wrong turn was cited"
    WRONG_CALIBRATION = "wrong_calibration", "The calibration is wrong for this kind of session"
    OTHER = "other", "Something else"


class State(models.TextChoices):
    UNCONFIRMED = "unconfirmed", "Not confirmed yet"
    OPEN = "open", "Open"
    UPHELD = "upheld", "Score upheld"
    REJUDGED = "rejudged", "Judged afresh"
    WITHDRAWN = "withdrawn", "Withdrawn"


LIVE_STATES = (State.UNCONFIRMED, State.OPEN)


class DisputeQuerySet(models.QuerySet["Dispute"]):
    def lapsed(self) -> Self:
        """Never confirmed, and now past it."""
        return self.filter(_lapsed())

    def with_reports(self) -> Self:
        """Their bodies are loaded only when they are read."""
        return self.select_related("report", "new_report").defer("report__body", "new_report__body")

    def standing(self) -> Self:
        return self.exclude(_lapsed())


def _lapsed() -> models.Q:
    return models.Q(state=State.UNCONFIRMED, created_at__lte=timezone.now() - timedelta(hours=HOURS_TO_CONFIRM))


class Dispute(models.Model):
    """A complaint about one dimension of a session's report."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    session = models.ForeignKey(PromptSession, on_delete=models.CASCADE, related_name="disputes")
    dimension = models.CharField(max_length=40)
    reason = models.CharField(max_length=24, choices=Reason)
    complaint = models.TextField(blank=True)
    email = models.EmailField()
    state = models.CharField(max_length=16, choices=State, default=State.UNCONFIRMED)
    created_at = models.DateTimeField(default=timezone.now)
    confirmed_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)
    decided_by = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+")
    # From staff. It may quote a turn, so only the session's owner is shown it.
    note = models.TextField(blank=True)
    # The report complained of. Once there is a new one, the report that it replaced.
    report = models.ForeignKey(StoredReport, on_delete=models.CASCADE, related_name="+")
    new_report = models.OneToOneField(StoredReport, null=True, on_delete=models.CASCADE, related_name="+")

    objects = DisputeQuerySet.as_manager()

    class Meta:
        ordering = ("created_at",)
        constraints = (
            models.UniqueConstraint(
                fields=["session", "dimension"],
                condition=models.Q(state__in=LIVE_STATES),
                name="one_live_dispute_per_dimension",
            ),
        )

    def __str__(self) -> str:
        return f"Dispute {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("disputes:detail", args=[self.pk])

    def get_review_url(self) -> str:
        return reverse("disputes:review", args=[self.pk])

    @property
    def definition(self) -> Dimension:
        return self.report.rubric.dimension(self.dimension)

    @property
    def score(self) -> DimensionScore:
        return score_of(findings_of(self.report).dimensions, self.dimension)

    @property
    def new_score(self) -> DimensionScore | None:
        return score_of(findings_of(self.new_report).dimensions, self.dimension) if self.new_report else None

    @property
    def is_live(self) -> bool:
        return self.state in LIVE_STATES

    @property
    def is_open(self) -> bool:
        """Staff may read the session exactly while this holds."""
        return self.state == State.OPEN

    @property
    def can_score_again(self) -> bool:
        """Its report is still in use, and the site no longer has its judge."""
        return is_superseded(self.report) and not self.report.was_scored_again

    @property
    def link_expires_at(self) -> datetime | None:
        """None while the dispute is open: the link lasts as long as staff take."""
        if self.closed_at:
            return self.closed_at + timedelta(days=DAYS_TO_FOLLOW)
        return None if self.confirmed_at else self.created_at + timedelta(hours=HOURS_TO_CONFIRM)

    @property
    def session_expires_at(self) -> datetime | None:
        """When its session will be deleted unasked, and the dispute with it."""
        dates = [self.session.owner.expires_at]
        if settings.RETENTION_DAYS:
            dates.append(self.session.created_at + timedelta(days=settings.RETENTION_DAYS))
        return min(filter(None, dates), default=None)

    @property
    def link_works_until(self) -> datetime | None:
        return min(filter(None, (self.link_expires_at, self.session_expires_at)), default=None)

    @property
    def link_has_expired(self) -> bool:
        return self.link_expires_at is not None and self.link_expires_at <= timezone.now()

    @property
    def is_being_rejudged(self) -> bool:
        return self.is_open and hasattr(self, "rejudging") and self.rejudging.is_pending


class Rejudging(_FairJob):
    """The job of judging a disputed dimension afresh."""

    dispute = models.OneToOneField(Dispute, primary_key=True, on_delete=models.CASCADE)
    struck = models.JSONField()

    def __str__(self) -> str:
        return f"Rejudging of dispute {self.pk}"

    def own_line(self) -> Line:
        return self.dispute.session.own_line()

    @property
    def faulty(self) -> tuple[Evidence, ...]:
        return tuple(map(Evidence.model_validate, self.struck))


class Notice(_FairJob):
    """The job of sending one mail. It is written with the change that it tells of, so neither goes missing."""

    class Kind(models.TextChoices):
        CONFIRMED = "confirmed", "Notice to staff"
        OUTCOME = "outcome", "Outcome"

    dispute = models.ForeignKey(Dispute, on_delete=models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=16, choices=Kind)
    # Whom a notice to staff is for. Null for the operator's address.
    staff_member = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Notice {self.pk}"

    def own_line(self) -> Line:
        return Line.of(self.dispute.session.owner_id, size=0, calls_out=True)


class LastNotice(_FairJob):
    """The job of mailing how a dispute ended, when its session has expired. Sent or not, the row is then deleted."""

    email = models.EmailField()
    dimension_name = models.TextField()
    state = models.CharField(max_length=16, choices=State)
    # Why the session went: its guest expired, or else it reached the site's age limit.
    was_a_guests = models.BooleanField()

    def __str__(self) -> str:
        return f"Last notice {self.pk}"

    def own_line(self) -> Line:
        return SHARED_LINE
