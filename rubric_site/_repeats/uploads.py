"""Uploads are charged for, so each is written on its receipt in the transaction that stores it.

If the process dies before it answers, the repeat makes the answer from that row.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db.models.signals import post_save
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from ninja import Schema
from ninja.responses import Response

from accounts._refusals import RefusalError
from analysis.documents.api import Check
from analysis.documents.models import DocumentCheck
from analysis.sessions.api import SessionSummary
from analysis.sessions.models import PromptSession
from rubric_site._repeats.claims import Claim

Upload = PromptSession | DocumentCheck

_claim: ContextVar[Claim | None] = ContextVar("claim", default=None)


def _accepted(schema: type[Schema]) -> Callable[[Upload], HttpResponse]:
    return lambda upload: Response(schema.from_orm(upload), status=202)


_ROUTES: dict[str, tuple[type[Upload], Callable[[Upload], HttpResponse]]] = {
    "/api/v1/sessions": (PromptSession, _accepted(SessionSummary)),
    "/api/v1/documents": (DocumentCheck, _accepted(Check)),
    "/documents/": (DocumentCheck, redirect),
}


@contextmanager
def noted_on(claim: Claim, request: HttpRequest) -> Iterator[None]:
    earlier = _claim.set(claim if request.path in _ROUTES else None)
    try:
        yield
    finally:
        _claim.reset(earlier)


def answer_from_row(claim: Claim, request: HttpRequest) -> HttpResponse | None:
    """None also for a visitor, who never got the cookie of the guest that the row belongs to."""
    if not claim.stored or not (user := claim.write.sender.user()):
        return None
    model, answer = _ROUTES[request.path]
    upload = model.objects.filter(pk=claim.stored, owner=user).first()
    return answer(upload) if upload else None


def _note(instance: Upload, created: bool, **signal: Any) -> None:
    if created and (claim := _claim.get()) and not claim.row.update(subject=instance.pk):
        raise RefusalError("This request took so long that its repeat was carried out in its place.")


post_save.connect(_note, sender=PromptSession)
post_save.connect(_note, sender=DocumentCheck)
