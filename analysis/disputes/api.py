from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema, Status
from ninja.errors import HttpError
from ninja.pagination import paginate
from pydantic import BaseModel

from accounts.api_auth import REFUSALS, LimitRefusal, Refusal
from accounts.rate_limits import client_address
from analysis.disputes import access, actions
from analysis.disputes._judges import refuse_unverified
from analysis.disputes.forms import DecisionForm, DisputeForm
from analysis.disputes.mailto import mailto_link
from analysis.disputes.models import Dispute, Reason
from analysis.disputes.reports import NumberedReport, numbered_report, numbered_reports
from analysis.disputes.schemas import DisputeProgress, OwnDispute, QueuedDispute, ReviewedDispute, SentDispute
from analysis.engine.scorecard import Report
from analysis.sessions._findings import JSON, findings_of, json_with_hidden_spans
from analysis.sessions._strikes import CarriedDispute, carried_to
from analysis.sessions.access import own_session

router = Router(tags=["disputes"])

WRITE_REFUSALS = {frozenset({409}): Refusal, **REFUSALS}
LINK_ANSWERS = {200: DisputeProgress, 404: Refusal, 410: Refusal}


class NewDispute(BaseModel, extra="forbid"):
    dimension: str
    reason: Reason
    complaint: str = Field("", description="Needed when the reason is `other`.")
    email: str


class Upholding(BaseModel, extra="forbid"):
    note: str = Field("", description="Shown to the session's owner.")


class FreshJudging(Upholding):
    faulty: list[int] = Field([], description="Places in the finding's `evidence_refs`, counted from 1.")


class Mailto(Schema):
    mailto: str | None = Field(description="Null if the operator has given no address.")


class KeptReport(Schema):
    number: int
    is_current: bool
    created_at: datetime = Field(validation_alias="stored.created_at")
    scored_by: str = Field("", validation_alias="stored.scorer.title")
    report: Report
    carried_disputes: list[CarriedDispute] = []

    @staticmethod
    def resolve_report(kept: NumberedReport) -> Report:
        return findings_of(kept.stored)

    @staticmethod
    def resolve_carried_disputes(kept: NumberedReport) -> list[CarriedDispute]:
        return carried_to(kept.stored)


@router.get("/sessions/{uuid:session_id}/dimensions/{dimension}/mailto", response={200: Mailto, **WRITE_REFUSALS})
def get_mailto(request: HttpRequest, session_id: UUID, dimension: str) -> Mailto:
    """A prefilled message to the operator. It opens no dispute."""
    _, stored = access.own_report_with(request, session_id, dimension)
    refuse_unverified(stored)
    return Mailto(mailto=mailto_link(stored, dimension))


@router.post(
    "/sessions/{uuid:session_id}/disputes",
    response={201: SentDispute, 429: LimitRefusal, 503: Refusal, **WRITE_REFUSALS},
)
def start_dispute(request: HttpRequest, session_id: UUID, new: NewDispute) -> Status[Dispute]:
    """Mail a link that confirms the dispute. Staff see nothing until it is used."""
    stored = own_session(request, session_id).current_report
    if stored is None:
        raise HttpError(409, "This session has no report to dispute yet.")
    if new.dimension not in (keys := [score.dimension for score in findings_of(stored).dimensions]):
        raise HttpError(422, f"dimension: Choose one of {', '.join(keys)}.")
    typed, client = _cleaned(DisputeForm(new.model_dump())), client_address(request)
    return Status(201, actions.start_dispute(stored=stored, dimension=new.dimension, client=client, **typed))


@router.get("/sessions/{uuid:session_id}/disputes", response={200: list[OwnDispute], **REFUSALS})
def list_disputes(request: HttpRequest, session_id: UUID) -> QuerySet[Dispute]:
    return access.disputes_of(own_session(request, session_id))


@router.get("/sessions/{uuid:session_id}/reports", response={200: list[KeptReport], **REFUSALS})
def list_reports(request: HttpRequest, session_id: UUID) -> HttpResponse:
    """Every report that the session has had, oldest first."""
    reports = map(_as_json, numbered_reports(own_session(request, session_id)))
    return HttpResponse(f"[{', '.join(reports)}]", content_type=JSON)


