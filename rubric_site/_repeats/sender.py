"""Who sent a write, going by the secrets that came with it. They still name a sender whom the write signed out."""

from dataclasses import dataclass
from typing import Self

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import BrowserSession, User
from accounts.rate_limits import client_address
from accounts.tokens import token_owner


@dataclass(frozen=True)
class Sender:
    token: str = ""
    session: str = ""
    csrf: str = ""
    address: str = ""  # only for a caller with none of the others

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer" and token:
            return cls(token=token)
        session = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        csrf = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        return cls(session=session, csrf=csrf) if session or csrf else cls(address=client_address(request))

    def after(self, response: HttpResponse) -> "Sender":
        """The same browser, once it has taken the answer's cookies."""
        if self.token or self.address:
            return self
        given = {name: cookie.value for name, cookie in response.cookies.items()}
        return Sender(
            session=given.get(settings.SESSION_COOKIE_NAME, self.session),
            csrf=given.get(settings.CSRF_COOKIE_NAME, self.csrf),
        )

    def user(self) -> User | None:
        """Whom these secrets let in at this moment."""
        if self.token:
            return token_owner(self.token)
        live = BrowserSession.objects.filter(pk=self.session, expire_date__gt=timezone.now(), user__is_active=True)
        row = live.select_related("user").first() if self.session.isalnum() else None
        return row.user if row else None
