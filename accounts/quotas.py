"""Daily quotas. Scores and rewrites are counted apart, and so is work with and without a model."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, TypedDict, get_args

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts import counters
from accounts.models import Counter, User
from accounts.rate_limits import RateLimitedError, time_until

Kind = Literal["score", "rewrite"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_GUESTS, _FREE_ACCOUNTS = "guests", "free accounts"
_FEWEST_REFUNDS = 5  # a day, however small the quota


class QuotaExceededError(RateLimitedError):
    pass


@dataclass(frozen=True)
class Allowance:
    kind: Kind
    used: int
    limit: int | None
    resets_at: datetime

    @property
    def resets_in(self) -> str:
        return time_until(self.resets_at)


class Receipt(TypedDict):
    """What one spending was counted in. It is JSON, to be kept with the work."""

    kind: Kind
    uses_model: bool
    group: str
    resets_at: str


def spend(*, user: User, kind: Kind, uses_model: bool) -> Receipt:
    """Call it in the transaction that stores the work, so that both happen or neither does."""
    limit = _own_limit(user, uses_model)
    resets_at, group = _next_midnight(), ""
    with transaction.atomic():
        used = counters.add(_name(user.pk, kind, uses_model), resets_at=resets_at).count
        if limit is not None and used > limit:
            raise _refusal(user, f"You have used today's quota of {limit:,} {kind}{'' if limit == 1 else 's'}.")
        # Guests and addresses cost nothing to make, so only a limit on all of them together protects the budget.
        if uses_model and not user.is_vouched_for:
            group = _GUESTS if user.is_guest else _FREE_ACCOUNTS
            if counters.add(_name(group, kind, uses_model), resets_at=resets_at).count > _group_limit(group):
                raise _refusal(user, f"This site's daily quota of {kind}s for {group} is used up.")
    return Receipt(kind=kind, uses_model=uses_model, group=group, resets_at=resets_at.isoformat())


def refund(*, user: User, receipt: Receipt) -> bool:
    """For work that failed. The caller sees to it that a receipt comes once. True if the user's own quota got it back.

    A failure may have been paid for in tokens, so a counter takes back no more in a day than its own limit.
    """
    kind, uses_model, group = receipt["kind"], receipt["uses_model"], receipt["group"]
    resets_at = datetime.fromisoformat(receipt["resets_at"])
    if resets_at <= timezone.now():
        return False
    with transaction.atomic():
        if not _take_back(_name(user.pk, kind, uses_model), _own_limit(user, uses_model), resets_at):
            return False
        if group:
            _take_back(_name(group, kind, uses_model), _group_limit(group), resets_at)
    return True


def judge_is_model() -> bool:
    ask = settings.JUDGE_IS_MODEL  # a settings file that was written for release 0.1.0 gives the function's path
    return bool((import_string(ask) if isinstance(ask, str) else ask)())


def allowances(user: User) -> list[Allowance]:
    uses_model = judge_is_model()
    limit = _own_limit(user, uses_model)
    kinds = KINDS if user.is_premium else KINDS[:1]
    return [Allowance(kind, counters.read(_name(user.pk, kind, uses_model)), limit, _next_midnight()) for kind in kinds]


def scores_left(user: User, *, uses_model: bool | None = None) -> int | None:
    """In their own quota today, which by default is the one for the site's judge. None if it has no limit."""
    if uses_model is None:
        uses_model = judge_is_model()
    limit = _own_limit(user, uses_model)
    return None if limit is None else max(0, limit - counters.read(_name(user.pk, "score", uses_model)))


def carry_over(*, guest: User, account: User) -> None:
    for spent_as_guest, spent in zip(_names(guest), _names(account), strict=True):
        if used := counters.read(spent_as_guest):
            counters.add(spent, used, resets_at=_next_midnight())


def forget(user: User) -> None:
    """What they spent still counts toward their group's limit."""
    for name in _names(user):
        counters.forget(name)
        counters.forget(_refunds_to(name))


def _take_back(name: str, limit: int | None, resets_at: datetime) -> bool:
    refunds = counters.add(_refunds_to(name), resets_at=resets_at).count
    if limit is not None and refunds > max(limit, _FEWEST_REFUNDS):
        return False
    that_day = Counter.objects.filter(digest=counters.keyed_digest(name), resets_at=resets_at, count__gt=0)
    return bool(that_day.update(count=F("count") - 1))


def _group_limit(group: str) -> int:
    return settings.QUOTA_ALL_GUESTS if group == _GUESTS else settings.QUOTA_ALL_FREE


def _own_limit(user: User, uses_model: bool) -> int | None:
    if user.is_owner:
        return None
    if not uses_model:
        return settings.QUOTA_BUILTIN_PREMIUM if user.is_vouched_for else settings.QUOTA_BUILTIN
    if user.is_guest:
        return settings.QUOTA_GUEST
    return settings.QUOTA_PREMIUM if user.is_premium or user.is_staff else settings.QUOTA_FREE


def _refusal(user: User, reason: str) -> QuotaExceededError:
    resets_at = _next_midnight()
    advice = " Signing in gives you a quota of your own." if user.is_guest else ""
    return QuotaExceededError(
        f"{reason} It resets at 00:00 UTC, in {time_until(resets_at)}.{advice}", resets_at=resets_at
    )


def _name(spender: int | str, kind: Kind, uses_model: bool) -> str:
    return f"quota:{spender}:{kind}:{uses_model}"


def _refunds_to(name: str) -> str:
    return f"refunds:{name}"


def _names(user: User) -> Iterator[str]:
    return (_name(user.pk, kind, uses_model) for kind in KINDS for uses_model in (False, True))


def _next_midnight() -> datetime:
    return timezone.now().replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
