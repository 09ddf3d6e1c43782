"""Imports and rescores are stored held, and released to the workers once they are paid for.

One that is over quota has `waits_until`. One for a judge that the site doesn't have stays held for the command that
asked for it, which scores with its own.
"""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import quotas
from accounts.models import User
from analysis.jobs._lines import Line
from analysis.jobs._releasing import release
from analysis.jobs._states import State
from analysis.jobs.models import Status
from analysis.jobs.runner import attempt, claim, run_job
from analysis.operations._apart import HEAVY_FROM
from analysis.sessions._cost import uses_model
from analysis.sessions._scorer import BUILTIN_JUDGE
from analysis.sessions.consent import judges_on_offer, offered_judge
from analysis.sessions.locks import lock_owner
from analysis.sessions.models import PromptSession, Rescore

# A command that has shown no sign of life for this long is no longer scoring with its own judge.
ABANDONED_AFTER = timedelta(minutes=15)
_ADMITTED_PER_TRANSACTION = 100
JUDGE_CHANGED = "The site's judge changed while this was in line, so it was not read."
PENDING = (Status.QUEUED, Status.RUNNING)

# Some of one person's sessions, or of their rescores.
Lane = QuerySet[Any]


def advance(owner_id: int) -> None:
    """Releases all that the owner has paid for. The job system gives it its turns."""
    for lane, in_bulk in _lanes(owner_id):
        for judge in set(_on_offer(held(lane)).values_list("agreed_judge", flat=True).distinct()):
            _release(owner_id, held(lane).filter(agreed_judge=judge), judge, in_bulk=in_bulk)


def hold_the_rest(job: PromptSession | Rescore) -> None:
    """After one has failed for want of its judge, those behind it wait for that judge or for their owner's word."""

    @transaction.atomic
    def hold() -> None:
        lock_owner(job.owner_id)
        behind = type(job).objects.filter(line=job.line, agreed_judge=job.agreed_judge, status=Status.QUEUED)
        behind.filter(due_at__isnull=False).update(due_at=None)

    if Line.named(job.line).is_in_bulk and job.agreed_judge not in judges_on_offer():
        transaction.on_commit(hold)  # the owner is locked before any job


def admit(owner_id: int) -> None:
    """Spends the owner's quota on what waits for it."""
    for lane, _ in _lanes(owner_id):
        while _admit_some(owner_id, lane.filter(agreed_judge=BUILTIN_JUDGE), BUILTIN_JUDGE):
            pass
        while _admit_some(owner_id, lane.exclude(agreed_judge=BUILTIN_JUDGE), offered_judge()):
            pass


def admit_and_advance(owner_id: int) -> None:
    admit(owner_id)
    advance(owner_id)


def restart_lines() -> None:
    """Admits what the quota now allows, and releases what a crash or a stopped command left held."""
    queued = (model.objects.filter(State.HELD.rows) for model in (PromptSession, Rescore))
    for owner_id in {pk for rows in queued for pk in rows.values_list("owner_id", flat=True).distinct()}:
        admit_and_advance(owner_id)


def score_one(owner_id: int, lane: Lane, *, sign_of_life: QuerySet[Any]) -> bool:
    """Runs the lane's next job in this process, and renews `active_at` on `sign_of_life`. False if none is ready."""
    # In one transaction, so that a server which is set to another judge never sees the row as due.
    with transaction.atomic():
        lock_owner(owner_id)
        sign_of_life.model.objects.filter(pk__in=sign_of_life).update(active_at=timezone.now())
        job = None
        if row := _on_offer(held(lane)).order_by("created_at").first():
            # If this process dies, a worker takes the job from its line.
            lane.model.objects.filter(pk=row.pk).update(due_at=timezone.now(), line=row.own_line().name)
            job = claim(lane.model, row.pk)
    if job:
        attempt(job)
        return True
    due = _on_offer(lane).filter(State.DUE.rows).values_list("pk", flat=True).first()
    return due is not None and run_job(lane.model, due)


def left_in(lane: Lane) -> int:
    """What `score_one` has yet to see finished."""
    return _on_offer(lane).filter(waits_until=None, status__in=PENDING).count()


def held(lane: Lane) -> Lane:
    return lane.filter(State.HELD.rows, waits_until=None)


def _on_offer(lane: Lane) -> Lane:
    return lane.filter(agreed_judge__in=judges_on_offer())


def _lanes(owner_id: int) -> list[tuple[Lane, bool]]:
    """Each with whether it is in bulk, in the order that quota goes to them. Someone is watching the first."""
    rescores = _on_offer(Rescore.objects.filter(owner_id=owner_id))
    return [
        (rescores.filter(asked_for=Rescore.Asked.ALONE), False),
        (PromptSession.objects.filter(owner_id=owner_id), True),
        (rescores.filter(asked_for=Rescore.Asked.IN_BULK), True),
    ]


def _release(owner_id: int, rows: Lane, judge: str, *, in_bulk: bool) -> None:
    heavy = rows.filter(**{"size__gte" if rows.model is PromptSession else "session__size__gte": HEAVY_FROM})
    line = partial(Line.of, owner_id, calls_out=judge != BUILTIN_JUDGE, in_bulk=in_bulk)
    with transaction.atomic():
        lock_owner(owner_id)
        release(heavy, line(size=HEAVY_FROM))
        release(rows, line(size=0))  # those that are still held


def _admit_some(owner_id: int, lane: Lane, judge: str) -> bool:
    """True if there may be more to admit."""
    waiting = lane.filter(State.HELD.rows, waits_until__isnull=False)
    with transaction.atomic():
        lock_owner(owner_id)
        owner = User.objects.filter(pk=owner_id, is_active=True).first()
        if owner is None:
            return False
        pks = list(waiting.order_by("created_at").values_list("pk", flat=True)[:_ADMITTED_PER_TRANSACTION])
        for pk in pks:
            try:
                quotas.spend(user=owner, kind="score", uses_model=uses_model(judge))
            except quotas.QuotaExceededError as refusal:
                waiting.exclude(waits_until=refusal.resets_at).update(waits_until=refusal.resets_at)
                return False
            lane.model.objects.filter(pk=pk).update(waits_until=None)
    return bool(pks)
