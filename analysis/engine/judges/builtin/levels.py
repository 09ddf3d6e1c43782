"""What moves a dimension's value: how strongly each signal and estimate shows over the session."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from analysis.engine.judges.builtin.hits import SignalHits, can_earn, signals_for
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import Estimate, load_settings
from analysis.engine.judges.builtin.turn_model import quality


class Level(NamedTuple):
    label: str
    level: float  # from 0 to 1
    turns: tuple[int, ...]  # in which a signal was counted; none for an estimate, which reads them all


class Counted(NamedTuple):
    """The turns that the values rest on, and the signals in them."""

    turns: Sequence[JudgedTurn]
    signals: Mapping[str, SignalHits]


def without_chores(turns: Sequence[JudgedTurn], signals: Mapping[str, SignalHits]) -> Counted:
    """A chore such as "commit" needs no detail, so after the opening it neither earns nor costs."""
    working = [turn for turn in turns if turn.reading.is_work] or turns
    chores = {turn.number: turn.reading.weight for turn in working[1:] if turn.move == "routine" and _is_slight(turn)}
    if not chores:
        return Counted(working, signals)
    left = {
        key: SignalHits(
            found.signal,
            [hit for hit in found.hits if hit.turn.number not in chores],
            found.chances - (found.signal.over != "opening") * sum(chores.values()),
        )
        for key, found in signals.items()
    }
    return Counted([turn for turn in working if turn.number not in chores], left)


def _is_slight(turn: JudgedTurn) -> bool:
    return not (turn.reading.has_padding or turn.reading.material or turn.reading.has("tests", "skips_check"))


def find_levels(
    dimension: str,
    session: Counted,
    grader_turns: Collection[int],
    struck: Collection[tuple[int, str]] = (),
) -> dict[str, Level]:
    """By key. `struck` holds turns, each with the effect that a dispute found it not to have."""
    settings, levels = load_settings(), {}
    for key, found in signals_for(dimension, session.signals).items():
        if struck:
            hits = [hit for hit in found.hits if (hit.turn.number, found.signal.effect) not in struck]
            found = SignalHits(found.signal, hits, found.chances)
        levels[key] = Level(found.signal.label, found.level, found.turns)
    counted = session.turns[settings.dimensions[dimension].follow_ups_only :]
    shown = {
        "weakness": [turn for turn in counted if (turn.number, "weakness") not in struck],
        "strength": [
            turn for turn in counted if (turn.number, "strength") not in struck and can_earn(turn.reading, grader_turns)
        ],
    }
    weight = sum(turn.reading.weight for turn in counted)
    for estimate in settings.estimates:
        if counted and dimension in estimate.priors:
            levels[estimate.key] = Level(
                estimate.label, _pooled(estimate, dimension, shown[estimate.effect], weight), ()
            )
    return levels


def _pooled(estimate: Estimate, dimension: str, shown: Sequence[JudgedTurn], weight: float) -> float:
    label = quality(estimate.effect, estimate.of or dimension)
    if estimate.pool == "best":
        return max((turn.chances[label] for turn in shown), default=0)
    return sum(turn.chances[label] * turn.reading.weight for turn in shown) / weight
