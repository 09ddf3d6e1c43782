"""Every habit that a rubric's reports can show."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from analysis.engine.judges._builtin_data import signal_wording
from analysis.engine.rubric import Dimension, load_rubric

Unit = Literal["turns", "follow-ups", "sessions"]


@dataclass(frozen=True)
class HabitKind:
    key: str
    title: str
    did: str
    advice: str
    unit: Unit
    # The notes on the built-in judge's evidence for it, and for its opposites with the most telling first.
    note: str = ""
    opposite_notes: tuple[str, ...] = ()
    # Set where the habit is a whole dimension, which is as fine as a model's report goes.
    dimension: str | None = None


@cache
def habit_kinds(rubric_version: str) -> Mapping[str, HabitKind]:
    rubric = load_rubric(version=rubric_version)
    written = signal_wording(rubric.version)
    kinds = [
        *(_of_dimension(dimension) for dimension in rubric.dimensions),
        *(_of_signal(key, wording, written["strengths"]) for key, wording in written["habits"].items()),
    ]
    return {kind.key: kind for kind in kinds}


def dimension_habit(dimension_key: str) -> str:
    return f"weak_{dimension_key}"


def _of_dimension(dimension: Dimension) -> HabitKind:
    name = dimension.name.lower()
    return HabitKind(
        key=dimension_habit(dimension.key),
        title=f"Gaps in {name}",
        did=f"that needed {name} had words quoted as a weakness in it",
        advice=dimension.advice,
        unit="sessions",
        dimension=dimension.key,
    )


def _of_signal(key: str, wording: Mapping[str, Any], strengths: Mapping[str, str]) -> HabitKind:
    fields = {"unit": "turns", **wording}
    opposite_notes = tuple(strengths[strength] for strength in fields.pop("done_well"))
    return HabitKind(key=key, opposite_notes=opposite_notes, **fields)
