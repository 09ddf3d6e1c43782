from django.db.models import Q

from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rubric import Rubric


def scored_by(judge: Judge, rubric: Rubric) -> Q:
    """Matches the stored reports and trials that this revision of the judge made on this rubric."""
    revision = facts_of(judge).revision
    same_revision = Q(body__judge_revision=revision)
    if revision == 1:  # which release 0.1.0 did not record
        same_revision |= Q(body__judge_revision__isnull=True)
    return same_revision & Q(body__judge=judge.name, body__model=judge.model, body__rubric_version=rubric.version)
