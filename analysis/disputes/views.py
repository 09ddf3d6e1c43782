"""The pages of the session's owner, and of whoever holds a link."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts._refusals import RefusalError
from accounts.rate_limits import client_address
from analysis.disputes import actions
from analysis.disputes._judges import (
    is_superseded,
    refuse_unverified,
    why_calibration_is_fixed,
    why_dispute_cannot_succeed,
)
from analysis.disputes.access import disputes_of, linked_dispute, own_dispute, own_report_with
from analysis.disputes.forms import DisputeForm
from analysis.disputes.links import LinkRefusedError
from analysis.disputes.mailto import mailto_link
from analysis.disputes.models import LIVE_STATES
from analysis.disputes.reports import numbered_report, report_number
from analysis.sessions._strikes import carried_to
from analysis.sessions.access import own_session, own_sessions
from analysis.sessions.report_page import report_page


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest, session_id: UUID, dimension: str) -> HttpResponse:
    session, stored = own_report_with(request, session_id, dimension)
    try:
        refuse_unverified(stored)
    except RefusalError as refusal:
        messages.warning(request, str(refusal))
        return redirect("own_ai:read", session.pk)
    if request.method == "POST":
        form, status = DisputeForm(request.POST), 422
        if form.is_valid():
            try:
                client = client_address(request)
                return redirect(
                    actions.start_dispute(stored=stored, dimension=dimension, client=client, **form.cleaned_data)
                )
            except RefusalError as refusal:
                form.add_error(None, str(refusal))
                status = refusal.status
    else:
        live = disputes_of(session).filter(dimension=dimension, state__in=LIVE_STATES).first()
        if live and live.is_open:
            return redirect(live)
        typed = {name: getattr(live, name) for name in DisputeForm.base_fields} if live else {}
        form, status = DisputeForm(initial={"email": session.owner.email, **typed}), 200
    page = report_page(session, stored, as_judged=False, query={})
    panels = {panel.definition.key: panel for panel in page.dimensions}
    context = {
        "session": session,
        "panel": panels[dimension],
        "form": form,
        "mailto": mailto_link(stored, dimension),
        "is_outdated": is_superseded(stored),
        "hopeless": why_dispute_cannot_succeed(session, stored, dimension),
        "fixed_calibration": why_calibration_is_fixed(stored, dimension),
    }
    return render(request, "disputes/start.html", context, status=status)


@require_safe
@never_cache
def detail(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute = own_dispute(request, dispute_id)
    context = {"dispute": dispute, "earlier_number": report_number(dispute.report)}
    return render(request, "disputes/detail.html", context)


@require_POST
def withdraw(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute = own_dispute(request, dispute_id)
    try:
        actions.withdraw(dispute=dispute)
    except actions.DisputeRefusedError as refusal:
        messages.warning(request, str(refusal))
    else:
        messages.success(request, "The dispute was withdrawn.")
    return redirect(dispute.session)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def link(request: HttpRequest, token: str) -> HttpResponse:
    """Only the button confirms, because mail scanners open links."""
    try:
        dispute = linked_dispute(token)
    except LinkRefusedError as refusal:
        return render(request, "disputes/link_refused.html", {"reason": str(refusal)}, status=refusal.status)
    context = {"dispute": dispute, "is_owner": own_sessions(request).filter(pk=dispute.session_id).exists()}
    if request.method != "POST":
        return render(request, "disputes/link.html", context)
    try:
        actions.confirm(dispute=dispute)
    except LinkRefusedError as refusal:
        return render(request, "disputes/link.html", {**context, "refusal": str(refusal)}, status=refusal.status)
    return redirect("disputes:link", token)


@require_safe
@never_cache
def report(request: HttpRequest, session_id: UUID, number: int) -> HttpResponse:
    session = own_session(request, session_id)
    numbered = numbered_report(session, number)
    if numbered.is_current:
        return redirect(session)
    page = report_page(session, numbered.stored, as_judged=request.GET.get("view") == "judge", query=request.GET)
    context = {"session": session, "page": page, "number": number, "carried_disputes": carried_to(numbered.stored)}
    return render(request, "disputes/earlier_report.html", context)
