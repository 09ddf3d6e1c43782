"""A receipt's life: one request claims it, holds it while it works, and leaves its answer there or lets it go."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import DatabaseError, connection, transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone

from accounts.models import Receipt
from rubric_site._repeats.answers import seal
from rubric_site._repeats.write import Write

LEASE = timedelta(seconds=10)


@dataclass(frozen=True)
class Claim:
    write: Write
    started_at: datetime
    stored: UUID | None = None  # what an earlier request stored without living to answer

    @property
    def row(self) -> QuerySet[Receipt]:
        """Empty once another request has taken over."""
        return Receipt.objects.filter(pk=self.write.digest, started_at=self.started_at, held_until__isnull=False)

    @contextmanager
    def held(self) -> Iterator[None]:
        has_ended = threading.Event()
        threading.Thread(target=self._renew, args=[has_ended], daemon=True).start()
        try:
            yield
        finally:
            has_ended.set()

    def keep(self, response: HttpResponse, *, subject: UUID | None) -> None:
        write, later = self.write, replace(self.write, sender=self.write.sender.after(response))
        ending = {"held_until": None, "subject": subject, "user": later.sender.user()}
        with transaction.atomic():
            if not self.row.update(answer=seal(write, response), **ending):
                return
            if write.is_form:
                # What the browser did before may have been undone by this, so to send that again is to mean it.
                earlier = Receipt.objects.filter(browser_digest=write.browser_digest, held_until=None)
                earlier.filter(started_at__lt=self.started_at).delete()
            if later != write:
                # A browser may take the cookies and still lose the page, so the repeat can come with either set.
                fields = _opening(later, self.started_at) | ending | {"answer": seal(later, response)}
                Receipt.objects.update_or_create(pk=later.digest, defaults=fields)

    def let_go(self) -> None:
        """The next request acts afresh, or answers for what this one stored before it failed."""
        if not self.row.filter(subject=None).delete()[0]:
            self.row.update(held_until=timezone.now())

    def _renew(self, has_ended: threading.Event) -> None:
        while not has_ended.wait(LEASE.total_seconds() / 4):
            with suppress(DatabaseError):  # there are three tries to a lease
                self.row.update(held_until=timezone.now() + LEASE)
            connection.close()


def claim(write: Write) -> Claim | Receipt:
    """The right to act, or else the receipt of the request that has it or has used it."""
    now = timezone.now()
    opening = _opening(write, now)
    receipt, is_new = Receipt.objects.get_or_create(pk=write.digest, defaults=opening)
    if is_new:
        return Claim(write, now)
    is_abandoned = receipt.held_until is not None and receipt.held_until <= now
    if receipt.expires_at <= now:
        stored = None
    elif is_abandoned and receipt.content_digest == write.content_digest:
        stored = receipt.subject
    else:
        return receipt
    as_read = {name: getattr(receipt, name) for name in ("pk", "started_at", "held_until", "subject")}
    if Receipt.objects.filter(**as_read).update(**opening, subject=stored, answer="", user=None):
        return Claim(write, now, stored)
    return claim(write)


def _opening(write: Write, now: datetime) -> dict[str, Any]:
    return {
        "content_digest": write.content_digest,
        "browser_digest": write.browser_digest,
        "started_at": now,
        "held_until": now + LEASE,
        "expires_at": now + write.lifetime,
    }
