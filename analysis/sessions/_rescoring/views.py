"""One page for a session and one for a history. Each says what would happen, takes the answer, and shows progress."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts._refusals import RefusalError
from accounts.uploads import count_uploads
from accounts.users import current_user
from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.sessions import _admission
from analysis.sessions._next_try import first_put_off, next_try
from analysis.sessions._rescoring import actions
from analysis.sessions._rescoring.schemas import Rescoring
from analysis.sessions._rescoring.standing import history_standing, session_standing
from analysis.sessions.access import own_session


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def rescore_session(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session = own_session(request, session_id)
    if request.method != "POST":
        standing = session_standing(session)
        if not (standing.earlier.sessions or standing.other_judges.sessions):
            return redirect(session)
        asks_model = standing.spends_quota and session.current_report and session.current_report.scorer.is_builtin
        context = {"session": session, "asks_model": asks_model, **_context(standing)}
        return render(request, "sessions/rescore_session.html", context)
    try:
        if "withdraw" in request.POST:
            actions.withdraw(owner=session.owner, session=session)
        else:
            count_uploads(request)
            shown, change_judge = request.POST.get("judge", ""), "change_judge" in request.POST
            actions.rescore_session(session=session, shown_judge=shown, change_judge=change_judge)
    except RefusalError as refusal:
        messages.warning(request, str(refusal))
        return redirect("sessions:rescore", session.pk)
    _admission.advance(session.owner_id)
    return redirect(session)


@require_safe
@never_cache
def session_progress(request: HttpRequest, session_id: UUID) -> HttpResponse:
    """The report page polls this, and is drawn again once there is news."""
    session = own_session(request, session_id)
    is_as_shown = session_standing(session).in_line and next_try(session.rescore) == request.GET.get("next_try", "")
    return HttpResponse(status=204) if is_as_shown else HttpResponseClientRefresh()


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def rescore_history(request: HttpRequest) -> HttpResponse:
    owner = current_user(request)
    if owner is None:
        return redirect_to_login(request.path)
    if request.method != "POST":
        context = {"put_off": first_put_off(owner.rescores.all()), **_context(history_standing(owner))}
        return render(request, "sessions/rescore_history.html", context)
    try:
        if "withdraw" in request.POST:
            actions.withdraw(owner=owner)
        else:
            shown, change_judge = request.POST.get("judge", ""), "change_judge" in request.POST
            actions.rescore_history(owner=owner, shown_judge=shown, change_judge=change_judge)
    except RefusalError as refusal:
        messages.warning(request, str(refusal))
    _admission.advance(owner.pk)
    return redirect("sessions:rescore_history")


def _context(standing: Rescoring) -> dict[str, object]:
    judge = configured_judge()
    return {"rescoring": standing, "judge": judge, "facts": facts_of(judge)}
