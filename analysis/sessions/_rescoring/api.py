from uuid import UUID

from django.http import HttpRequest
from ninja import Router, Status

from accounts.api_auth import REFUSALS, LimitRefusal
from accounts.uploads import count_uploads
from accounts.users import signed_in_user
from analysis.sessions import _admission
from analysis.sessions._rescoring import actions
from analysis.sessions._rescoring.schemas import Agreement, Rescoring, SessionRescoring
from analysis.sessions._rescoring.standing import history_standing, session_standing
from analysis.sessions._shown_judge import Conflict, JudgeHeader
from analysis.sessions.access import own_session

router = Router(tags=["rescoring"])

_REFUSALS = {frozenset({409}): Conflict, frozenset({429}): LimitRefusal, **REFUSALS}


@router.get("/rescore", response={200: Rescoring, **REFUSALS})
def get_history_rescore(request: HttpRequest) -> Rescoring:
    """What can be scored again in your history, what that would cost, and how far it has come."""
    return history_standing(signed_in_user(request))


@router.post("/rescore", response={202: Rescoring, **_REFUSALS})
def rescore_history(request: HttpRequest, agreement: Agreement) -> Status[Rescoring]:
    """Score your history again with the current judge. Safe to send twice. Poll until `in_line` is 0."""
    owner = signed_in_user(request)
    actions.rescore_history(owner=owner, shown_judge=agreement.judge, change_judge=agreement.change_judge)
    _admission.advance(owner.pk)
    return Status(202, history_standing(owner))


@router.delete("/rescore", response={200: Rescoring, **REFUSALS})
def withdraw_history_rescore(request: HttpRequest) -> Rescoring:
    """Stop every rescore that no worker has begun."""
    owner = signed_in_user(request)
    actions.withdraw(owner=owner)
    _admission.advance(owner.pk)
    return history_standing(owner)


@router.get("/{uuid:session_id}/rescore", response={200: SessionRescoring, **REFUSALS})
def get_session_rescore(request: HttpRequest, session_id: UUID) -> SessionRescoring:
    return session_standing(own_session(request, session_id))


@router.post("/{uuid:session_id}/rescore", response={202: SessionRescoring, **_REFUSALS})
def rescore_session(
    request: HttpRequest, session_id: UUID, change_judge: bool = False, judge: JudgeHeader = None
) -> Status[SessionRescoring]:
    """Score it again with the current judge. Safe to send twice. Poll until `in_line` is 0."""
    session = own_session(request, session_id)
    count_uploads(request)
    actions.rescore_session(session=session, shown_judge=judge, change_judge=change_judge)
    _admission.advance(session.owner_id)
    return Status(202, session_standing(session))


@router.delete("/{uuid:session_id}/rescore", response={200: SessionRescoring, **REFUSALS})
def withdraw_session_rescore(request: HttpRequest, session_id: UUID) -> SessionRescoring:
    session = own_session(request, session_id)
    actions.withdraw(owner=session.owner, session=session)
    _admission.advance(session.owner_id)
    return session_standing(session)
