"""Answers for what is no bug: a deletion that overtakes a request, a full disk, and a database that is away."""

import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.core.signals import got_request_exception
from django.db import DatabaseError, OperationalError, transaction
from django.db.models import Model
from django.dispatch import receiver
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from pydantic import ValidationError

from accounts.models import User
from accounts.users import current_user
from analysis.disputes.links import LinkRefusedError, signed_dispute_id
from analysis.disputes.models import Dispute
from analysis.documents.models import DocumentCheck
from analysis.engine._full_disk import is_full_disk
from analysis.imports.models import Import
from analysis.sessions.models import PromptSession
from rubric_site._refusing import DISK_IS_FULL, refusal
from rubric_site.not_found import not_found

logger = logging.getLogger(__name__)

# What each name in a route stands for.
_NAMED: dict[str, type[Model]] = {
    "session_id": PromptSession,
    "import_id": Import,
    "check_id": DocumentCheck,
    "dispute_id": Dispute,
}
# The last is what a schema makes of the first, when it reads an answer's fields.
_OF_A_MISSING_ROW = (ObjectDoesNotExist, DatabaseError, ValidationError)
_CRASH = "rubric.crash"


class FaultMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return answer_to_fault(request, error)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django gives process_exception only what a view raises, and a browser's session is saved later."""
        if error := request.META.pop(_CRASH, None):
            return answer_to_fault(request, error) or response
        if response.status_code == 400 and _user_is_gone(request):  # Django's answer to a browser session that has gone
            return _signed_out(request)
        return response


@receiver(got_request_exception)
def _note_crash(request: HttpRequest | None = None, **signal: Any) -> None:
    if request:
        request.META[_CRASH] = sys.exception()


def answer_to_fault(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """None for a bug."""
    if is_full_disk(error):
        logger.error("A request could not write", exc_info=error)
        return refusal(request, 503, "The disk is full", DISK_IS_FULL)
    if response := _answer_to_deletion(request, error):
        logger.info("A deletion overtook a request", exc_info=error)
        return response
    if isinstance(error, OperationalError):
        logger.error("A request could not use the database", exc_info=error)
        detail = "The site's database is not answering. Try again in a moment."
        return refusal(request, 503, "The database is not answering", detail)
    return None


def _answer_to_deletion(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """The error must be one that a missing row causes, and the caller or what the route names must really be gone."""
    is_deadlock = getattr(error.__cause__, "sqlstate", None) == "40P01"
    if not isinstance(error, _OF_A_MISSING_ROW) or (isinstance(error, OperationalError) and not is_deadlock):
        return None
    if _user_is_gone(request):
        return _signed_out(request)
    if any(_is_gone(model, pk) for model, pk in _named_rows(request)):
        return not_found(request, Http404())
    return None


def _named_rows(request: HttpRequest) -> Iterator[tuple[type[Model], object]]:
    for name, value in (request.resolver_match.kwargs if request.resolver_match else {}).items():
        if name in _NAMED:
            yield _NAMED[name], value
        elif name == "token":
            with suppress(LinkRefusedError):  # a card's link has a token too
                yield Dispute, signed_dispute_id(value)


def _user_is_gone(request: HttpRequest) -> bool:
    user = current_user(request) if hasattr(request, "user") else None
    return user is not None and _is_gone(User, user.pk)


def _is_gone(model: type[Model], pk: object) -> bool:
    try:
        with transaction.atomic():
            # The lock waits for a deletion that is under way.
            return not model._base_manager.select_for_update(no_key=True).filter(pk=pk).exists()
    except DatabaseError:
        return False


def _signed_out(request: HttpRequest) -> HttpResponse:
    detail = "The account that sent this has just been deleted or joined to another. Sign in, then try again."
    return refusal(request, 401, "You are signed out", detail)
