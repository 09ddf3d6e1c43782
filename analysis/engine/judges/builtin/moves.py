"""Each turn's move, and for rework the ask that it goes back to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from analysis.engine.judges.builtin.features import TurnFeatures
from analysis.engine.judges.builtin.turn_model import REWORK, Chances
from analysis.engine.rubric import MoveKind
from analysis.engine.text._session import Reading

_RESTATES = 0.45  # the share of an earlier turn's lettering from which a turn is taken to go back to it
_CLEARLY_NEARER = 0.15


@dataclass(slots=True)
class JudgedTurn:
    reading: Reading
    chances: Chances
    move: str
    move_chances: Mapping[str, float]  # these add up to 1
    back_to: "JudgedTurn | None"
    then_rework: float = 0  # the chance that the next turn that does work is rework

    @property
    def number(self) -> int:
        return self.reading.number


def find_moves(
    kinds: Sequence[MoveKind],
    readings: Sequence[Reading],
    features: Sequence[TurnFeatures],
    chances: Sequence[Chances],
    least_rework: float,
) -> list[JudgedTurn]:
    rework, others = ([kind.key for kind in kinds if kind.is_rework == side] for side in (True, False))
    turns: list[JudgedTurn] = []
    last_ask: JudgedTurn | None = None
    for reading, seen, chance in zip(readings, features, chances, strict=True):
        allowed = [*others, *rework] if last_ask else others
        total = sum(chance[key] for key in allowed) or 1
        shares = {key: chance[key] / total for key in allowed}
        # The model estimates rework as a whole and move by move, and the two err in different places.
        is_rework = last_ask is not None and chance[REWORK] + sum(shares[key] for key in rework) >= 2 * least_rework
        move = max(rework if is_rework else others, key=shares.__getitem__)
        missed = _restated(turns, seen) or last_ask if is_rework else None
        ask = missed and (missed.back_to or missed)
        if reading.is_work and reading.before:
            turns[reading.before.number - 1].then_rework = chance[REWORK]
        turns.append(JudgedTurn(reading, chance, move, shares, ask))
        if move != "social":
            last_ask = turns[-1]
    return turns


def _restated(earlier: Sequence[JudgedTurn], seen: TurnFeatures) -> JudgedTurn | None:
    """A turn before the last that this one plainly says again."""
    best = max(seen.overlaps, key=lambda overlap: overlap.same, default=None)
    is_plain = best and best.same >= max(_RESTATES, seen.overlaps[0].same + _CLEARLY_NEARER)
    return earlier[best.turn - 1] if best and is_plain else None
