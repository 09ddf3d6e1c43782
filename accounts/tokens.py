"""API tokens. They are long and random, so a fast hash protects them well enough."""

import hashlib
import secrets

from accounts.models import ApiToken, User

PREFIX = "rubric_"


def create_token(*, user: User) -> str:
    """The token itself, which can't be shown again."""
    token = PREFIX + secrets.token_urlsafe(32)
    ApiToken.objects.create(user=user, digest=_digest(token))
    return token


def token_owner(token: str) -> User | None:
    return User.objects.filter(api_tokens__digest=_digest(token), is_active=True).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
