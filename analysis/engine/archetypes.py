"""Cheap heuristics on a session's shape, which narrow down the archetypes that a judge may choose from."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind
from analysis.engine.signals import Signal, Span, Tally
from analysis.engine.text._folding import long_word_stems
from analysis.engine.text._splitting import both_ends

_GLANCE = 400  # characters from each end of a turn
_GLANCE_AT_OPENING = 1_000
_STRUCTURE = re.compile(r"^(?:[-*•#]|\d{1,2}[.)、])|[:：]$", re.MULTILINE)


class _Shapes(Frozen):
    baseline: tuple[str, ...]
    most_candidates: int
    shapes: tuple[Signal, ...]
    short_turn_characters: int
    opening_characters_per_mark: int


class _Glance(NamedTuple):
    text: str
    is_opening: bool
    changes_subject: bool
    table: _Shapes

    def whole(self, amount: float) -> Tally:
        return Tally(amount, Span(0, len(self.text)))


def _opening_structure(turn: _Glance) -> Tally:
    length = len(turn.text.encode()) / turn.table.opening_characters_per_mark
    return turn.whole(len(_STRUCTURE.findall(turn.text)) + length if turn.is_opening else 0)


_COUNTERS: Mapping[str, Callable[[_Glance], Tally]] = {
    "opening_structure": _opening_structure,
    "short_pass": lambda turn: turn.whole(not turn.is_opening and len(turn.text) <= turn.table.short_turn_characters),
    "change_of_subject": lambda turn: turn.whole(turn.changes_subject),
}


def archetype_candidates(rubric: Rubric, kind: Kind, turns: Sequence[RedactedTurn]) -> tuple[str, ...]:
    """Three to five keys: those that the shape suggests, the likeliest first, and then the baseline."""
    table = _load_shapes(rubric.folder)
    scores = dict.fromkeys((shape.key for shape in table.shapes), 0.0)
    before: set[tuple[str, str]] = set()
    for position, turn in enumerate(turns):
        text = both_ends(turn.text, _GLANCE if position else _GLANCE_AT_OPENING, "\n")
        # An agent's turns share a project even when they share no words.
        subject = long_word_stems(text) if kind == "chat" else set()
        changes_subject = position > 0 and bool(subject) and subject.isdisjoint(before)
        glance = _Glance(text, position == 0, changes_subject, table)
        for shape in table.shapes:
            if tally := shape.tally(text, glance, _COUNTERS):
                scores[shape.key] += shape.score(tally.amount)
        before = subject
    suggested = sorted((key for key in scores if scores[key]), key=lambda key: -scores[key])
    return (*suggested[: table.most_candidates - len(table.baseline)], *table.baseline)


@cache
def _load_shapes(folder: Path) -> _Shapes:
    return _Shapes.model_validate(read_bundled_yaml(folder / "archetypes.yaml"))
