"""Counting in the database, so that a limit holds across threads, machines and restarts."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import _sql
from accounts.models import Counter

_ADD = f"""
    INSERT INTO {Counter._meta.db_table} AS known (digest, count, resets_at) VALUES (%s, %s, %s)
    ON CONFLICT (digest) DO UPDATE SET
        count = excluded.count + CASE WHEN known.resets_at > %s THEN known.count ELSE 0 END,
        resets_at = CASE WHEN known.resets_at > %s THEN known.resets_at ELSE excluded.resets_at END
"""


def keyed_digest(text: str) -> str:
    """For text that could be guessed from a plain hash."""
    return salted_hmac("accounts", text, algorithm="sha256").hexdigest()


def add(name: str, amount: int = 1, *, resets_at: datetime) -> Counter:
    """The row stays locked until the caller's transaction ends. Roll that back to take the addition back."""
    digest, now = keyed_digest(name), timezone.now()
    with transaction.atomic(savepoint=False):
        _sql.changed(_ADD, digest, amount, resets_at, now, now)
        counter = _sql.found(Counter, "digest = %s", digest)
    assert counter
    return counter


def take_back(name: str) -> None:
    """For one that was counted and then did not happen."""
    counter = Counter.objects.filter(digest=keyed_digest(name))
    counter.filter(count__gt=0).update(count=F("count") - 1)
    counter.filter(count=0).delete()


def read(name: str) -> int:
    counter = Counter.objects.filter(digest=keyed_digest(name), resets_at__gt=timezone.now()).first()
    return counter.count if counter else 0


def forget(name: str) -> None:
    Counter.objects.filter(digest=keyed_digest(name)).delete()
