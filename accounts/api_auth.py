"""Who is calling the API: the holder of a token, or a browser with our cookie."""

from datetime import datetime

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from ninja import Schema
from ninja.security import APIKeyCookie, HttpBearer

from accounts.models import User
from accounts.tokens import token_owner


class Refusal(Schema):
    detail: str


class LimitRefusal(Refusal):
    resets_at: datetime


# What any route may answer, for the schema.
REFUSALS = {frozenset({400, 401, 403, 404, 422}): Refusal}


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return token_owner(token)


class CookieAuth(APIKeyCookie):
    """Ninja checks the CSRF token for this kind of authentication."""

    param_name = settings.SESSION_COOKIE_NAME

    def __call__(self, request: HttpRequest) -> User | AnonymousUser | None:
        # A wrong token never falls back on the cookie, and a caller with neither gets 401, not a CSRF failure.
        if request.headers.get("Authorization", "").lower().startswith("bearer") or not self.admits(request):
            return None
        return super().__call__(request)

    def admits(self, request: HttpRequest) -> bool:
        return request.user.is_authenticated

    def authenticate(self, request: HttpRequest, key: str | None) -> User | AnonymousUser:
        return request.user


class VisitorAuth(CookieAuth):
    """Also lets in a visitor who has opened our upload page and is about to become a guest."""

    def admits(self, request: HttpRequest) -> bool:
        return request.user.is_authenticated or settings.CSRF_COOKIE_NAME in request.COOKIES


USER_AUTH = [TokenAuth(), CookieAuth()]
USER_OR_VISITOR_AUTH = [TokenAuth(), VisitorAuth()]
