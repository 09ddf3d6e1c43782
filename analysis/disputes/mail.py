"""The four messages. None holds a word that anyone typed, because the address may not be the owner's."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.utils import timezone

from accounts._erasure import erase_after_commit
from accounts.mail import MailError, send_mail
from accounts.models import User
from analysis.disputes.links import link_for
from analysis.disputes.models import HOURS_TO_CONFIRM, Dispute, LastNotice, Notice
from analysis.engine.errors import JudgeBusyError
from analysis.jobs.models import Status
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


def queue_last_notice(*, instance: Dispute, **signal: Any) -> None:
    """Call it before a dispute is deleted. Whoever deletes their own session is promised that no address is kept."""
    dispute, now = instance, timezone.now()
    untold = dispute.notices.filter(kind=Notice.Kind.OUTCOME).exclude(status=Status.DONE)
    if not (dispute.is_open or untold.exists()) or (ends := dispute.session_expires_at) is None or ends > now:
        return
    notice = LastNotice.objects.create(
        email=dispute.email,
        dimension_name=dispute.definition.name,
        state=dispute.state,
        was_a_guests=ends == dispute.session.owner.expires_at,
    )
    announce(notice)


def send_notice(notice: Notice) -> Save:
    dispute = notice.dispute
    if notice.kind == Notice.Kind.OUTCOME:
        _send("disputes/mail/outcome", dispute.email, {"dispute": dispute, "link": link_for(dispute)})
    elif dispute.is_open:
        address = notice.staff_member.email if notice.staff_member else settings.OPERATOR_EMAIL
        _send("disputes/mail/to_staff", address or "", {"dispute": dispute})
    return lambda: None


def send_last_notice(notice: LastNotice) -> Save:
    _send("disputes/mail/expired", notice.email, {"notice": notice})
    return lambda: forget_last_notice(notice)


def forget_last_notice(notice: LastNotice) -> None:
    LastNotice.objects.filter(pk=notice.pk).delete()
    erase_after_commit()


def _send(template: str, address: str, context: Mapping[str, Any]) -> None:
    try:
        send_mail(template, to=address, context=context)
    except MailError:
        # The runner's one signal for a passing fault.
        raise JudgeBusyError("The mail server did not take it.", retry_after=SECONDS_BETWEEN_TRIES) from None
