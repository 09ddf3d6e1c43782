"""Every write to a rewrite. Pages and the API both come here, so the plan and the quota are held in one place."""

from dataclasses import asdict

from django.db import transaction
from django.db.models.functions import Least
from django.utils import timezone

from accounts import quotas
from accounts._refusals import RefusalError
from accounts.models import User
from analysis.engine.rewriting.trial import MAX_TRIAL_CHARACTERS, why_not_worth_trying
from analysis.engine.session import storable
from analysis.jobs.models import Status
from analysis.jobs.quarantine import ALONE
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
        _lock(session if is_new else rewrite)
        row = Rewrite.objects.filter(pk=rewrite.pk)
        ended = row.filter(status__in=[Status.FAILED, Status.DONE] if afresh else [Status.FAILED])
        # As in `jobs.queue.requeue`, one that was set aside gets a single attempt.
        fresh = {"due_at": timezone.now(), "tries": 0, "crashes": Least("crashes", ALONE), "error": ""}
        if is_new or ended.update(status=Status.QUEUED, **fresh, **asked):
            row.update(receipt=_spend(session), was_refunded=False)
            rewrite.refresh_from_db()
            announce(rewrite)
    rewrite.refresh_from_db()
    return rewrite


def request_trial(*, rewrite: Rewrite, text: str, shown_judge: str | None = None) -> Trial:
    """Sending the last text again costs nothing, unless that trial failed or the judge has been revised."""
    session = rewrite.session
    _require_premium(session)
    text = text.replace("\r\n", "\n").strip()
    if len(text) <= MAX_TRIAL_CHARACTERS:  # a longer one is refused unread
        text = text_to_store(storable(text))
    if reason := why_not_worth_trying(text, original_text(session, rewrite.turn)):
        raise RefusedError(reason)
    refuse_another_judge(shown_judge)
    judge, last = offered_judge(), rewrite.trials.last()
    if (
        last
        and (last.text, last.agreed_judge) == (text, judge)
        and not (last.status == Status.FAILED or last.is_outdated)
    ):
        Rewrite.objects.filter(pk=rewrite.pk, trials_from__gt=last.created_at).update(trials_from=last.created_at)
        return last
    with transaction.atomic():
        _lock(rewrite)
        trial = Trial.objects.create(rewrite=rewrite, text=text, agreed_judge=judge, receipt=_spend(session))
        announce(trial)
    return trial


def refund(job: Rewrite | Trial) -> None:
    """Call it in the transaction that fails the job."""
    row = type(job).objects.filter(pk=str(job.pk))
    # Read afresh, since a guest may have signed in meanwhile.
    path = "session__owner" if isinstance(job, Rewrite) else "rewrite__session__owner"
    for receipt, owner_id in row.filter(receipt__isnull=False).values_list("receipt", path):
        row.update(receipt=None, was_refunded=quotas.refund(user=User.objects.get(pk=owner_id), receipt=receipt))


def _require_premium(session: PromptSession) -> None:
    if not session.owner.is_premium:
        raise NotPremiumError("Rewrites are part of premium, which the people who run this site can grant.")


def _lock(row: PromptSession | Rewrite) -> None:
    """Deleting an account locks these and then its quota, so taking the quota first would deadlock with it."""
    type(row).objects.select_for_update(no_key=True).only("pk").get(pk=str(row.pk))


def _spend(session: PromptSession) -> quotas.Receipt:
    return quotas.spend(user=session.owner, kind="rewrite", uses_model=quotas.judge_is_model())
