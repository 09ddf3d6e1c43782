"""The three messages. None holds a word that anyone typed, because the address may not be the owner's."""

from django.conf import settings

from accounts.mail import MailError, send_mail
from accounts.models import User
from analysis.disputes.links import link_for
from analysis.disputes.models import HOURS_TO_CONFIRM, Dispute, Notice
from analysis.engine.errors import JudgeBusyError
from analysis.jobs.queue import announce
from analysis.jobs.registry import Save

SECONDS_BETWEEN_TRIES = 300


def send_confirmation_link(dispute: Dispute) -> None:
    """Sent at once, so that the page can say if it failed. Raises MailError."""
    context = {"dispute": dispute, "link": link_for(dispute), "hours": HOURS_TO_CONFIRM}
    send_mail("disputes/mail/confirm", to=dispute.email, context=context)


def queue_notices_to_staff(dispute: Dispute) -> None:
    staff = User.objects.filter(is_staff=True, is_active=True).exclude(email=None)
    readers: list[User | None] = list(staff.exclude(email__iexact=settings.OPERATOR_EMAIL))
    if settings.OPERATOR_EMAIL:
        readers.append(None)
    for reader in readers:
        announce(Notice.objects.create(dispute=dispute, kind=Notice.Kind.CONFIRMED, staff_member=reader))


def queue_outcome(dispute: Dispute) -> None:
    announce(Notice.objects.create(dispute=dispute, kind=Notice.Kind.OUTCOME))


def send_notice(notice: Notice) -> Save:
    dispute = notice.dispute
    try:
        if notice.kind == Notice.Kind.OUTCOME:
            context = {"dispute": dispute, "link": link_for(dispute)}
            send_mail("disputes/mail/outcome", to=dispute.email, context=context)
        elif dispute.is_open:
            address = notice.staff_member.email if notice.staff_member else settings.OPERATOR_EMAIL
            send_mail("disputes/mail/to_staff", to=address or "", context={"dispute": dispute})
    except MailError:
        # The runner's one signal for a passing fault.
        raise JudgeBusyError("The mail server did not take it.", retry_after=SECONDS_BETWEEN_TRIES) from None
    return lambda: None
