"""Cheap heuristics on a session's shape, which narrow down the archetypes that a judge may choose from."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind
from analysis.engine.signals import Signal
from analysis.engine.text._folding import stem
from analysis.engine.text._splitting import both_ends

_READ_CHARACTERS = 400  # from each end of a turn
_READ_IN_OPENING = 1_000
_LONG_WORD = re.compile(r"[^\W\d\u3400-\u9fff\uac00-\ud7a3]{5,}")
_SYLLABLE_PAIR = re.compile(r"(?=([\u3400-\u9fff\uac00-\ud7a3]{2}))")
_STRUCTURE = re.compile(r"^(?:[-*•#]|\d{1,2}[.)、])|[:：]$", re.MULTILINE)


class _Shapes(Frozen):
    baseline: tuple[str, ...]
    most_candidates: int
    shapes: tuple[Signal, ...]
    short_turn_characters: int
    opening_characters_per_mark: int


def archetype_candidates(rubric: Rubric, kind: Kind, turns: Sequence[RedactedTurn]) -> tuple[str, ...]:
    """Three to five keys: those that the shape suggests, the likeliest first, and then the baseline."""
    table = _load_shapes(rubric.folder)
    scores = dict.fromkeys((shape.key for shape in table.shapes), 0.0)
    before: set[str] = set()
    for position, turn in enumerate(turns):
        text = both_ends(turn.text, _READ_CHARACTERS if position else _READ_IN_OPENING, "\n")
        lowered = text.lower()
        # An agent's turns share a project even when they share no words.
        subject = _subject(lowered) if kind == "chat" else set()
        length = len(text.encode()) / table.opening_characters_per_mark
        counts = {
            "opening_structure": 0 if position else len(_STRUCTURE.findall(text)) + length,
            "short_pass": position > 0 and len(text) <= table.short_turn_characters,
            "change_of_subject": position > 0 and bool(subject) and subject.isdisjoint(before),
        }
        for shape in table.shapes:
            amount = (
                len(_in_lower_case(shape.pattern).findall(lowered)) if shape.pattern else counts[str(shape.counter)]
            )
            if amount:
                scores[shape.key] += shape.score(amount)
        before = subject
    suggested = sorted((key for key in scores if scores[key]), key=lambda key: -scores[key])
    return (*suggested[: table.most_candidates - len(table.baseline)], *table.baseline)


def _subject(lowered: str) -> set[str]:
    """The stem of each longer word, and each pair of characters in a script without spaces."""
    stems = set(map(stem, _LONG_WORD.findall(lowered)))
    return stems if lowered.isascii() else stems.union(_SYLLABLE_PAIR.findall(lowered))


@cache
def _in_lower_case(pattern: re.Pattern[str]) -> re.Pattern[str]:
    """A shape's pattern, which is written in lower case, without the flag that ignores case and doubles its time."""
    return re.compile(pattern.pattern.removeprefix("(?i)"))


@cache
def _load_shapes(folder: Path) -> _Shapes:
    return _Shapes.model_validate(read_bundled_yaml(folder / "archetypes.yaml"))
