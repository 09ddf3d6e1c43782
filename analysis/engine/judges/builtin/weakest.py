"""Ranks the turns that are most worth rewriting."""

from collections.abc import Callable, Mapping, Sequence

from analysis.engine.judges.builtin.hits import Finding
from analysis.engine.scorecard import DimensionScore
from analysis.engine.text._session import Move, Reading, working_turns

MOST_WEAKEST = 3
_MISSES = (Move.CORRECTION, Move.RETRY)
_SOUND = -2.5  # in log odds of being the weakest, against a turn that shows nothing either way


def _was_restated(turn: Reading) -> bool:
    after = turn.after
    return after is not None and after.move != Move.RESEND and after.likeness >= turn.settings.reworded_likeness


# What a turn's place says of it, besides its own words. Each can only make a turn likelier to be picked.
PLACES: Mapping[str, Callable[[Reading], bool]] = {
    "opening": lambda turn: turn.move == Move.OPENING,  # everything after it builds on it
    "closing": lambda turn: turn.after is None,  # nothing after it puts it right
    "mended": lambda turn: turn.after is not None and turn.after.move in _MISSES,
    "restated": _was_restated,
    "after_a_miss": lambda turn: turn.move in _MISSES,
}


def levels_by_turn(readings: Sequence[Reading], findings: Mapping[str, Finding]) -> dict[int, dict[str, float]]:
    """For each turn that does work, its place and the level of every signal that hit it."""
    working = working_turns(readings)
    levels = {turn.number: {key: 1.0 for key, holds in PLACES.items() if holds(turn)} for turn in working}
    for key, finding in findings.items():
        for hit in finding.hits:
            levels[hit.turn.number][key] = hit.level
    return levels


def weakest_turns(
    weights: Mapping[str, float], levels: Mapping[int, Mapping[str, float]], scores: Sequence[DimensionScore]
) -> tuple[int, ...]:
    """The turns to rewrite, worst first: those that cost points, or show little while others cost."""
    costly = {number for score in scores for effect in score.signals if effect.points < 0 for number in effect.turns}
    need = {number: sum(weights.get(key, 0) * level for key, level in hits.items()) for number, hits in levels.items()}
    worth_it = [number for number in need if number in costly or (costly and need[number] > _SOUND)]
    return tuple(sorted(worth_it, key=lambda number: -need[number])[:MOST_WEAKEST])
