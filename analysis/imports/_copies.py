"""When a guest signs in, a session that the account also has is kept once, unless that would lose something."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts._erasure import erase_after_commit
from analysis.imports.models import Conversation, FormerAddress, Import, Version
from analysis.jobs.models import Status
from analysis.sessions._scorer import Scorer
from analysis.sessions._strikes import Strikes
from analysis.sessions.actions import replace_sessions
from analysis.sessions.locks import lock_for_deletion
from analysis.sessions.models import PromptSession, StoredReport

# The relations that every session has, or that are handed to the copy which stays. Any other is the person's work.
_REPLACEABLE = {"transcript", "reports", "version", "history_entry", "earlier_versions", "former_addresses", "share"}
_ROWS_PER_QUERY = 500


def drop_copies(conversation_ids: Sequence[int], *, newcomers: set[UUID]) -> None:
    """Call it with the owner locked. Of two equal copies, the one among `newcomers` goes."""
    for at in range(0, len(conversation_ids), _ROWS_PER_QUERY):
        versions = Version.objects.filter(conversation__in=conversation_ids[at : at + _ROWS_PER_QUERY])
        sessions = PromptSession.objects.filter(pk__in=versions.values("session"))
        lock_for_deletion(sessions)
        _delete([spare for copies in _alike(sessions, newcomers) for spare in _spare_among(*copies)])


@dataclass
class _Copy:
    session: PromptSession
    has_work: bool
    is_shared: bool
    is_newcomer: bool

    @property
    def scorer(self) -> Scorer | None:
        return self.session.current_report.scorer if self.session.current_report else None

    def worth(self) -> tuple[int, ...]:
        # A later report on the same turns is a dispute's or a rescore's, and is the one to count.
        reports = self.session.reports.count() if self.has_work else 0
        is_going_ahead = self.session.status != Status.FAILED and not self.session.waits_until
        return bool(self.scorer), reports, self.is_shared, is_going_ahead, not self.is_newcomer

    def repeats(self, kept: "_Copy") -> bool:
        """Another judge's reading is no copy."""
        if self.scorer:
            return self.scorer == kept.scorer
        return self.session.status == Status.FAILED or self.session.agreed_judge == kept.session.agreed_judge


def _alike(sessions: QuerySet[PromptSession], newcomers: set[UUID]) -> list[list[_Copy]]:
    """Each group has one conversation and the same turns, with the copy to keep first."""
    worked_on = set(sessions.filter(_has_work()).values_list("pk", flat=True))
    shared = set(sessions.filter(share__isnull=False).values_list("pk", flat=True))
    groups: dict[tuple[int, str], list[_Copy]] = defaultdict(list)
    for each in sessions.select_related("version", "current_report").defer("current_report__body"):
        copy = _Copy(each, each.pk in worked_on, each.pk in shared, each.pk in newcomers)
        groups[each.version.conversation_id, each.fingerprint].append(copy)
    return [sorted(group, key=_Copy.worth, reverse=True) for group in groups.values() if len(group) > 1]


def _has_work() -> Q:
    """A dispute, a rewrite, an earlier report, or whatever else a feature hangs on a session."""
    work = Q(Exists(StoredReport.objects.filter(session=OuterRef("pk")).exclude(pk=OuterRef("current_report"))))
    work |= Q(Exists(Strikes.objects.filter(report=OuterRef("current_report"))))  # a dispute that was carried to it
    for relation in PromptSession._meta.related_objects:
        if relation.name not in _REPLACEABLE:
            work |= Q(Exists(relation.related_model._base_manager.filter(**{relation.field.name: OuterRef("pk")})))
    return work


def _spare_among(kept: _Copy, *others: _Copy) -> Iterator[PromptSession]:
    """Hands to `kept` what it can take. Two live links can't become one, and work stays with its own report."""
    for other in (other for other in others if other.repeats(kept)):
        _put_ahead(kept.session, other.session)
        if other.has_work or (other.is_shared and kept.is_shared):
            continue
        other.session.earlier_versions.update(replaced_by=kept.session)
        other.session.former_addresses.update(session=kept.session)
        FormerAddress.objects.create(id=other.session.pk, session=kept.session)
        if other.is_shared:
            type(other.session.share).objects.filter(session=other.session).update(session=kept.session)
            kept.is_shared = True
        yield other.session


def _put_ahead(kept: PromptSession, other: PromptSession) -> None:
    if other.version.rank > kept.version.rank:
        kept.version.rank, other.version.rank = other.version.rank, kept.version.rank
        Version.objects.bulk_update([kept.version, other.version], ["rank"])
        Conversation.objects.filter(pk=kept.version.conversation_id, session=other).update(session=kept)
    if kept.replaced_by_id == other.pk:
        replace_sessions(earlier=[], latest=kept.pk)


def _delete(spare: list[PromptSession]) -> None:
    if not spare:
        return
    counts = Counter(session.version.brought_by_id for session in spare)
    for run in Import.objects.filter(pk__in=[pk for pk in counts if pk]).only("added", "skipped"):
        run.added -= counts[run.pk]
        run.skipped = Counter(run.skipped) + Counter(known=counts[run.pk])
        run.save()
    PromptSession.objects.filter(pk__in=[session.pk for session in spare]).delete()
    erase_after_commit()
