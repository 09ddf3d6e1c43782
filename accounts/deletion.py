"""Deleting users, and clearing what has expired."""

from collections.abc import Iterable

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils import timezone

from accounts import counters, quotas
from accounts._erasure import erase_after_commit
from accounts._receipts import forget_answers_about_the_deleted
from accounts.models import BrowserSession, Counter, Receipt, SignIn, User
from accounts.signals import guest_claimed, user_being_deleted


def delete_account(*, user: User) -> None:
    with transaction.atomic():
        if _locked(user):
            _delete_every_trace(user)
            erase_after_commit()


def claim_guests(guests: Iterable[User], *, account: User) -> None:
    """Gives the account all that the guests have. Their browsers are signed out, and gain nothing."""
    with transaction.atomic():
        for guest in sorted(set(guests), key=lambda guest: guest.pk):
            if _locked(guest):
                guest_claimed.send(sender=User, guest=guest, account=account)
                quotas.carry_over(guest=guest, account=account)
                _delete(guest)


def clear_expired() -> None:
    now = timezone.now()
    expired = User.objects.guests().filter(expires_at__lte=now)
    pks = list(expired.values_list("pk", flat=True))
    for pk in pks:
        with transaction.atomic():
            # Asked again under the lock, since an upload may have put the date off.
            if guest := expired.select_for_update(no_key=True).filter(pk=pk).first():
                _delete_every_trace(guest)
    if pks:
        erase_after_commit()
    SignIn.objects.filter(expires_at__lte=now).delete()
    Counter.objects.filter(resets_at__lte=now).delete()
    BrowserSession.objects.filter(expire_date__lte=now).delete()
    Receipt.objects.filter(expires_at__lte=now).delete()
    forget_answers_about_the_deleted()  # for one that was stored while its subject was being deleted


def _locked(user: User) -> bool:
    """False if another request has deleted them first."""
    # A full lock would deadlock with a worker that holds a session and checks its owner's key as it commits.
    return User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()


def _delete_every_trace(user: User) -> None:
    if user.email:
        SignIn.objects.filter(email=user.email).delete()
        counters.forget(SignIn.counter_name(user.email))
    _delete(user)
    _purge_admin_log()


def _delete(user: User) -> None:
    user_being_deleted.send(sender=User, user=user)
    # These locks wait out whoever is adding under those rows, which the cascade would otherwise miss.
    for relation in User._meta.related_objects:
        rows = relation.related_model._base_manager.filter(**{relation.field.name: user})
        list(rows.select_for_update().values_list("pk"))
    quotas.forget(user)
    User.objects.filter(pk=user.pk).delete()


def _purge_admin_log() -> None:
    """The log names its objects in text, so no cascade reaches it. Drops the entries whose object is gone."""
    for kind in ContentType.objects.filter(pk__in=LogEntry.objects.values("content_type")):
        entries = LogEntry.objects.filter(content_type=kind)
        named = set(entries.values_list("object_id", flat=True))
        if model := kind.model_class():
            named -= set(map(str, model._base_manager.only("pk").in_bulk(named)))
        for object_id in named:
            entries.filter(object_id=object_id).delete()
