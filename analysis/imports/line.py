"""Imported sessions reach the workers a few at a time for each person, so that no import holds up other work.

A held session is queued with no `due_at`, and so no worker sees it. One that is over quota also has `waits_until`.
"""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet, Sum
from django.utils import timezone

from accounts import quotas
from accounts.models import User
from analysis.imports.memory import lock_owner
from analysis.imports.models import Import, Version
from analysis.jobs.models import Job, Status
from analysis.jobs.queue import ring
from analysis.jobs.runner import attempt, claim, run_job
from analysis.sessions.consent import offered_judge
from analysis.sessions.models import PromptSession

BURST = 8
WAITING_BYTES_PER_SESSION = 25_000
_ADMITTED_PER_TRANSACTION = 100
_ABANDONED_AFTER = timedelta(minutes=15)
JUDGE_CHANGED = "The site's judge changed while this was in line, so it was not read."


def advance(owner_id: int) -> None:
    """Lets the owner's next sessions through, up to their share of the workers."""
    pks = _let_through(owner_id)
    for pk in pks[:1] if _threads_only_compute() else pks:
        ring(PromptSession, pk)


def advance_after(*, job: PromptSession, **signal: Any) -> None:
    if _threads_only_compute():
        _let_through(job.owner_id)  # this thread goes on to them by itself
    else:
        advance(job.owner_id)


def admit_and_advance(owner_id: int) -> None:
    while _admit_some(owner_id):
        pass
    advance(owner_id)


def tend_lines() -> None:
    """Admits what the quota now allows, and restarts any line that a crash or a deletion left standing."""
    queued = PromptSession.objects.filter(status=Status.QUEUED, due_at=None)
    for owner_id in list(queued.values_list("owner_id", flat=True).distinct()):
        admit_and_advance(owner_id)
    # `rubric import` scores with its own shell's judge, so its sessions are left alone while it runs.
    stranded = _held().exclude(agreed_judge=offered_judge())
    stranded = stranded.exclude(owner__imports__active_at__gt=timezone.now() - _ABANDONED_AFTER)
    stranded.update(status=Status.FAILED, error=JUDGE_CHANGED)


def room_to_wait(owner: User) -> tuple[int, int]:
    """How many more sessions, and bytes of text, the owner may leave waiting for quota."""
    most = settings.IMPORT_WAITING_GUEST if owner.is_guest else settings.IMPORT_WAITING
    waiting = Version.objects.filter(session__owner_id=owner.pk, session__waits_until__isnull=False)
    used = waiting.aggregate(places=Count("pk"), size=Sum("size", default=0))
    return max(0, most - used["places"]), most * WAITING_BYTES_PER_SESSION - used["size"]


def score_next(owner_id: int) -> bool:
    """Scores one of the owner's sessions in this process. False if none is ready."""
    mine = PromptSession.objects.filter(owner_id=owner_id, agreed_judge=offered_judge())
    if job := _claim_held(owner_id):
        attempt(job)
        return True
    due = mine.filter(due_at__lte=timezone.now()).values_list("pk", flat=True).first()
    return due is not None and run_job(PromptSession, due)


def still_to_score(owner_id: int) -> int:
    """What `score_next` has yet to see finished, which includes what an earlier import left."""
    mine = PromptSession.objects.filter(owner_id=owner_id, agreed_judge=offered_judge(), waits_until=None)
    return mine.filter(status__in=[Status.QUEUED, Status.RUNNING]).count()


def _let_through(owner_id: int) -> list[UUID]:
    in_flight = PromptSession.objects.filter(
        owner_id=owner_id, status__in=[Status.QUEUED, Status.RUNNING], due_at__isnull=False
    )
    in_bursts = _threads_only_compute()
    if in_bursts and in_flight.exists():
        return []
    if not _held().filter(owner_id=owner_id).exists():  # as after most jobs. Whoever holds more comes here next.
        return []
    with transaction.atomic():
        lock_owner(owner_id)
        share = BURST if in_bursts else settings.IMPORT_AT_ONCE
        pks = _next_held(owner_id, max(0, share - in_flight.count()))
        PromptSession.objects.filter(pk__in=pks).update(due_at=timezone.now())
    return pks


def _next_held(owner_id: int, most: int) -> list[UUID]:
    held = _held().filter(owner_id=owner_id, agreed_judge=offered_judge())
    return list(held.order_by("created_at").values_list("pk", flat=True)[:most])


def _claim_held(owner_id: int) -> Job | None:
    # In one transaction, so that a server which is set to another judge never sees the row as due.
    with transaction.atomic():
        lock_owner(owner_id)
        latest = Import.objects.filter(owner_id=owner_id).order_by("-created_at")[:1]
        Import.objects.filter(pk__in=latest).update(active_at=timezone.now())
        pks = _next_held(owner_id, 1)
        PromptSession.objects.filter(pk__in=pks).update(due_at=timezone.now())
        return claim(PromptSession, pks[0]) if pks else None


def _admit_some(owner_id: int) -> bool:
    """True if there may be more to admit."""
    waiting = PromptSession.objects.filter(owner_id=owner_id, status=Status.QUEUED, waits_until__isnull=False)
    with transaction.atomic():
        lock_owner(owner_id)
        owner = User.objects.filter(pk=owner_id, is_active=True).first()
        if owner is None:
            return False
        pks = list(waiting.order_by("created_at").values_list("pk", flat=True)[:_ADMITTED_PER_TRANSACTION])
        for pk in pks:
            try:
                quotas.spend(user=owner, kind="score", uses_model=quotas.judge_is_model())
            except quotas.QuotaExceededError as refusal:
                waiting.exclude(waits_until=refusal.resets_at).update(waits_until=refusal.resets_at)
                return False
            PromptSession.objects.filter(pk=pk).update(waits_until=None)
    return bool(pks)


def _held() -> QuerySet[PromptSession]:
    return PromptSession.objects.filter(status=Status.QUEUED, due_at=None, waits_until=None)


def _threads_only_compute() -> bool:
    """Then they take turns on one core, so one thread works through a short burst and the others stay asleep."""
    return not settings.REDIS_URL and not quotas.judge_is_model()
