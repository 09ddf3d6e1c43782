import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils import timezone

from accounts._refusals import RefusalError
from accounts.models import Receipt
from rubric_site._bodies import BodyLimitMiddleware
from rubric_site._refusing import refusal
from rubric_site._repeats import answers, uploads
from rubric_site._repeats.claims import LEASE, Claim, claim
from rubric_site._repeats.write import HEADER, METHODS, Write, write_in

logger = logging.getLogger(__name__)

REPLAYED = "Idempotent-Replayed"
# Longer than a lease, so that a repeat outwaits a process that has died.
PATIENCE = LEASE + timedelta(seconds=5)
# Any repeat waits for a first request that is younger than this. Only a few in a process wait for an older one.
BRIEF = timedelta(seconds=1)
MOST_WAITING = 3
_POLL_SECONDS = 0.05
_SENT = "That was already sent"
_RELOAD = "It is still being carried out. Reload this page in a moment to see the result. Nothing is done twice."
_ASK_AGAIN = "The first request with this key is still being carried out. Send it again in a moment."


class RepeatMiddleware:
    """It stands outside the session and CSRF middleware, since their cookies are part of the answer."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        self._body_limit = BodyLimitMiddleware(get_response)
        self._places = threading.Semaphore(MOST_WAITING)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method not in METHODS or not self._may_read(request):
            return self._get_response(request)
        try:
            write = write_in(request)
        except RefusalError as error:
            return refusal(request, error.status, "That was refused", str(error))
        if write is None:
            return self._get_response(request)
        found = self._await_turn(write)
        return self._act(found, request) if isinstance(found, Claim) else _repeat(request, write, found)

    def _may_read(self, request: HttpRequest) -> bool:
        """Django finds the route and weighs the body only further in, and decoding a large form is costly."""
        try:
            request.resolver_match = resolve(request.path_info)
        except Resolver404:
            return False
        return self._body_limit.process_view(request) is None

    def _await_turn(self, write: Write) -> Claim | Receipt:
        deadline, has_place = time.monotonic() + PATIENCE.total_seconds(), False
        try:
            while isinstance(found := claim(write), Receipt) and found.held_until:
                if found.content_digest != write.content_digest or time.monotonic() > deadline:
                    break
                if timezone.now() - found.started_at > BRIEF:
                    has_place = has_place or self._places.acquire(blocking=False)
                    if not has_place:
                        break
                time.sleep(_POLL_SECONDS)
            return found
        finally:
            if has_place:
                self._places.release()

    def _act(self, mine: Claim, request: HttpRequest) -> HttpResponse:
        response = uploads.answer_from_row(mine, request)
        if response is None:
            with mine.held(), uploads.noted_on(mine, request):
                response = self._get_response(request)
        try:
            if answers.is_kept(mine.write, request, response):
                mine.keep(response, subject=answers.subject_of(request, response))
            else:
                mine.let_go()
        except DatabaseError:  # the work is done, so its answer still goes out
            logger.exception("A write's receipt could not be closed")
        return response


def _repeat(request: HttpRequest, write: Write, receipt: Receipt) -> HttpResponse:
    if not receipt.held_until and not receipt.answer:
        return refusal(request, 404, _SENT, "It was carried out, and what it made has since been deleted.")
    if receipt.content_digest != write.content_digest:
        return refusal(request, 422, _SENT, f"This {HEADER} was used for another request. Give each request a new one.")
    if receipt.held_until:
        response = refusal(request, 409, _SENT, _RELOAD if write.is_form else _ASK_AGAIN)
        response["Retry-After"] = 1
        return response
    response = answers.unseal(write, receipt.answer)
    if response.content and receipt.user_id and not write.sender.after(response).user():
        return refusal(request, 401, _SENT, "You are no longer signed in, so the answer can't be shown again.")
    response[REPLAYED] = "true"
    return response
