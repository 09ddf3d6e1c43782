"""A later sending finishes an earlier import: it brings what never arrived, or sends again what failed."""

from collections import Counter
from collections.abc import Iterable
from uuid import UUID

from django.db.models import F

from accounts._erasure import erase_after_commit
from analysis.imports.identity import checksum_of
from analysis.imports.models import Conversation, Import
from analysis.jobs.models import Status
from analysis.sessions.locks import lock_for_deletion
from analysis.sessions.models import PromptSession
from analysis.sessions.retries import FREE_RETRIES

# Of an owner's unfinished imports, how many of the newest an arrival is looked for in.
_MOST_UNFINISHED = 10


def note_arrivals(owner_id: int, keys: Iterable[str], *, brought_by: Import | None = None) -> None:
    """Call it with the owner locked."""
    arrived = Counter(map(checksum_of, keys))
    unfinished = Import.objects.filter(owner_id=owner_id, awaited__isnull=False).order_by("-created_at")
    for pk, awaited in unfinished.values_list("pk", "awaited")[:_MOST_UNFINISHED]:
        checksums: list[int] = awaited or []
        rest = list((Counter(checksums) - arrived).elements())
        if came := len(checksums) - len(rest):
            later = 0 if brought_by and brought_by.pk == pk else came
            Import.objects.filter(pk=pk).update(awaited=rest or None, sent_later=F("sent_later") + later)


def free_retry_judge(status: str | None, agreed_judge: str | None, retries: int | None) -> str | None:
    """The judge that may have a failed session again for no quota, as with Try again."""
    return agreed_judge if status == Status.FAILED and (retries or 0) < FREE_RETRIES else None


class Failures:
    """The failed sessions under some keys, locked. One that is sent again gives way to what was sent."""

    def __init__(self, owner_id: int, keys: Iterable[str]) -> None:
        latest = Conversation.objects.filter(owner_id=owner_id, key__in=set(keys)).values("session")
        failed = PromptSession.objects.filter(pk__in=latest, status=Status.FAILED)
        self._by_id = {session.pk: session for session in failed.select_for_update().order_by("pk")}
        self._superseded: list[UUID] = []

    def of(self, known: Conversation | None, turns: int) -> PromptSession | None:
        """A longer or shorter one is another version, and supersedes nothing."""
        return self._by_id.get(known.session_id) if known and known.session_id and turns == known.added_turns else None

    def supersede(self, session: PromptSession) -> None:
        self._superseded.append(session.pk)

    def delete_superseded(self) -> None:
        if not self._superseded:
            return
        sessions = PromptSession.objects.filter(pk__in=self._superseded)
        for run_id, count in Counter(sessions.values_list("version__brought_by", flat=True)).items():
            Import.objects.filter(pk=run_id).update(added=F("added") - count, sent_later=F("sent_later") + count)
        lock_for_deletion(sessions)
        sessions.delete()
        erase_after_commit()
