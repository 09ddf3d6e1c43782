"""Which of the turns that a report cites are worth offering."""

from collections.abc import Sequence

from analysis.engine.redaction import redact_turn
from analysis.engine.rewriting._answering import answer_report
from analysis.engine.rewriting.reading import numbers_around, read_near
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS, Weakness, weak_turns
from analysis.engine.scorecard import Report
from analysis.engine.session import Session


def turns_to_offer(session: Session, report: Report, *, by_model: bool) -> dict[int, list[Weakness]]:
    """An outline must change something. A model can mend more, but has nothing to add to a chore either."""
    return {
        number: weaknesses
        for number, weaknesses in weak_turns(report).items()
        if _can_be_helped(session, number, weaknesses, by_model=by_model)
    }


def _can_be_helped(session: Session, number: int, weaknesses: Sequence[Weakness], *, by_model: bool) -> bool:
    if len(session.turns[number - 1].text) > MAX_TURN_CHARACTERS:
        return True  # it is listed, to say why it can't be rewritten
    near = [redact_turn(at, session.turns[at - 1]) for at in numbers_around(number, len(session.turns))]
    reading, later = read_near(session.kind, near, number)
    return (by_model and not reading.is_chore) or bool(answer_report(reading, later, weaknesses).changes)
