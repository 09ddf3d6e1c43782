"""Every write to a rewrite. Pages and the API both come here, so the plan and the quota are held in one place."""

from dataclasses import asdict

from django.db import transaction
from django.utils import timezone

from accounts import quotas
from accounts._refusals import RefusalError
from analysis.engine.rewriting.trial import why_not_worth_trying
from analysis.engine.session import storable
from analysis.jobs.models import Status
from analysis.jobs.queue import announce
from analysis.operations.storage import text_to_store
from analysis.rewrites.models import Rewrite, Trial
from analysis.rewrites.offers import TOO_LONG, offers, original_text
from analysis.sessions._shown_judge import refuse_another_judge
from analysis.sessions.consent import offered_judge
from analysis.sessions.models import PromptSession


class RefusedError(RefusalError):
    status = 422


class NotPremiumError(RefusedError):
    status = 403


class NotScoredError(RefusedError):
    status = 409


def request_rewrite(
    *, session: PromptSession, turn: int, afresh: bool = False, shown_judge: str | None = None
) -> Rewrite:
    """Asking twice costs once, unless the first failed or `afresh` is set."""
    _require_premium(session)
    if session.current_report is None:
        raise NotScoredError("This session has no report yet, so no turn has been found weak.")
    offer = next((offer for offer in offers(session) if offer.turn == turn), None)
    if offer and offer.rewrite and not (offer.weaknesses or afresh or offer.rewrite.status == Status.FAILED):
        return offer.rewrite
    if offer is None or not offer.weaknesses:
        raise RefusedError("That turn isn't offered: the report cites no weakness in it that a rewrite could mend.")
    if offer.is_too_long:
        raise RefusedError(TOO_LONG)
    refuse_another_judge(shown_judge)
    asked = {"agreed_judge": offered_judge(), "weaknesses": [asdict(weakness) for weakness in offer.weaknesses]}
    with transaction.atomic():
        rewrite, is_new = Rewrite.objects.get_or_create(session=session, turn=turn, defaults=asked)
        ended = Rewrite.objects.filter(
            pk=rewrite.pk, status__in=[Status.FAILED, Status.DONE] if afresh else [Status.FAILED]
        )
        if is_new or ended.update(status=Status.QUEUED, due_at=timezone.now(), tries=0, error="", **asked):
            _spend(session)
            announce(rewrite)
    rewrite.refresh_from_db()
    return rewrite


def request_trial(*, rewrite: Rewrite, text: str, shown_judge: str | None = None) -> Trial:
    """Sending the last text again costs nothing, unless that trial failed or the judge has been revised."""
    session = rewrite.session
    _require_premium(session)
    text = text_to_store(storable(text).replace("\r\n", "\n").strip())
    if reason := why_not_worth_trying(text, original_text(session, rewrite.turn)):
        raise RefusedError(reason)
    refuse_another_judge(shown_judge)
    judge, last = offered_judge(), rewrite.trials.last()
    if (
        last
        and (last.text, last.agreed_judge) == (text, judge)
        and not (last.status == Status.FAILED or last.is_outdated)
    ):
        return last
    with transaction.atomic():
        _spend(session)
        trial = Trial.objects.create(rewrite=rewrite, text=text, agreed_judge=judge)
        announce(trial)
    return trial


def _require_premium(session: PromptSession) -> None:
    if not session.owner.is_premium:
        raise NotPremiumError("Rewrites are part of premium, which the people who run this site can grant.")


def _spend(session: PromptSession) -> None:
    quotas.spend(user=session.owner, kind="rewrite", uses_model=quotas.judge_is_model())
