"""Every write to a rescore. Each is stored held: `_admission.advance` or `score_next` gets it scored."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts._refusals import RefusalError
from accounts.models import User
from accounts.rate_limits import count_or_refuse
from analysis.jobs._states import State
from analysis.jobs.models import Status
from analysis.jobs.quarantine import ALONE
from analysis.sessions import _admission
from analysis.sessions._cost import uses_model
from analysis.sessions._rescoring.standing import Sessions, can_be_asked_for, current_scorer, history_of, only
from analysis.sessions._shown_judge import sites_judge
from analysis.sessions.consent import judges_on_offer
from analysis.sessions.locks import lock_owner
from analysis.sessions.models import PromptSession, Rescore
from analysis.sessions.retries import FREE_RETRIES

HISTORIES_PER_HOUR = 20
_ASKED_PER_TRANSACTION = 250
# All but `attempt`, which may only rise.
_SET_AFRESH = [
    *("status", "due_at", "tries", "crashes", "error", "retries"),
    *("agreed_judge", "asked_for", "waits_until", "created_at", "active_at"),
]


class RescoreRefusedError(RefusalError):
    """The session can't be scored again as that was asked for."""


def rescore_session(*, session: PromptSession, shown_judge: str | None, change_judge: bool) -> None:
    """Does nothing if it is under way or done, so a second click is harmless."""
    judge = sites_judge(shown_judge)
    if session.current_report is None:
        raise RescoreRefusedError("This session has no report yet, so it can't be scored again.")
    then, now = session.current_report.scorer, current_scorer()
    if not (change_judge or then.is_same_judge(now)) and can_be_asked_for(only(session), change_judge=True).exists():
        raise RescoreRefusedError(
            f"This report was made by {then.judge_title}, and the site's judge is now {now.judge_title}. "
            "Nothing was read, because you did not ask to change judge."
        )
    _ask(session.owner, can_be_asked_for(only(session), change_judge=change_judge), Rescore.Asked.ALONE, judge)


def rescore_history(*, owner: User, shown_judge: str, change_judge: bool) -> None:
    """Also the way to try again those that failed."""
    judge = sites_judge(shown_judge)
    if not owner.is_owner:
        count_or_refuse(f"rescores:{owner.pk}", most=HISTORIES_PER_HOUR, per=timedelta(hours=1))
    _ask(owner, can_be_asked_for(history_of(owner), change_judge=change_judge), Rescore.Asked.IN_BULK, judge)


def withdraw(*, owner: User, session: PromptSession | None = None) -> None:
    """Forgets what no worker has begun, and what failed. No report changes."""
    with transaction.atomic():
        lock_owner(owner.pk)
        rescores_of(owner, session).filter(status__in=[Status.QUEUED, Status.FAILED]).delete()


def score_next(owner: User, session: PromptSession | None = None) -> bool:
    """Runs one of the owner's rescores in this process. False if none is ready."""
    lane = rescores_of(owner, session)
    held_longest = _admission.held(lane).filter(asked_for=Rescore.Asked.IN_BULK).order_by("-created_at")[:1]
    return _admission.score_one(owner.pk, lane, sign_of_life=held_longest)


def rescores_of(owner: User, session: PromptSession | None = None) -> QuerySet[Rescore]:
    return owner.rescores.filter(session=session) if session else owner.rescores.all()


def fail_stranded() -> None:
    """`rubric rescore` scores with its own shell's judge, so its owner's rescores are left alone while it runs."""
    stranded = Rescore.objects.filter(State.HELD.rows).exclude(agreed_judge__in=judges_on_offer())
    active = stranded.filter(active_at__gt=timezone.now() - _admission.ABANDONED_AFTER).values("owner")
    stranded.exclude(owner__in=active).update(status=Status.FAILED, error=_admission.JUDGE_CHANGED, waits_until=None)


def _ask(owner: User, wanted: Sessions, asked_for: Rescore.Asked, judge: str) -> None:
    if owner.is_guest and not settings.ALLOW_GUESTS:
        raise RescoreRefusedError("This site scores only for people who are signed in. Sign in, then ask again.")
    newest_first = wanted.order_by(F("started_at").desc(nulls_last=True), "-created_at")
    pks = list(newest_first.values_list("pk", flat=True))
    for at in range(0, len(pks), _ASKED_PER_TRANSACTION):
        _hold(owner, wanted, pks[at : at + _ASKED_PER_TRANSACTION], asked_for, judge)
    _admission.admit(owner.pk)


def _hold(owner: User, wanted: Sessions, pks: list[UUID], asked_for: Rescore.Asked, judge: str) -> None:
    spends_quota = uses_model(judge)
    with transaction.atomic():
        lock_owner(owner.pk)
        # Asked again under the lock, since another click may have come first.
        still_wanted = list(wanted.filter(pk__in=pks).values_list("pk", flat=True))
        # In the order that analysis.sessions.locks gives. A session that is being deleted drops out here.
        before = {row.pk: row for row in Rescore.objects.select_for_update().filter(pk__in=still_wanted).order_by("pk")}
        sessions = owner.prompt_sessions.select_for_update(no_key=True).filter(pk__in=still_wanted).order_by("pk")
        present = set(sessions.values_list("pk", flat=True))
        rows = []
        for pk in filter(present.__contains__, pks):
            row = Rescore(session_id=pk, owner=owner, agreed_judge=judge, asked_for=asked_for, due_at=None)
            if (last := before.get(pk)) and last.status == Status.FAILED:
                row.crashes = min(last.crashes, ALONE)  # as in `jobs.queue.requeue`
                # Only one that was paid for, and for this judge, has free retries.
                was_paid_for = last.agreed_judge == judge and last.error != _admission.JUDGE_CHANGED
                row.retries = last.retries + 1 if was_paid_for else 0
            if spends_quota and not 0 < row.retries <= FREE_RETRIES:
                row.waits_until = timezone.now()
            rows.append(row)
        Rescore.objects.bulk_create(rows, update_conflicts=True, unique_fields=["session"], update_fields=_SET_AFRESH)
