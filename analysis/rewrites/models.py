import uuid
from datetime import datetime

from django.db import models
from django.urls import reverse

from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.engine.rewriting.result import Comparison, Rewritten
from analysis.engine.rewriting.weak_turns import Weakness
from analysis.jobs._lines import Line
from analysis.jobs.models import _FairJob
from analysis.sessions.models import PromptSession


class _PaidJob(_FairJob):
    """A job that spends one of the day's rewrites each time that it is asked for."""

    # From `quotas.spend`, until a failure hands it in.
    receipt = models.JSONField(null=True)
    was_refunded = models.BooleanField(default=False, db_default=False)

    class Meta(_FairJob.Meta):
        abstract = True


class Rewrite(_PaidJob):
    """The job of rewriting one turn. When it is asked for afresh, the last result stays until there is a new one."""

    session = models.ForeignKey(PromptSession, on_delete=models.CASCADE, related_name="rewrites")
    turn = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)
    agreed_judge = models.TextField()
    # What the report held against the turn when this was asked for. A dispute may change the report later.
    weaknesses = models.JSONField()
    body = models.JSONField(null=True)
    # Trials from before this time were of an earlier text.
    trials_from: "models.DateTimeField[datetime | None, datetime | None]" = models.DateTimeField(null=True)

    class Meta(_PaidJob.Meta):
        constraints = (models.UniqueConstraint(fields=["session", "turn"], name="one_rewrite_a_turn"),)

    def __str__(self) -> str:
        return f"Rewrite {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("rewrites:detail", args=[self.session_id, self.turn])

    def own_line(self) -> Line:
        return self.session.line_for(self.agreed_judge)

    @property
    def cited(self) -> list[Weakness]:
        return [Weakness(**fields) for fields in self.weaknesses]

    @property
    def result(self) -> Rewritten | None:
        return Rewritten.model_validate(self.body) if self.body else None


class Trial(_PaidJob):
    """The job of scoring the session with the person's own version of the turn. No report is stored for it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    rewrite = models.ForeignKey(Rewrite, on_delete=models.CASCADE, related_name="trials")
    created_at = models.DateTimeField(auto_now_add=True)
    agreed_judge = models.TextField()
    text = models.TextField()
    body = models.JSONField(null=True)

    class Meta(_PaidJob.Meta):
        ordering = ("created_at",)

    def __str__(self) -> str:
        return f"Trial {self.pk}"

    def own_line(self) -> Line:
        return self.rewrite.session.line_for(self.agreed_judge)

    @property
    def result(self) -> Comparison | None:
        return Comparison.model_validate(self.body) if self.body else None

    @property
    def is_outdated(self) -> bool:
        """Whether the judge that scored it has been revised since."""
        result, judge = self.result, configured_judge()
        return result is not None and result.judge == judge.name and result.judge_revision != facts_of(judge).revision
