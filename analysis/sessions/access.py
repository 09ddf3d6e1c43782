"""The only way to load sessions for a request. Another's session looks just like one that doesn't exist."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.users import current_user
from analysis.sessions._hidden_spans import body_as_text
from analysis.sessions.models import PromptSession


def own_sessions(request: HttpRequest) -> QuerySet[PromptSession]:
    """Newest first. A report's body is loaded only when it is read."""
    user = current_user(request)
    sessions = user.prompt_sessions.all() if user else PromptSession.objects.none()
    return sessions.select_related("current_report").defer("current_report__body").order_by("-created_at")


def own_session(request: HttpRequest, session_id: UUID) -> PromptSession:
    return get_object_or_404(own_sessions(request), pk=session_id)


def _own_session_to_read(request: HttpRequest, session_id: UUID) -> PromptSession:
    """With its turns and its report's JSON, in one query."""
    sessions = own_sessions(request).select_related("transcript").order_by()
    session = get_object_or_404(sessions.annotate(body_text=body_as_text("current_report__body")), pk=session_id)
    if session.current_report:
        session.current_report.body_text = session.body_text
    return session