@router.get("/sessions/{uuid:session_id}/reports/{int:number}", response={200: KeptReport, **REFUSALS})
def get_report(request: HttpRequest, session_id: UUID, number: int) -> HttpResponse:
    return HttpResponse(_as_json(numbered_report(own_session(request, session_id), number)), content_type=JSON)


@router.get("/disputes/{uuid:dispute_id}", response={200: OwnDispute, **REFUSALS})
def get_dispute(request: HttpRequest, dispute_id: UUID) -> Dispute:
    return access.own_dispute(request, dispute_id)


@router.post("/disputes/{uuid:dispute_id}/withdraw", response={204: None, **WRITE_REFUSALS})
def withdraw_dispute(request: HttpRequest, dispute_id: UUID) -> Status[None]:
    actions.withdraw(dispute=access.own_dispute(request, dispute_id))
    return Status(204, None)


@router.get("/disputes/link/{token}", auth=None, response=LINK_ANSWERS)
def follow_dispute(request: HttpRequest, token: str) -> Dispute:
    """`token` is the last part of the emailed link. This confirms nothing."""
    return access.linked_dispute(token)


@router.post("/disputes/link/{token}/confirm", auth=None, response=LINK_ANSWERS)
def confirm_dispute(request: HttpRequest, token: str) -> Dispute:
    """Open the dispute, and let staff read its session. It works once."""
    dispute = access.linked_dispute(token)
    actions.confirm(dispute=dispute)
    return dispute


@router.get("/staff/disputes", response={200: list[QueuedDispute], **REFUSALS})
@paginate
def list_queue(request: HttpRequest, show: Literal["waiting", "closed"] = "waiting") -> QuerySet[Dispute]:
    return access.closed_disputes(request) if show == "closed" else access.waiting_disputes(request)


@router.get("/staff/disputes/{uuid:dispute_id}", response={200: ReviewedDispute, **REFUSALS})
def review_dispute(request: HttpRequest, dispute_id: UUID, part: int | None = None) -> Dispute:
    """With `part`, from 1, `case.turns` holds only that part of a long session."""
    return access.confirmed_dispute(request, dispute_id)


@router.post("/staff/disputes/{uuid:dispute_id}/uphold", response={200: QueuedDispute, **WRITE_REFUSALS})
def uphold_score(request: HttpRequest, dispute_id: UUID, decision: Upholding) -> Dispute:
    dispute = access.confirmed_dispute(request, dispute_id)
    note = _cleaned(DecisionForm(dispute, decision.model_dump()))["note"]
    actions.uphold(dispute=dispute, staff=access.staff_member(request), note=note)
    return dispute


@router.post("/staff/disputes/{uuid:dispute_id}/rejudge", response={202: QueuedDispute, **WRITE_REFUSALS})
def judge_afresh(request: HttpRequest, dispute_id: UUID, decision: FreshJudging) -> Status[Dispute]:
    """Poll the dispute until it closes or `rejudging.status` is `failed`. After a failure, post here again."""
    dispute = access.confirmed_dispute(request, dispute_id)
    typed = _cleaned(DecisionForm(dispute, decision.model_dump()))
    actions.ask_for_rejudging(dispute=dispute, staff=access.staff_member(request), **typed)
    return Status(202, dispute)


@router.post("/staff/disputes/{uuid:dispute_id}/resend", response={202: QueuedDispute, **WRITE_REFUSALS})
def resend_mail(request: HttpRequest, dispute_id: UUID) -> Status[Dispute]:
    """Try again each mail about this dispute that failed."""
    dispute = access.confirmed_dispute(request, dispute_id)
    actions.resend_failed_mail(dispute=dispute)
    return Status(202, dispute)


def _as_json(kept: NumberedReport) -> str:
    return json_with_hidden_spans(KeptReport.from_orm(kept), kept.stored)


def _cleaned(form: Form) -> dict[str, Any]:
    for name, faults in form.errors.items():
        raise HttpError(422, f"{name}: {faults[0]}")
    return form.cleaned_data
