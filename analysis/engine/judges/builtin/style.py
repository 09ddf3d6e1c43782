"""Chooses the archetype among the candidates, from a few traits of the session."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from analysis.engine.judges.builtin.settings import Settings
from analysis.engine.judges.builtin.wording import name_turns
from analysis.engine.scorecard import ArchetypeChoice
from analysis.engine.text._material import BlockKind
from analysis.engine.text._session import Move, Reading, working_turns
from analysis.engine.text._tasks import Task

BASE = "base"
_MOST_CITED = 5


class Trait(NamedTuple):
    level: float
    turns: tuple[int, ...]


def _is_brief(reading: Reading) -> bool:
    text = reading.text
    covers = sum(text.has(cue) for cue in ("length", "format", "tone", "exclusion", "requirement", "purpose", "result"))
    covers += 2 * any(sentence.is_item for sentence in text.sentences)
    return reading.move == Move.OPENING and text.substance >= reading.settings.full_substance and covers >= 3


def _refines(reading: Reading) -> bool:
    text = reading.text
    if reading.move not in (Move.BUILD, Move.CORRECTION) or reading.task == Task.LOOKUP or text.material:
        return False
    return text.has("refine", "keep") or (reading.task != Task.CODE and text.has("correction", "length", "tone"))


def _reports_trouble(reading: Reading) -> bool:
    return bool(reading.text.pasted(BlockKind.ERROR)) or (reading.task == Task.CODE and reading.text.has("fault"))


def _doubts(reading: Reading) -> bool:
    text = reading.text
    disputes = text.has("challenge", "sources") or (text.has("fault") and reading.task != Task.CODE)
    return reading.move != Move.OPENING and disputes and not text.material


_TURN_TRAITS: Mapping[str, Callable[[Reading], bool]] = {
    "asks": lambda reading: True,
    "brief": _is_brief,
    "refines": _refines,
    "trouble": _reports_trouble,
    "doubts": _doubts,
    "questions": lambda reading: (
        reading.task in (Task.LOOKUP, Task.PROBLEM, Task.ADVICE) or reading.text.has("question")
    ),
    "orders": lambda reading: reading.text.has("command", "request", "go_on") and reading.task != Task.LOOKUP,
    "jumps": lambda reading: reading.move == Move.NEW_TOPIC and not reading.keeps_asking,
    "asks_on": lambda reading: reading.move == Move.NEW_TOPIC and reading.keeps_asking,
    "follows": lambda reading: reading.move != Move.OPENING and reading.shared_substance >= 1,
    "repeats": lambda reading: reading.move in (Move.RESEND, Move.RETRY),
    "code": lambda reading: reading.task == Task.CODE,
    "creative": lambda reading: reading.task == Task.CREATIVE,
    "pastes": lambda reading: bool(reading.text.material),
}


def find_traits(readings: Sequence[Reading]) -> dict[str, Trait]:
    """Each from 0 to 1."""
    working = working_turns(readings)
    traits = {BASE: Trait(1, ())}
    for key, shows in _TURN_TRAITS.items():
        turns = tuple(reading.number for reading in working if shows(reading))
        traits[key] = Trait(len(turns) / len(working), turns)
    for key in ("brief", "doubts", "trouble", "refines"):
        traits[key] = traits[key]._replace(level=sqrt(traits[key].level))
    traits["over_two_turns"] = Trait(len(working) > 2, ())
    traits["many_turns"] = Trait(1 - 1 / sqrt(len(working)), ())
    traits["agent"] = Trait(readings[0].kind == "agent", ())
    traits["wordy"] = Trait(
        sum(min(1, it.text.substance / it.settings.full_substance) for it in working) / len(working), ()
    )
    return traits


def choose_archetype(
    settings: Settings,
    weights: Mapping[str, Mapping[str, float]],
    readings: Sequence[Reading],
    candidates: tuple[str, ...],
) -> ArchetypeChoice:
    traits = find_traits(readings)

    def fit(key: str) -> tuple[bool, float]:
        """One that too few turns show can't be given a true reason, so it comes last."""
        style = settings.archetypes[key]
        shown = len(traits[style.shown_by].turns) >= style.fewest_turns
        return shown, sum(weight * traits[trait].level for trait, weight in weights[key].items())

    key = max(candidates, key=fit)
    style = settings.archetypes[key]
    turns = traits[style.shown_by].turns or traits["asks"].turns
    reason = style.reason.format(turns=name_turns(turns, len(readings)))
    return ArchetypeChoice(key=key, candidates=candidates, reason=reason, turns=turns[:_MOST_CITED])
