"""Every habit that a rubric's reports can show."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

import yaml

from analysis.engine.frozen import Frozen
from analysis.engine.judges.builtin.settings import TurnSignal, load_settings
from analysis.engine.rubric import Dimension, load_rubric

Unit = Literal["turns", "follow-ups", "sessions"]

_UNITS: dict[str, Unit] = {"turns": "turns", "follow_ups": "follow-ups", "opening": "sessions"}


class _Wording(Frozen):
    title: str
    did: str
    done_well: tuple[str, ...] = ()
    per: Unit | None = None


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
    signals = {signal.key: signal for signal in load_settings(rubric.folder).signals}
    wordings = yaml.safe_load((rubric.folder / "habits.yaml").read_bytes())
    kinds = [
        *(_of_dimension(dimension) for dimension in rubric.dimensions),
        *(_of_signal(it, wordings.get(it.key), signals) for it in signals.values() if it.effect == "weakness"),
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


def _of_signal(signal: TurnSignal, written: object, signals: Mapping[str, TurnSignal]) -> HabitKind:
    wording = _Wording.model_validate(written) if written else _plain_wording(signal, signals)
    return HabitKind(
        key=signal.key,
        title=wording.title,
        did=wording.did,
        advice=signal.suggestion,
        unit=wording.per or _UNITS.get(signal.over, "turns"),
        note=signal.note,
        opposite_notes=tuple(signals[key].note for key in wording.done_well if key in signals),
    )


def _plain_wording(signal: TurnSignal, signals: Mapping[str, TurnSignal]) -> _Wording:
    """For a signal that habits.yaml leaves out. Its opposites are the strengths of the dimension it bears on most."""
    dimension = max(signal.priors, key=signal.priors.__getitem__)
    strengths = (it.key for it in signals.values() if it.effect == "strength" and dimension in it.priors)
    opposites = sorted(strengths, key=lambda key: -signals[key].priors[dimension])
    return _Wording(title=signal.label, did=f"were marked “{signal.label}”", done_well=tuple(opposites))
