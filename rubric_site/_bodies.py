"""How much each route takes. A body is weighed, counted against its sender's limit, and only then parsed."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from ninja.parser import Parser
from pydantic import BaseModel

from accounts.uploads import BYTES_PER_UPLOAD, _body_length, count_uploads
from analysis.documents.schemas import MOST_MEGABYTES, Submission
from analysis.engine.session import Session
from analysis.imports.schemas import Batch, Opening
from rubric_site._bounded_json import Shape, parse
from rubric_site._refusing import refusal

_MEGABYTE = 1024 * 1024
# The longest of these is an own AI's answer, at up to twelve bytes for an escaped character.
SMALL_BODY_BYTES = 3 * _MEGABYTE
# A form sends a line's end as six bytes.
_DOCUMENT_FORM_BYTES = (6 * MOST_MEGABYTES + 1) * _MEGABYTE
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")

_UPLOADS: dict[str, type[BaseModel]] = {
    "api:create_session": Session,
    "api:open_import": Opening,
    "api:add_batch": Batch,
}
# These may be as large as Django's own limit allows.
_LARGE = _UPLOADS | {"api:grade_document": Submission}


class BodyLimitMiddleware(MiddlewareMixin):
    """It comes before the CSRF check, which decodes a whole form."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        most = _most_bytes(request)
        is_too_large = most is not None and _body_length(request) > most
        return refusal(request, 413, "That is too large", "This request is too large.") if is_too_large else None


class BoundedParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        route = _route(request)
        if route in _UPLOADS or len(request.body) > BYTES_PER_UPLOAD:
            count_uploads(request)
        return parse(request.body, _shape(route))


def _most_bytes(request: HttpRequest) -> int | None:
    route = _route(request)
    if route == "documents:grade":
        return _DOCUMENT_FORM_BYTES
    # curl calls any body a form, but with a token there is no CSRF check to read it as one.
    has_token = request.headers.get("Authorization", "").lower().startswith("bearer")
    return None if route in _LARGE and (has_token or request.content_type not in _FORMS) else SMALL_BODY_BYTES


def _route(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


@cache
def _shape(route: str) -> Shape:
    return Shape.of(_LARGE[route]) if route in _LARGE else Shape()
