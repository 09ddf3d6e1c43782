"""An import's sessions before a worker has them: held, waiting for quota, or scored by `rubric import` itself."""

from typing import Any

from django.conf import settings
from django.db.models import Count, Sum
from django.utils import timezone

from accounts.models import User
from analysis.imports.models import Import, Version
from analysis.jobs.models import Status
from analysis.sessions import _admission
from analysis.sessions._admission import JUDGE_CHANGED as JUDGE_CHANGED
from analysis.sessions._admission import admit_and_advance as admit_and_advance
from analysis.sessions._admission import advance as advance
from analysis.sessions.consent import judges_on_offer
from analysis.sessions.models import PromptSession

WAITING_BYTES_PER_SESSION = 25_000
BURST = 8  # release 0.1.0 offers this name; nothing reads it


def advance_after(*, job: PromptSession, **signal: Any) -> None:
    """Release 0.1.0 offers this as a receiver of `job_ran`."""
    advance(job.owner_id)


def tend_lines() -> None:
    """Releases what can go ahead, and fails the imported sessions that were held for another judge."""
    _admission.restart_lines()
    # `rubric import` scores with its own shell's judge, so its sessions are left alone while it runs.
    stranded = _admission.held(PromptSession.objects.all()).exclude(agreed_judge__in=judges_on_offer())
    stranded = stranded.exclude(owner__imports__active_at__gt=timezone.now() - _admission.ABANDONED_AFTER)
    stranded.update(status=Status.FAILED, error=JUDGE_CHANGED)


def room_to_wait(owner: User) -> tuple[int, int]:
    """How many more sessions, and bytes of text, the owner may leave waiting for quota."""
    most = settings.IMPORT_WAITING_GUEST if owner.is_guest else settings.IMPORT_WAITING
    waiting = Version.objects.filter(session__owner_id=owner.pk, session__waits_until__isnull=False)
    used = waiting.aggregate(places=Count("pk"), size=Sum("size", default=0))
    return max(0, most - used["places"]), most * WAITING_BYTES_PER_SESSION - used["size"]


def score_next(owner_id: int, only_judge: str | None = None) -> bool:
    """Scores one of the owner's sessions in this process. False if none is ready."""
    latest = Import.objects.filter(owner_id=owner_id).order_by("-created_at")[:1]
    return _admission.score_one(owner_id, _sessions(owner_id, only_judge), sign_of_life=latest)


def still_to_score(owner_id: int, only_judge: str | None = None) -> int:
    """What `score_next` has yet to see finished, which includes what an earlier import left."""
    return _admission.left_in(_sessions(owner_id, only_judge))


def _sessions(owner_id: int, only_judge: str | None) -> _admission.Lane:
    sessions = PromptSession.objects.filter(owner_id=owner_id)
    return sessions.filter(agreed_judge=only_judge) if only_judge else sessions
