"""Which answers are kept, and in what form."""

import json
import re
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from accounts._receipts import KeptPage
from rubric_site._repeats.write import Write

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# The page promises that nothing of a counted document is stored, and counting it again gives the same.
_COUNTED_DOCUMENT = ("/api/v1/documents", 200)


def is_kept(write: Write, request: HttpRequest, response: HttpResponse) -> bool:
    """A form that has acted leads to another page. One that draws a page has refused, or only looked something up."""
    if write.is_form:
        return response.status_code in (302, 303) or "HX-Redirect" in response or isinstance(response, KeptPage)
    is_success = 200 <= response.status_code < 300 and not response.streaming
    return is_success and (request.path, response.status_code) != _COUNTED_DOCUMENT


def subject_of(request: HttpRequest, response: HttpResponse) -> UUID | None:
    """The row whose text the answer may quote: the one that it describes, or else the one in the address."""
    if not response.content or not response.get("Content-Type", "").startswith("application/json"):
        return None
    body = json.loads(response.content)
    described = body.get("id") if isinstance(body, dict) else None
    found = _UUID.search(f"{described} {request.path}")
    return UUID(found[0]) if found else None


def seal(write: Write, response: HttpResponse) -> str:
    answer = {
        "status": response.status_code,
        "headers": dict(response.items()),
        "cookies": [(name, cookie.value, dict(cookie)) for name, cookie in response.cookies.items()],
        "body": response.content.decode("latin-1"),
    }
    return write.cipher.encrypt(json.dumps(answer).encode()).decode()


def unseal(write: Write, sealed: str) -> HttpResponse:
    answer = json.loads(write.cipher.decrypt(sealed))
    response = HttpResponse(answer["body"].encode("latin-1"), status=answer["status"], headers=answer["headers"])
    for name, value, attributes in answer["cookies"]:
        response.cookies[name] = value
        response.cookies[name].update(attributes)
    return response
