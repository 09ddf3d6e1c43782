"""Counting in the database, so that a limit holds across threads, machines and restarts."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Counter


def keyed_digest(text: str) -> str:
    """For text that could be guessed from a plain hash."""
    return salted_hmac("accounts", text, algorithm="sha256").hexdigest()


def add(name: str, amount: int = 1, *, resets_at: datetime) -> Counter:
    """The row stays locked until the caller's transaction ends. Roll that back to take the addition back."""
    with transaction.atomic():
        locked = Counter.objects.select_for_update()
        counter, _ = locked.get_or_create(digest=keyed_digest(name), defaults={"resets_at": resets_at})
        if counter.resets_at <= timezone.now():
            counter.count, counter.resets_at = 0, resets_at
        counter.count += amount
        counter.save()
    return counter


def take_back(name: str) -> None:
    """For one that was counted and then did not happen."""
    Counter.objects.filter(digest=keyed_digest(name), count__gt=0).update(count=F("count") - 1)


def read(name: str) -> int:
    counter = Counter.objects.filter(digest=keyed_digest(name), resets_at__gt=timezone.now()).first()
    return counter.count if counter else 0


def forget(name: str) -> None:
    Counter.objects.filter(digest=keyed_digest(name)).delete()
