from django.db.models import Q, QuerySet

from accounts import _sql
from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rubric import Rubric
from analysis.sessions._scorer import Scorer
from analysis.sessions.models import PromptSession, StoredReport


def reports_on_same_turns(session: PromptSession, judge: Judge, rubric: Rubric) -> QuerySet[StoredReport]:
    """The owner's, of this session and its identical copies, by this revision of the judge on this rubric."""
    scorer = Scorer(rubric.version, judge.name, judge.model or "", facts_of(judge).revision)
    return StoredReport.objects.filter(
        session__owner_id=session.owner_id, session__fingerprint=session.fingerprint, **scorer._asdict()
    )


def last_report_on_same_turns(session: PromptSession, judge: Judge, rubric: Rubric) -> StoredReport | None:
    is_scored_copy = "owner_id = %s AND fingerprint = %s AND current_report_id IS NOT NULL"
    any_copy = f"SELECT 1 FROM {session._meta.db_table} WHERE {is_scored_copy} LIMIT 1"
    has_copy = _sql.rows(any_copy, session.owner_id, session.fingerprint)  # most have none
    return reports_on_same_turns(session, judge, rubric).last() if has_copy else None


def scored_by(judge: Judge, rubric: Rubric) -> Q:
    """Matches the trials that this revision of the judge made on this rubric."""
    revision = facts_of(judge).revision
    same_revision = Q(body__judge_revision=revision)
    if revision == 1:  # which release 0.1.0 did not record
        same_revision |= Q(body__judge_revision__isnull=True)
    return same_revision & Q(body__judge=judge.name, body__model=judge.model, body__rubric_version=rubric.version)
