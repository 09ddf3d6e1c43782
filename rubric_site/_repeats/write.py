"""What makes two requests the same write."""

import hashlib
import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple, dataclass
from datetime import timedelta

from cryptography.fernet import Fernet
from django.conf import settings
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, UnreadablePostError
from django.http.multipartparser import MultiPartParserError

from accounts._refusals import RefusalError
from accounts.counters import keyed_digest
from rubric_site._repeats.sender import Sender

HEADER = "Idempotency-Key"
KEY_PATTERN = "^[ -~]{1,255}$"
METHODS = ("POST", "PUT", "PATCH", "DELETE")
KEY_LIFETIME = timedelta(hours=24)
FORM_LIFETIME = timedelta(minutes=10)


class BadKeyError(RefusalError):
    status = 400


@dataclass(frozen=True)
class Write:
    sender: Sender
    key: str
    content: str  # a hash of all that it asks for
    is_form: bool

    @property
    def lifetime(self) -> timedelta:
        return FORM_LIFETIME if self.is_form else KEY_LIFETIME

    @property
    def digest(self) -> str:
        return self._derive("receipt", self.key)

    @property
    def content_digest(self) -> str:
        return self._derive("content", self.key, self.content)

    @property
    def browser_digest(self) -> str:
        return self._derive("browser") if self.is_form else ""

    @property
    def cipher(self) -> Fernet:
        """Its key can be worked out only from the request, so not even the site's secret opens a stored answer."""
        return Fernet(urlsafe_b64encode(bytes.fromhex(self._derive("cipher", self.key, self.content))))

    def _derive(self, *parts: str) -> str:
        return keyed_digest(json.dumps([*astuple(self.sender), self.is_form, *parts]))


def write_in(request: HttpRequest) -> Write | None:
    """None if nothing marks it, or if its body can't be read. Raises BadKeyError."""
    # The view meets the same fault in the body, and has the words for it.
    with suppress(SuspiciousOperation, BadRequest, MultiPartParserError, UnreadablePostError):
        return _api_call(request) if request.path.startswith("/api/") else _form(request)
    return None


def _api_call(request: HttpRequest) -> Write | None:
    key = request.headers.get(HEADER)
    if key is None:
        return None
    if not re.fullmatch(KEY_PATTERN, key):
        raise BadKeyError(f"{HEADER} must be 1 to 255 printable ASCII characters, such as a UUID.")
    return Write(Sender.of(request), key, _content(request, [request.body]), is_form=False)


def _form(request: HttpRequest) -> Write | None:
    """Django masks the CSRF field anew each time that it draws a page, so the fields tell one page's from another's."""
    if settings.CSRF_COOKIE_NAME not in request.COOKIES or "csrfmiddlewaretoken" not in request.POST:
        return None
    # Not the raw body, since a multipart form has a new boundary each time that it is sent. No form takes a file.
    fields = (part for name, values in request.POST.lists() for value in values for part in (name, value))
    content = _content(request, (part.encode(errors="surrogatepass") for part in fields))
    return Write(Sender.of(request), content, content, is_form=True)


def _content(request: HttpRequest, parts: Iterable[bytes]) -> str:
    head = [request.method, request.get_full_path(), request.headers.get("Rubric-Judge")]
    content = hashlib.sha256(json.dumps(head).encode())
    for part in parts:
        content.update(hashlib.sha256(part).digest())
    return content.hexdigest()
