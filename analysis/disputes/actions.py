"""Every write to a dispute."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts._erasure import erase_after_commit
from accounts._refusals import RefusalError
from accounts.models import User
from accounts.rate_limits import count_or_refuse
from analysis.disputes import mail
from analysis.disputes._judges import refuse_unverified, why_calibration_is_fixed, why_too_short
from analysis.disputes.access import GONE
from analysis.disputes.links import LinkRefusedError
from analysis.disputes.models import Dispute, Reason, Rejudging, State
from analysis.disputes.review import obstacle_to_rejudging
from analysis.engine.judges.base import facts_of
from analysis.engine.scorecard import Evidence
from analysis.jobs.queue import announce, requeue
from analysis.operations.storage import text_to_store
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession, StoredReport

MAILS_TO_AN_ADDRESS_AN_HOUR = 8
MAILS_FOR_A_SESSION_A_DAY = 12
MAILS_FROM_A_CLIENT_A_DAY = 30


class DisputeRefusedError(RefusalError):
    """The dispute is in no state for this."""


def start_dispute(
    *, stored: StoredReport, dimension: str, reason: str, complaint: str, email: str, client: str
) -> Dispute:
    """Mails the link, and replaces any unconfirmed dispute of the dimension. If the mail fails, nothing changes."""
    refuse_unverified(stored)
    # One whose judge is gone is not offered, but is taken, since the site may go back to that judge.
    if too_short := why_too_short(stored.session, stored.rubric.dimension(dimension)):
        raise DisputeRefusedError(too_short)
    if reason == Reason.WRONG_CALIBRATION and (fixed := why_calibration_is_fixed(stored, dimension)):
        raise DisputeRefusedError(fixed)
    rivals = Dispute.objects.filter(session_id=stored.session_id, dimension=dimension)
    already_open = DisputeRefusedError("A dispute of this dimension is already open.")
    if rivals.filter(state=State.OPEN).exists():
        raise already_open
    _count_mail(stored, email, client)
    dispute = Dispute(
        session_id=stored.session_id,
        report=stored,
        dimension=dimension,
        reason=reason,
        complaint=text_to_store(complaint),
        email=email,
    )
    mail.send_confirmation_link(dispute)  # outside the transaction, which on SQLite would hold up every other write
    with transaction.atomic():
        if not PromptSession.objects.select_for_update().filter(pk=stored.session_id).first():
            raise DisputeRefusedError("This session has been deleted.")
        for rival in rivals.select_for_update().filter(closed_at=None):
            if rival.is_open:
                raise already_open
            rival.delete()
            erase_after_commit()
        dispute.save(force_insert=True)
    return dispute


def confirm(*, dispute: Dispute) -> None:
    """Raises LinkRefusedError for a link that has been used."""
    with transaction.atomic():
        if not lock(dispute):
            raise LinkRefusedError(GONE)
        if dispute.state != State.UNCONFIRMED:
            raise LinkRefusedError("This link has already been used to confirm, so nothing was changed.")
        dispute.state, dispute.confirmed_at = State.OPEN, timezone.now()
        dispute.save()
        mail.queue_notices_to_staff(dispute)


def withdraw(*, dispute: Dispute) -> None:
    """One that staff never saw is deleted."""
    with transaction.atomic():
        if not lock(dispute) or not dispute.is_live:
            raise DisputeRefusedError("This dispute has already closed.")
        if dispute.is_open:
            dispute.note = ""  # written for a decision that never took effect
            close(dispute, State.WITHDRAWN)
        else:
            dispute.delete()
        erase_after_commit()


def uphold(*, dispute: Dispute, staff: User, note: str) -> None:
    with transaction.atomic():
        _record_decision(dispute, staff, note)
        close(dispute, State.UPHELD)
        mail.queue_outcome(dispute)


def ask_for_rejudging(*, dispute: Dispute, staff: User, faulty: Sequence[Evidence], note: str) -> None:
    """Also the way to try again after a failure, with the same citations or others."""
    struck = [cited.model_dump(mode="json") for cited in faulty]
    with transaction.atomic():
        _record_decision(dispute, staff, note)
        if obstacle := obstacle_to_rejudging(dispute):
            raise DisputeRefusedError(obstacle)
        judge = facts_of(agreed_judge(dispute.session.agreed_judge))
        if not faulty and judge.is_repeatable and not dispute.score.is_gap:
            raise DisputeRefusedError(f"Mark a citation as faulty. Otherwise {judge.title} only repeats itself.")
        if hasattr(dispute, "rejudging"):
            requeue(dispute.rejudging, struck=struck)
        else:
            announce(Rejudging.objects.create(dispute=dispute, struck=struck))


def resend_failed_mail(*, dispute: Dispute) -> None:
    requeued = [notice for notice in dispute.notices.all() if requeue(notice)]
    if not requeued:
        raise DisputeRefusedError("No mail about this dispute has failed.")


def forget_lapsed_disputes() -> None:
    """Nobody showed that the address was theirs, so it isn't kept."""
    deleted, _ = Dispute.objects.lapsed().delete()
    if deleted:
        erase_after_commit()


def lock(dispute: Dispute) -> bool:
    """Reloads the dispute and holds it and its session until the transaction ends. False if it is gone."""
    # In the order that analysis.sessions.locks gives.
    Rejudging.objects.select_for_update().filter(pk=dispute.pk).exists()
    PromptSession.objects.select_for_update().filter(pk=dispute.session_id).exists()
    try:
        dispute.refresh_from_db(from_queryset=Dispute.objects.with_reports().select_for_update(of=["self"]))
    except Dispute.DoesNotExist:
        return False
    return True


def close(dispute: Dispute, state: State) -> None:
    dispute.state, dispute.closed_at = state, timezone.now()
    dispute.save()


def _record_decision(dispute: Dispute, staff: User, note: str) -> None:
    if not lock(dispute) or not dispute.is_open:
        raise DisputeRefusedError("This dispute has already closed.")
    if dispute.is_being_rejudged:
        raise DisputeRefusedError("This dimension is already being judged afresh.")
    dispute.decided_by, dispute.note = staff, text_to_store(note)
    dispute.save()


def _count_mail(stored: StoredReport, email: str, client: str) -> None:
    name, _, domain = email.rpartition("@")
    mailbox = f"{name.partition('+')[0].replace('.', '')}@{domain}"  # tags and dots often lead to one inbox
    with transaction.atomic():  # so that a refusal by one limit uses up none of the others
        count_or_refuse(f"dispute:client:{client}", most=MAILS_FROM_A_CLIENT_A_DAY, per=timedelta(days=1))
        count_or_refuse(f"dispute:session:{stored.session_id}", most=MAILS_FOR_A_SESSION_A_DAY, per=timedelta(days=1))
        count_or_refuse(f"dispute:address:{mailbox}", most=MAILS_TO_AN_ADDRESS_AN_HOUR, per=timedelta(hours=1))
