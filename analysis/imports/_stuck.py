"""An import's sessions that are going nowhere for now, and which judges could take them."""

from django.db.models import Count, Q, QuerySet

from analysis.imports.models import Import
from analysis.jobs._states import State
from analysis.jobs.models import Status
from analysis.sessions._scorer import BUILTIN_JUDGE
from analysis.sessions.consent import judges_on_offer
from analysis.sessions.models import PromptSession


def stuck(run: Import, judge: str) -> QuerySet[PromptSession]:
    """Those that `judge` could take: failed, stranded or, for the built-in judge, waiting for a model's quota."""
    condition = Q(status=Status.FAILED) | _stranded()
    if judge == BUILTIN_JUDGE:
        condition |= State.HELD.rows & Q(waits_until__isnull=False) & ~Q(agreed_judge=BUILTIN_JUDGE)
    return PromptSession.objects.filter(condition, version__brought_by=run)


def count_stranded(run: Import) -> int:
    return PromptSession.objects.filter(_stranded(), version__brought_by=run).count()


def handed_over(run: Import) -> dict[str, int]:
    """How many have since gone to each other judge."""
    others = PromptSession.objects.filter(version__brought_by=run).exclude(agreed_judge=run.agreed_judge)
    return dict(others.values_list("agreed_judge").annotate(Count("pk")))


def _stranded() -> Q:
    """Held for a judge that the site no longer has."""
    return State.HELD.rows & ~Q(agreed_judge__in=judges_on_offer())
