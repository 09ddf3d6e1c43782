from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import user_passes_test
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import User
from analysis.disputes import actions
from analysis.disputes.access import closed_disputes, confirmed_dispute, staff_member, waiting_disputes
from analysis.disputes.forms import DecisionForm
from analysis.disputes.models import Dispute
from analysis.disputes.review import case_page, obstacle_to_rejudging
from analysis.jobs.models import Status
from analysis.sessions._next_try import next_try

DISPUTES_PER_PAGE = 50

# Staff come here from a mail, perhaps in a browser that knows them only as a guest. access.py decides who is let in.
_sign_in_first = user_passes_test(lambda user: isinstance(user, User) and not user.is_guest)


@require_safe
@never_cache
@_sign_in_first
def queue(request: HttpRequest) -> HttpResponse:
    closed = request.GET.get("show") == "closed"
    disputes = closed_disputes(request) if closed else waiting_disputes(request)
    page = Paginator(disputes, DISPUTES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "disputes/queue.html", {"page": page, "closed": closed})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@_sign_in_first
def review(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute = confirmed_dispute(request, dispute_id)
    if request.method != "POST":
        return _review_page(request, dispute, DecisionForm(dispute, initial=_last_decision(dispute)))
    form = DecisionForm(dispute, request.POST)
    if not form.is_valid():
        return _review_page(request, dispute, form, status=422)
    try:
        _decide(request, dispute, form)
    except actions.DisputeRefusedError as refusal:
        form.add_error(None, str(refusal))
        return _review_page(request, confirmed_dispute(request, dispute_id), form, status=409)
    return redirect(dispute.get_review_url())


@require_safe
@never_cache
@_sign_in_first
def progress(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute = confirmed_dispute(request, dispute_id)
    is_as_shown = dispute.is_being_rejudged and next_try(dispute.rejudging) == request.GET.get("next_try", "")
    return HttpResponse(status=204) if is_as_shown else HttpResponseClientRefresh()


@require_POST
@_sign_in_first
def resend(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute = confirmed_dispute(request, dispute_id)
    try:
        actions.resend_failed_mail(dispute=dispute)
    except actions.DisputeRefusedError as refusal:
        messages.warning(request, str(refusal))
    else:
        messages.success(request, "The mail is being sent again.")
    return redirect(dispute.get_review_url())


def _decide(request: HttpRequest, dispute: Dispute, form: DecisionForm) -> None:
    match request.POST.get("decision"):
        case "uphold":
            actions.uphold(dispute=dispute, staff=staff_member(request), note=form.cleaned_data["note"])
        case "rejudge":
            actions.ask_for_rejudging(dispute=dispute, staff=staff_member(request), **form.cleaned_data)
        case _:
            raise actions.DisputeRefusedError("Either uphold the score or have it judged afresh.")


def _last_decision(dispute: Dispute) -> dict[str, object]:
    """After a failed rejudging, the form stands as it was sent."""
    faulty = dispute.rejudging.faulty if hasattr(dispute, "rejudging") else ()
    citations = enumerate(dispute.score.evidence_refs, start=1)
    return {"note": dispute.note, "faulty": [str(position) for position, cited in citations if cited in faulty]}


def _review_page(request: HttpRequest, dispute: Dispute, form: DecisionForm, status: int = 200) -> HttpResponse:
    unsent = [notice for notice in dispute.notices.all() if notice.status == Status.FAILED]
    context: dict[str, object] = {"dispute": dispute, "form": form, "unsent": unsent}
    if dispute.is_open:
        context |= {"page": case_page(dispute, request.GET), "obstacle": obstacle_to_rejudging(dispute)}
    return render(request, "disputes/review.html", context, status=status)
