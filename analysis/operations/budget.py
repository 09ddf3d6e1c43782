"""The daily token budget. A call reserves the most that it may cost, and settles for what it did cost."""

import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from accounts import _sql
from analysis.engine.errors import JudgeFailedError
from analysis.operations.models import Reservation, TokenDay

USED_UP = (
    "This site has used up today's budget for its model, which resets at 00:00 UTC. "
    "This will go ahead by itself then, and you can close the page."
)
SPOKEN_FOR = "Other work is using the last of this site's budget for today, which resets at 00:00 UTC. This is in line."
TOO_LARGE = "This needs more tokens than this site allows itself in a day. Try a shorter text, or tell its operator."

# Waiting work looks again this often, in case the operator has raised the budget.
_LOOK_AGAIN = timedelta(minutes=15)
_LONGEST_QUEUE_SECONDS = 20
_POLL_SECONDS = 0.25
_DAYS_KEPT = 90

_DAYS, _RESERVATIONS = TokenDay._meta.db_table, Reservation._meta.db_table
# Starts the day if need be, and locks it either way.
_ADD_TO_DAY = f"""
    INSERT INTO {_DAYS} AS known (day, spent) VALUES (%s, %s)
    ON CONFLICT (day) DO UPDATE SET spent = known.spent + excluded.spent
"""
_SPENT_HELD_AND_LOST = f"""
    SELECT (SELECT spent FROM {_DAYS} WHERE day = %s), COALESCE(SUM(tokens), 0),
        COALESCE(SUM(tokens) FILTER (WHERE abandoned_at <= %s), 0)
    FROM {_RESERVATIONS} WHERE day_id = %s
"""


class OverBudgetError(Exception):
    """Its text is a sentence for the person. It is no ScoringError, so nothing in the engine takes it for an answer."""

    def __init__(self, message: str, *, until: datetime) -> None:
        super().__init__(message)
        self.until = until


def reserve(tokens: int, *, seconds: float, spent_by_job: int) -> Reservation:
    """Waits a little if only calls in flight stand in the way, since they give most of theirs back."""
    if not settings.DAILY_TOKENS:
        return Reservation(day_id=timezone.now().date())
    if spent_by_job + tokens > settings.DAILY_TOKENS:
        raise JudgeFailedError(TOO_LARGE)
    give_up_at = time.monotonic() + _LONGEST_QUEUE_SECONDS
    while not (reservation := _try_to_reserve(tokens, seconds, has_begun=spent_by_job > 0)):
        if time.monotonic() > give_up_at:
            raise OverBudgetError(SPOKEN_FOR, until=timezone.now() + timedelta(seconds=_LONGEST_QUEUE_SECONDS))
        time.sleep(_POLL_SECONDS)
    return reservation


def _try_to_reserve(tokens: int, seconds: float, *, has_begun: bool) -> Reservation | None:
    now = timezone.now()
    today = now.date()
    with transaction.atomic():
        _sql.changed(_ADD_TO_DAY, today, 0)
        ((spent, held, lost),) = _sql.rows(_SPENT_HELD_AND_LOST, today, now, today)
        room = settings.DAILY_TOKENS - spent - tokens
        if held <= room:
            abandoned_at = now + timedelta(seconds=seconds + settings.LEASE_SECONDS)
            return Reservation.objects.create(day_id=today, tokens=tokens, abandoned_at=abandoned_at)
    if lost <= room:
        return None
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    # A job that has made calls would pay for them again at each look.
    raise OverBudgetError(USED_UP, until=midnight if has_begun else min(midnight, now + _LOOK_AGAIN))


def settle(reservation: Reservation, tokens: int) -> None:
    with transaction.atomic():
        _sql.changed(_ADD_TO_DAY, reservation.day_id, tokens)
        if reservation.pk:
            _sql.changed(f"DELETE FROM {_RESERVATIONS} WHERE id = %s", reservation.pk)


def used_today() -> int:
    """Spent and reserved."""
    today = TokenDay.objects.filter(day=timezone.now().date()).annotate(held=Sum("reservations__tokens", default=0))
    return sum(spent + held for spent, held in today.values_list("spent", "held"))


def forget_past_days() -> None:
    TokenDay.objects.filter(day__lt=timezone.now().date() - timedelta(days=_DAYS_KEPT)).delete()
