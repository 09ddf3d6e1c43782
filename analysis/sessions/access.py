"""The only way to load sessions for a request. Another's session looks just like one that doesn't exist."""

from uuid import UUID

from django.db import connection
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from accounts._sql import CompiledQuery
from accounts.users import current_user
from analysis.sessions._hidden_spans import body_as_text
from analysis.sessions.models import PromptSession, StoredReport, Transcript

_SESSION = [field.attname for field in PromptSession._meta.concrete_fields]
_REPORT = [field.attname for field in StoredReport._meta.concrete_fields if field.name != "body"]
_TO_READ = CompiledQuery(
    lambda: (
        PromptSession.objects.filter(owner_id=0)
        .filter(pk=UUID(int=0))
        .values_list(
            *_SESSION,
            *(f"current_report__{name}" for name in _REPORT),
            "transcript__turns",
            body_as_text("current_report__body"),
        )
    )
)


def own_sessions(request: HttpRequest) -> QuerySet[PromptSession]:
    """Newest first. A report's body is loaded only when it is read."""
    user = current_user(request)
    sessions = user.prompt_sessions.all() if user else PromptSession.objects.none()
    return sessions.select_related("current_report").defer("current_report__body").order_by("-created_at")


def own_session(request: HttpRequest, session_id: UUID) -> PromptSession:
    return get_object_or_404(own_sessions(request), pk=session_id)


def _own_session_to_read(request: HttpRequest, session_id: UUID) -> PromptSession:
    """With its turns and its report's JSON, in one query."""
    user = current_user(request)
    if user is None or (row := next(_TO_READ.rows(user.pk, session_id), None)) is None:
        raise Http404
    *fields, turns, body_text = row
    session = PromptSession.from_db(connection.alias, _SESSION, fields[: len(_SESSION)])
    session.owner, session.transcript = (
        user,
        Transcript.from_db(connection.alias, ["session_id", "turns"], [session_id, turns]),
    )
    if session.current_report_id:
        stored = StoredReport.from_db(connection.alias, _REPORT, fields[len(_SESSION) :])
        vars(stored)["body_text"] = body_text
        session.current_report = stored
    return session
