from datetime import datetime
from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema, Status

from accounts.api_auth import REFUSALS, LimitRefusal
from analysis.engine.frozen import Frozen
from analysis.engine.rewriting.result import Comparison, Rewritten
from analysis.engine.rewriting.weak_turns import Weakness
from analysis.jobs import models as jobs
from analysis.rewrites import actions
from analysis.rewrites.access import own_rewrite, own_trial
from analysis.rewrites.models import Rewrite, Trial
from analysis.rewrites.offers import offered_kind, offers
from analysis.sessions._shown_judge import Conflict, JudgeHeader
from analysis.sessions.access import own_session
from analysis.sessions.consent import offered_judge

router = Router(tags=["rewrites"])

REWRITES = "/sessions/{uuid:session_id}/rewrites"


class RewriteRequest(Frozen):
    turn: int
    afresh: bool = Field(False, description="Write it again, though it is done.")


class TrialRequest(Frozen):
    text: str


class WeakTurn(Schema):
    turn: int
    weaknesses: list[Weakness]
    is_too_long: bool
    status: jobs.Status | None = Field(None, validation_alias="rewrite.status", description="Null until asked for.")


class RewriteOffer(Schema):
    is_premium: bool
    kind: Literal["rewrite", "outline"]
    judge: str = Field(description="Who would read the turns.")
    turns: list[WeakTurn]


class RewriteJob(Schema):
    turn: int
    status: jobs.Status
    error: str
    url: str = Field(validation_alias="get_absolute_url", description="The path of its page.")
    created_at: datetime
    result: Rewritten | None


class TrialJob(Schema):
    id: UUID
    status: jobs.Status
    error: str
    text: str
    created_at: datetime
    result: Comparison | None


@router.get(REWRITES, response={200: RewriteOffer, **REFUSALS})
def list_weak_turns(request: HttpRequest, session_id: UUID) -> dict[str, object]:
    """The turns that are cited as a weakness and can be mended, the weakest first. Any plan may ask."""
    session = own_session(request, session_id)
    return {
        "is_premium": session.owner.is_premium,
        "kind": offered_kind(),
        "judge": offered_judge(),
        "turns": offers(session),
    }


@router.post(REWRITES, response={202: RewriteJob, 409: Conflict, 429: LimitRefusal, **REFUSALS})
def request_rewrite(
    request: HttpRequest, session_id: UUID, asked: RewriteRequest, judge: JudgeHeader = None
) -> Status[Rewrite]:
    """Premium. Queue a rewrite, or try a failed one again. Poll it until `status` is `done` or `failed`."""
    session = own_session(request, session_id)
    rewrite = actions.request_rewrite(session=session, turn=asked.turn, afresh=asked.afresh, shown_judge=judge)
    return Status(202, rewrite)


@router.get(REWRITES + "/{int:turn}", response={200: RewriteJob, **REFUSALS})
def get_rewrite(request: HttpRequest, session_id: UUID, turn: int) -> Rewrite:
    return own_rewrite(request, session_id, turn)


@router.post(REWRITES + "/{int:turn}/trials", response={202: TrialJob, 409: Conflict, 429: LimitRefusal, **REFUSALS})
def request_trial(
    request: HttpRequest, session_id: UUID, turn: int, asked: TrialRequest, judge: JudgeHeader = None
) -> Status[Trial]:
    """Premium. Score the session with this text in the turn's place. The report doesn't change."""
    rewrite = own_rewrite(request, session_id, turn)
    return Status(202, actions.request_trial(rewrite=rewrite, text=asked.text, shown_judge=judge))


@router.get(REWRITES + "/{int:turn}/trials/{uuid:trial_id}", response={200: TrialJob, **REFUSALS})
def get_trial(request: HttpRequest, session_id: UUID, turn: int, trial_id: UUID) -> Trial:
    return own_trial(request, session_id, turn, trial_id)
