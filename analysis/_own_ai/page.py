"""What the page says beside the brief: what an answer would change, and why the last one was not taken."""

from dataclasses import dataclass

from analysis._own_ai.actions import StrayAnswerError
from analysis.engine.judges._own_ai import FaultyAnswerError
from analysis.sessions._admission import PENDING
from analysis.sessions.models import PromptSession, Rescore
from analysis.sharing.access import share_of


@dataclass(frozen=True)
class ReadingPage:
    is_repeat: bool
    consequences: list[str]
    refusal: str
    faulty: FaultyAnswerError | None
    meant_for: PromptSession | None


def reading_page(session: PromptSession, refusal: Exception | None) -> ReadingPage:
    return ReadingPage(
        is_repeat=bool(session.current_report and session.current_report.scorer.is_own_ai),
        consequences=_consequences(session),
        refusal=str(refusal or ""),
        faulty=refusal if isinstance(refusal, FaultyAnswerError) else None,
        meant_for=refusal.session if isinstance(refusal, StrayAnswerError) else None,
    )


def _consequences(session: PromptSession) -> list[str]:
    is_in_line = session.is_pending or Rescore.objects.filter(pk=session.pk, status__in=PENDING).exists()
    is_disputed = session.disputes.filter(closed_at=None).exists()
    said = {
        "Your present report stays readable.": session.current_report is not None,
        "Your shared card will show the new score, marked as not verified.": share_of(session) is not None,
        "Your dispute will be about the earlier report, which staff can no longer change.": is_disputed,
        "This session is waiting for the site’s judge, and your answer will call that off.": is_in_line,
        "This conversation has a later version, which this brief doesn’t cover.": session.replaced_by_id is not None,
    }
    return [sentence for sentence, applies in said.items() if applies]
