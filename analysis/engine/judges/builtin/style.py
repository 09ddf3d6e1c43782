"""Chooses the archetype among the candidates, from a few traits of the session."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from analysis.engine.judges.builtin.settings import load_settings
from analysis.engine.judges.builtin.wording import name_turns
from analysis.engine.scorecard import ArchetypeChoice
from analysis.engine.text._material import BlockKind
from analysis.engine.text._sentences import LIMITS
from analysis.engine.text._session import Move, Reading, working_turns
from analysis.engine.text._tasks import Task

_MOST_CITED = 5


class Trait(NamedTuple):
    level: float
    turns: tuple[int, ...]


def _is_brief(turn: Reading) -> bool:
    covers = sum(turn.has(cue) for cue in (*LIMITS, "requirement", "purpose", "result"))
    covers += 2 * any(sentence.is_item for sentence in turn.sentences)
    return turn.move == Move.OPENING and turn.substance >= turn.settings.full_substance and covers >= 3


def _refines(turn: Reading) -> bool:
    if not turn.carries_on or turn.task == Task.LOOKUP or turn.material:
        return False
    return turn.has("refine", "keep") or (turn.task != Task.CODE and turn.has("correction", "length", "tone"))


def _reports_trouble(turn: Reading) -> bool:
    return bool(turn.pasted(BlockKind.ERROR)) or (turn.task == Task.CODE and turn.has("fault"))


def _doubts(turn: Reading) -> bool:
    disputes = turn.has("challenge", "sources") or (turn.has("fault") and turn.task != Task.CODE)
    return turn.move != Move.OPENING and disputes and not turn.material


_TURN_TRAITS: Mapping[str, Callable[[Reading], bool]] = {
    "asks": lambda turn: True,
    "brief": _is_brief,
    "refines": _refines,
    "trouble": _reports_trouble,
    "doubts": _doubts,
    "questions": lambda turn: turn.task in (Task.LOOKUP, Task.PROBLEM, Task.ADVICE) or turn.has("question"),
    "orders": lambda turn: turn.has("command", "request", "go_on") and turn.task != Task.LOOKUP,
    "jumps": lambda turn: turn.move == Move.NEW_TOPIC and not turn.keeps_asking,
    "asks_on": lambda turn: turn.move == Move.NEW_TOPIC and turn.keeps_asking,
    "follows": lambda turn: turn.move != Move.OPENING and turn.shared_substance >= 1,
    "repeats": lambda turn: turn.move in (Move.RESEND, Move.RETRY),
    "code": lambda turn: turn.task == Task.CODE,
    "creative": lambda turn: turn.task == Task.CREATIVE,
    "pastes": lambda turn: bool(turn.material),
}


def find_traits(readings: Sequence[Reading]) -> dict[str, Trait]:
    """The session's traits, each from 0 to 1."""
    working = working_turns(readings)
    traits = {"base": Trait(1, ())}
    for key, shows in _TURN_TRAITS.items():
        turns = tuple(turn.number for turn in working if shows(turn))
        traits[key] = Trait(len(turns) / len(working), turns)
    for key in ("brief", "doubts", "trouble", "refines"):
        traits[key] = traits[key]._replace(level=sqrt(traits[key].level))
    traits["over_two_turns"] = Trait(len(working) > 2, ())
    traits["many_turns"] = Trait(1 - 1 / sqrt(len(working)), ())
    traits["agent"] = Trait(readings[0].kind == "agent", ())
    fullness = sum(min(1, turn.substance / turn.settings.full_substance) for turn in working)
    traits["wordy"] = Trait(fullness / len(working), ())
    return traits


def choose_archetype(
    weights: Mapping[str, Mapping[str, float]], readings: Sequence[Reading], candidates: tuple[str, ...]
) -> ArchetypeChoice:
    traits, styles = find_traits(readings), load_settings().archetypes

    def fit(key: str) -> tuple[bool, float]:
        """An archetype's rank. One that too few turns show has no true reason, so it is last."""
        style = styles[key]
        shown = len(traits[style.shown_by].turns) >= style.fewest_turns
        return shown, sum(weight * traits[trait].level for trait, weight in weights[key].items())

    key = max(candidates, key=fit)
    style = styles[key]
    turns = traits[style.shown_by].turns or traits["asks"].turns
    reason = style.reason.format(turns=name_turns(turns, len(readings)))
    return ArchetypeChoice(key=key, candidates=candidates, reason=reason, turns=turns[:_MOST_CITED])
