"""Log lines that hold no one's text and no link.

Libraries quote the data that they fail on, and a path may be a sign-in, dispute or share link. So an exception is
logged without its text, a request by its route, and a library's message without what was put into it.
"""

import json
import logging
import sys
import time
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.http import HttpRequest, HttpResponse

from analysis.engine._full_disk import is_full_disk

logger = logging.getLogger(__name__)

_OURS = ("accounts", "analysis", "rubric_site")
# These keep a message's values apart from its wording. Django and waitress don't always.
_KEEP_VALUES_APART = ("celery", "kombu")
_WORDING = {
    "django.request": "A request failed",
    "django.security.DisallowedHost": "Refused a host that is not in RUBRIC_URL or RUBRIC_ALLOWED_HOSTS",
}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
        }
        return json.dumps(line | _fields(record) | _exception(record), default=str)


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = [f"{name}={value}" for name, value in _fields(record).items()]
        line = " ".join([self.formatTime(record), record.levelname, record.name, _message(record), *fields])
        return "\n".join([line, *_exception(record).values()])


def log_requests(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.monotonic()
        response = get_response(request)
        took = round((time.monotonic() - started) * 1000)
        fields = {"method": request.method, "route": _route(request), "status": response.status_code, "ms": took}
        logger.info("request", extra={"fields": fields})
        return response

    return middleware


def _message(record: logging.LogRecord) -> str:
    # The exception's own text is left out, so this one cause is named. Some who log one don't pass it along.
    error = record.exc_info[1] if record.exc_info else sys.exception()
    return f"The disk is full. {_wording(record)}" if is_full_disk(error) else _wording(record)


def _wording(record: logging.LogRecord) -> str:
    package = record.name.partition(".")[0]
    if package in _OURS:
        return record.getMessage()
    if package in _KEEP_VALUES_APART and isinstance(record.msg, str):
        return record.msg.strip()
    return _WORDING.get(record.name, f"Reported by {record.module}.{record.funcName}")


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    if isinstance(request := getattr(record, "request", None), HttpRequest):
        return {"route": _route(request)}
    return getattr(record, "fields", {})


def _route(request: HttpRequest) -> str | None:
    return f"/{request.resolver_match.route}" if request.resolver_match else None


def _exception(record: logging.LogRecord) -> dict[str, str]:
    if not record.exc_info or not record.exc_info[0]:
        return {}
    error_type, _, frames = record.exc_info
    return {
        "traceback": "".join(traceback.format_tb(frames)).rstrip(),
        "exception": f"{error_type.__module__}.{error_type.__qualname__}",
    }
