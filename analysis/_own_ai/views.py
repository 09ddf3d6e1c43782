from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts._refusals import RefusalError
from accounts.rate_limits import RateLimitedError
from analysis._own_ai import actions
from analysis._own_ai.page import reading_page
from analysis.engine._controls import without_controls
from analysis.engine.errors import UnscorableError
from analysis.engine.judges._own_ai import AnswerError, AnswerTooLongError, WrittenBrief
from analysis.sessions.access import own_session
from analysis.sessions.models import PromptSession


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def read(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session = own_session(request, session_id)
    if request.method != "POST":
        return _show(request, session)
    answer = request.POST.get("answer", "").replace("\r\n", "\n")  # a form sends each line's end as two characters
    try:
        actions.take_answer(session, answer)
    except (AnswerError, UnscorableError, RefusalError) as refusal:
        response = _show(request, session, answer=answer, refusal=refusal)
        response.status_code = _status_of(refusal)
        if isinstance(refusal, RateLimitedError):
            response["Retry-After"] = refusal.retry_after
        return response
    messages.success(request, "This report was made from your AI’s answer.")
    return redirect(session)


@require_safe
@never_cache
def brief_file(request: HttpRequest, session_id: UUID) -> HttpResponse:
    brief = _brief(own_session(request, session_id))
    headers = {"Content-Disposition": content_disposition_header(True, f"rubric-brief-{brief.code}.txt")}
    return HttpResponse(without_controls(brief.text), content_type="text/plain; charset=utf-8", headers=headers)


def _show(
    request: HttpRequest, session: PromptSession, *, answer: str = "", refusal: Exception | None = None
) -> HttpResponse:
    context = {"session": session, "brief": _brief(session), "answer": answer, "page": reading_page(session, refusal)}
    return render(request, "own_ai/read.html", context)


def _brief(session: PromptSession) -> WrittenBrief:
    try:
        return actions.brief_for(session)
    except actions.SessionGoneError:
        raise Http404 from None


def _status_of(refusal: Exception) -> int:
    if isinstance(refusal, RefusalError):
        return refusal.status
    return 413 if isinstance(refusal, AnswerTooLongError) else 422
