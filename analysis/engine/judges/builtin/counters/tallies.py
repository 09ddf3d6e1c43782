"""What several counters share."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from operator import attrgetter
from typing import TypeVar, cast

from analysis.engine.signals import Span, Tally
from analysis.engine.text._sentences import BOUNDS, Sentence, joint_terms
from analysis.engine.text._session import Reading

CHECKS = ("tests", "sources", "challenge", "checked")

_Count = TypeVar("_Count")


def once_a_turn(count: Callable[[Reading], _Count]) -> Callable[[Reading], _Count]:
    """For a count that other counters ask for too."""

    @wraps(count)
    def remembered(turn: Reading) -> _Count:
        if count not in turn.counted:
            turn.counted[count] = count(turn)
        return cast(_Count, turn.counted[count])

    return remembered


def count_cues(turn: Reading, cues: Sequence[str], least_substance: float = 0, within: str = "any") -> Tally | None:
    """Distinct listed phrases, in sentences that are about something."""
    if turn.cues.isdisjoint(cues):
        return None
    sentences = turn.asks if within == "asks" else turn.sentences
    found = {
        turn.text[span.start : span.end].casefold(): span
        for sentence in reversed(sentences)
        if sentence.substance >= least_substance and not (within == "non_questions" and "question" in sentence.cues)
        for cue in cues
        if cue in sentence.cues
        for span in sentence.cues[cue]
    }
    return tally_spans({span.start: span for span in sorted(found.values())}.values())


def tally_spans(spans: Iterable[Span]) -> Tally | None:
    listed = list(spans)
    return Tally(len(listed), listed[0]) if listed else None


def tally_turn(turn: Reading, amount: float) -> Tally | None:
    return Tally(float(amount), turn.gist) if amount > 0 else None


def tally_terms(sentences: Iterable[Sentence]) -> Tally | None:
    listed = list(sentences)
    terms = joint_terms(listed)
    return Tally(sum(terms.values()), max(listed, key=attrgetter("substance")).span) if terms else None


@once_a_turn
def particulars(turn: Reading) -> float:
    """Substance, with what pins a task down counted again, and loose remarks counted at half."""
    loose = sum(sentence.substance for sentence in turn.sentences if not sentence.is_grounded) if turn.has_ask else 0
    pins = turn.specifics + len(turn.cues.intersection(("audience", *BOUNDS)))
    return turn.substance - min(loose, turn.substance) / 2 + pins
