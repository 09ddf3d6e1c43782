"""API tokens. They are long and random, so a fast hash protects them well enough."""

import hashlib
import secrets
import unicodedata
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import ApiToken, User

PREFIX = "rubric_"
MAX_NAME_LENGTH = 60
MOST_TOKENS = 50
# So that a script's every request is not a write.
LAST_USE_PRECISION = timedelta(minutes=1)


class TokenError(Exception):
    """Its text is fit to show."""


class NewToken(NamedTuple):
    row: ApiToken
    secret: str  # can't be shown again


def create_token(*, user: User, name: str = "Command line") -> str:
    """For the operator, whom no limit holds. Gives the token itself."""
    return _create(user, name).secret


def request_token(*, user: User, name: str) -> NewToken:
    if user.is_guest:
        raise TokenError("Sign in to make a token.")
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise TokenError(f"Give the token a name of 1 to {MAX_NAME_LENGTH} ordinary characters.")
    with transaction.atomic():
        names = list(User.objects.select_for_update().get(pk=user.pk).api_tokens.values_list("name", flat=True))
        # Also keeps a late reload of the page from making a second token.
        if name in names:
            raise TokenError("You already have a token with that name. Revoke it, or choose another name.")
        if len(names) >= MOST_TOKENS:
            raise TokenError(f"An account can have {MOST_TOKENS} tokens. Revoke one first.")
        return _create(user, name)


def revoke_token(*, user: User, token_id: int) -> None:
    """Another's token looks just like one that doesn't exist."""
    get_object_or_404(user.api_tokens, pk=token_id).delete()


def token_owner(token: str) -> User | None:
    row = ApiToken.objects.select_related("user").filter(digest=_digest(token), user__is_active=True).first()
    if row is None:
        return None
    now = timezone.now()
    if row.last_used_at is None or now - row.last_used_at > LAST_USE_PRECISION:
        ApiToken.objects.filter(pk=row.pk).update(last_used_at=now)
    return row.user


def _create(user: User, name: str) -> NewToken:
    secret = PREFIX + secrets.token_urlsafe(32)
    return NewToken(ApiToken.objects.create(user=user, name=name, digest=_digest(secret)), secret)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
