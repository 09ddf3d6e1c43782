"""The turns to offer, at a cost that a page can bear however long the session is."""

from collections.abc import Mapping, Sequence
from typing import Any

from analysis.engine.redaction import redact_turn
from analysis.engine.rewriting._offering import turns_to_offer
from analysis.engine.rewriting.blanks import BLANK
from analysis.engine.rewriting.reading import numbers_around, read_near
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS, Weakness, weak_turns
from analysis.engine.scorecard import Report
from analysis.engine.session import Kind, Session, Turn

_MOST_READ = 12_000  # characters, for all the turns together
_LEAST_COUNTED = 100  # the shortest turn takes about as long to read as one of this length
_LONGEST_CHORE = 200
_UNREAD = Turn(text="…")


def likely_turns_to_offer(
    kind: Kind, turns: Sequence[Mapping[str, Any]], report: Report, *, by_model: bool
) -> dict[int, list[Weakness]]:
    """Only a turn that the report leaves in doubt is read. One that would take too much reading is offered unread."""
    weak, room = weak_turns(report), _MOST_READ
    to_read: dict[int, range] = {}
    for number, weaknesses in weak.items():
        if _is_surely_offered(turns[number - 1]["text"], weaknesses) or (by_model and _is_work(kind, turns, number)):
            continue
        near = numbers_around(number, len(turns))
        if (size := sum(max(len(turns[at - 1]["text"]), _LEAST_COUNTED) for at in near)) <= room:
            to_read[number], room = near, room - size
    if not to_read:
        return weak
    read = {at: Turn.model_validate(turns[at - 1]) for near in to_read.values() for at in near}
    session = Session.model_construct(
        source="", kind=kind, turns=[read.get(at + 1, _UNREAD) for at in range(len(turns))]
    )
    helped = turns_to_offer(session, _citing_only(to_read, report), by_model=by_model)
    return {number: weaknesses for number, weaknesses in weak.items() if number in helped or number not in to_read}


def _is_surely_offered(text: str, weaknesses: Sequence[Weakness]) -> bool:
    """A better turn with new words makes an outline. The built-in judge gives no other kind."""
    if len(text) > MAX_TURN_CHARACTERS:
        return True  # it is listed, to say why it can't be rewritten
    mended = next((weakness for weakness in weaknesses if weakness.better), None)
    if mended is None or mended.better is None:
        return False
    words = " ".join(text.split())
    return bool(mended.finding) or any(" ".join(piece.split()) not in words for piece in BLANK.split(mended.better))


def _is_work(kind: Kind, turns: Sequence[Mapping[str, Any]], number: int) -> bool:
    """A model can mend anything but a chore. That is short, and the turn before is enough to tell it by."""
    if len(turns[number - 1]["text"]) > _LONGEST_CHORE:
        return True
    near = [
        redact_turn(at, Turn(text=turns[at - 1]["text"][:_LONGEST_CHORE]))
        for at in range(max(1, number - 1), number + 1)
    ]
    return not read_near(kind, near, number)[0].is_chore


def _citing_only(numbers: Mapping[int, object], report: Report) -> Report:
    dimensions = tuple(
        score.model_copy(update={"evidence_refs": tuple(it for it in score.evidence_refs if it.turn in numbers)})
        for score in report.dimensions
    )
    return report.model_copy(update={"dimensions": dimensions})
