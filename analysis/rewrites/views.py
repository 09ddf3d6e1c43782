from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts._refusals import RefusalError
from analysis.rewrites import actions
from analysis.rewrites.access import own_rewrite, own_trial
from analysis.rewrites.page import rewrite_page, trial_panel
from analysis.sessions._next_try import next_try
from analysis.sessions._shown_judge import JudgeChangedError
from analysis.sessions.access import own_session

NOTHING_NEW = 204  # htmx leaves the page alone, so a screen reader isn't told the same thing at each poll


@require_POST
def request_rewrite(request: HttpRequest, session_id: UUID, turn: int) -> HttpResponse:
    session = own_session(request, session_id)
    afresh, shown = "afresh" in request.POST, request.POST.get("judge")
    try:
        return redirect(actions.request_rewrite(session=session, turn=turn, afresh=afresh, shown_judge=shown))
    except JudgeChangedError as error:
        context = {"session": session, "turn": turn, "reason": error, "new_judge": error.judge, "afresh": afresh}
        return render(request, "rewrites/refused.html", context, status=error.status)
    except actions.RefusedError as error:
        return render(request, "rewrites/refused.html", {"session": session, "reason": error}, status=error.status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def detail(request: HttpRequest, session_id: UUID, turn: int) -> HttpResponse:
    """A POST is "Try it"."""
    rewrite = own_rewrite(request, session_id, turn)
    if request.method != "POST":
        return render(request, "rewrites/detail.html", {"page": rewrite_page(rewrite)})
    typed = request.POST.get("text", "")
    try:
        actions.request_trial(rewrite=rewrite, text=typed, shown_judge=request.POST.get("judge"))
    except RefusalError as error:
        context = {"page": rewrite_page(rewrite, typed=typed), "refusal": error}
        return render(request, "rewrites/detail.html", context, status=error.status)
    return redirect(f"{rewrite.get_absolute_url()}#try")


@require_safe
@never_cache
def progress(request: HttpRequest, session_id: UUID, turn: int) -> HttpResponse:
    rewrite = own_rewrite(request, session_id, turn)
    if not rewrite.is_pending:
        return HttpResponseClientRefresh()
    return render(request, "rewrites/_progress.html", {"rewrite": rewrite})


@require_safe
@never_cache
def trial_result(request: HttpRequest, session_id: UUID, turn: int, trial_id: UUID) -> HttpResponse:
    trial = own_trial(request, session_id, turn, trial_id)
    if trial.is_pending and request.GET.get("delayed") == (next_try(trial) if trial.error else None):
        return HttpResponse(status=NOTHING_NEW)
    return render(request, "rewrites/_trial.html", {"panel": trial_panel(trial)})
