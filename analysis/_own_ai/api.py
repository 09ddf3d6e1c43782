from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema, Status

from accounts.api_auth import REFUSALS, LimitRefusal, Refusal
from analysis._own_ai import actions
from analysis.engine.errors import UnscorableError
from analysis.engine.judges._own_ai import AnswerError, AnswerTooLongError, FaultyAnswerError, WrittenBrief
from analysis.sessions.access import own_session
from analysis.sessions.api import ScoredSession, SessionSummary

router = Router(tags=["own AI"])


class Brief(Schema):
    text: str = Field(description="Give this to your AI as it is. It holds the session's redacted turns.")
    code: str = Field(description="Names the brief. The answer repeats it.")
    notice: str = Field(description="What was cut to fit a chat box. Otherwise empty.")


class Answer(Schema):
    answer: str = Field(description="The AI's reply as text. Prose or a code fence around the JSON is fine.")


class UnusableAnswer(Refusal):
    faults: list[str] = Field([], description="What the AI must mend. Empty if asking it again would not help.")
    repair: str = Field("", description="The message to give back to the AI. Empty if there are no faults.")
    is_cut_off: bool = False


class StrayAnswer(Refusal):
    session: SessionSummary | None = Field(description="The session that it answers, if that is one of yours.")


@router.get("/{uuid:session_id}/brief", response={200: Brief, 429: LimitRefusal, **REFUSALS})
def get_brief(request: HttpRequest, session_id: UUID) -> WrittenBrief:
    """What your own AI needs to judge this session."""
    return actions.brief_for(own_session(request, session_id))


@router.post(
    "/{uuid:session_id}/answer",
    response={201: ScoredSession, 409: StrayAnswer, 413: Refusal, 429: LimitRefusal, **REFUSALS, 422: UnusableAnswer},
)
def post_answer(request: HttpRequest, session_id: UUID, body: Answer) -> Status[object]:
    """Make a new report from your AI's answer to the brief. It spends no quota, and is safe to send twice."""
    session = own_session(request, session_id)
    try:
        actions.take_answer(session, body.answer)
    except actions.StrayAnswerError as stray:
        return Status(409, {"detail": str(stray), "session": stray.session})
    except AnswerTooLongError as error:
        return Status(413, {"detail": str(error)})
    except FaultyAnswerError as error:
        mending = {"faults": error.faults, "repair": error.repair, "is_cut_off": error.is_cut_off}
        return Status(422, {"detail": "That answer can't be used yet. Give `repair` to your AI.", **mending})
    except (AnswerError, UnscorableError) as error:
        return Status(422, {"detail": str(error)})
    return Status(201, session)
