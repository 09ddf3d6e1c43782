"""What each reader is told about a dispute: the holder of its link, the session's owner, and staff."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.conf import settings
from ninja import Field, Schema

from analysis.disputes.models import Dispute, Reason, State
from analysis.disputes.reports import report_number
from analysis.disputes.review import case_page, obstacle_to_rejudging
from analysis.engine.scorecard import DimensionScore
from analysis.jobs import models as jobs


class DisputeProgress(Schema):
    """Holds nothing that anyone typed."""

    id: UUID
    dimension: str
    state: State
    is_being_rejudged: bool
    value: int | None = Field(None, validation_alias="score.value", description="Null for a coverage gap.")
    new_value: int | None = Field(None, validation_alias="new_score.value")
    session_score: int = Field(validation_alias="report.score")
    new_session_score: int | None = Field(None, validation_alias="new_report.score")
    created_at: datetime
    confirmed_at: datetime | None
    closed_at: datetime | None
    link_expires_at: datetime | None = Field(description="Null while the dispute is open.")
    can_score_again: bool = Field(False, description="Its report is not the current judge's, so the owner can rescore.")
    was_scored_again: bool = Field(False, validation_alias="report.was_scored_again", description="Since its report.")


class OwnDispute(DisputeProgress):
    session_id: UUID
    url: str = Field(validation_alias="get_absolute_url", description="The path of its page.")
    reason: Reason
    complaint: str
    email: str
    note: str = Field(description="What staff wrote with their decision.")
    report_number: int
    new_report_number: int | None

    @staticmethod
    def resolve_note(dispute: Dispute) -> str:
        return "" if dispute.is_live else dispute.note

    @staticmethod
    def resolve_report_number(dispute: Dispute) -> int:
        return report_number(dispute.report)

    @staticmethod
    def resolve_new_report_number(dispute: Dispute) -> int | None:
        return report_number(dispute.new_report) if dispute.new_report else None


class SentDispute(OwnDispute):
    link_went_to: Literal["email", "console"] = Field(description="The server's console when it has no mail server.")

    @staticmethod
    def resolve_link_went_to(dispute: Dispute) -> str:
        return "email" if settings.EMAIL_HOST else "console"


class JobState(Schema):
    status: jobs.Status
    error: str


class NoticeState(JobState):
    kind: str


class RedactedTurnText(Schema):
    number: int
    text: str


class DisputeCase(Schema):
    complaint: str
    email: str
    finding: DimensionScore
    turns: list[RedactedTurnText] = Field(description="As the judge saw them.")
    parts: int = Field(1, description="If `part` was given, how many there are. A long turn may run over several.")
    obstacle: str = Field(description="Why it can't be judged afresh at present. Otherwise empty.")


class QueuedDispute(DisputeProgress):
    session_id: UUID
    url: str = Field(validation_alias="get_review_url", description="The path of its page.")
    reason: Reason
    rejudging: JobState | None = None
    notices: list[NoticeState]


class ReviewedDispute(QueuedDispute):
    case: DisputeCase | None = Field(description="Null once the dispute has closed.")

    @staticmethod
    def resolve_case(dispute: Dispute, context: Mapping[str, Any] | None = None) -> DisputeCase | None:
        if not dispute.is_open:
            return None
        query = context["request"].GET if context else {}
        page = case_page(dispute, query if "part" in query else None)
        return DisputeCase(
            complaint=dispute.complaint,
            email=dispute.email,
            finding=dispute.score,
            turns=[
                RedactedTurnText(number=turn.number, text="".join(run.text for run in turn.runs)) for turn in page.turns
            ],
            parts=page.parts.count if page.parts else 1,
            obstacle=obstacle_to_rejudging(dispute),
        )
