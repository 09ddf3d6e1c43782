"""Chooses the archetype among the candidates, from a few traits of the session."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.moves import JudgedTurn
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
    if turn.move != Move.OPENING:
        return False
    covers = sum(turn.has(cue) for cue in (*LIMITS, "requirement", "purpose", "result"))
    covers += 2 * any(sentence.is_item for sentence in turn.sentences)
    return turn.substance >= turn.settings.full_substance and covers >= 3


def _refines(turn: Reading) -> bool:
    if not turn.carries_on or turn.task == Task.LOOKUP or turn.material:
        return False
    return turn.has("refine", "keep") or (turn.task != Task.CODE and turn.has("correction", "length", "tone"))


def _doubts(turn: Reading) -> bool:
    disputes = turn.has("challenge", "sources") or (turn.has("fault") and turn.task != Task.CODE)
    return turn.move != Move.OPENING and disputes and not turn.material


_TURN_TRAITS: Mapping[str, Callable[[Reading], bool]] = {
    "asks": lambda turn: True,
    "brief": _is_brief,
    "doubts": _doubts,
    "questions": lambda turn: turn.has("explain") or turn.has_plain_question,
    "orders": lambda turn: turn.has("command", "request", "go_on") and turn.task != Task.LOOKUP,
    "asks_on": lambda turn: turn.move == Move.NEW_TOPIC and turn.keeps_asking,
    "follows": lambda turn: turn.move != Move.OPENING and turn.shared_substance >= 1,
    "repeats": lambda turn: turn.move in (Move.RESEND, Move.RETRY),
    "code": lambda turn: turn.task == Task.CODE,
    "creative": lambda turn: turn.task == Task.CREATIVE,
    "pastes": lambda turn: bool(turn.material),
}
_MOVE_TRAITS: Mapping[str, Callable[[JudgedTurn], bool]] = {
    "trouble": lambda turn: turn.move == "error_report" or bool(turn.reading.pasted(BlockKind.ERROR)),
    "jumps": lambda turn: turn.move == "task" and turn.reading.move == Move.NEW_TOPIC and not turn.reading.keeps_asking,
    "refines": lambda turn: turn.move != "task" and _refines(turn.reading),
    "corrects": lambda turn: turn.move in ("correction", "late_fact"),
    "checks": lambda turn: turn.move == "check",
}


def find_traits(judged: Sequence[JudgedTurn]) -> dict[str, Trait]:
    """The session's traits, each from 0 to 1."""
    working = working_turns([turn.reading for turn in judged])
    traits = {"base": Trait(1, ())}
    for key, shows in _TURN_TRAITS.items():
        turns = tuple(turn.number for turn in working if shows(turn))
        traits[key] = Trait(len(turns) / len(working), turns)
    for key, shows_move in _MOVE_TRAITS.items():
        turns = tuple(turn.number for turn in judged if shows_move(turn))
        traits[key] = Trait(len(turns) / len(judged), turns)
    for key in ("brief", "doubts", "trouble", "refines"):
        traits[key] = traits[key]._replace(level=sqrt(traits[key].level))
    traits["over_two_turns"] = Trait(len(working) > 2, ())
    traits["many_turns"] = Trait(1 - 1 / sqrt(len(working)), ())
    traits["agent"] = Trait(working[0].kind == "agent", ())
    fullness = sum(min(1, turn.substance / turn.settings.full_substance) for turn in working)
    traits["wordy"] = Trait(fullness / len(working), ())
    return traits


def choose_archetype(
    weights: Mapping[str, Mapping[str, float]], judged: Sequence[JudgedTurn], brief: Brief
) -> ArchetypeChoice:
    traits, styles = find_traits(judged), load_settings().archetypes

    def fit(key: str) -> tuple[bool, float]:
        """An archetype's rank. One that too few turns show has no true reason, so it is last."""
        style = styles[key]
        shown = len(traits[style.shown_by].turns) >= style.fewest_turns
        return shown, sum(weight * traits[trait].level for trait, weight in weights[key].items())

    key = max(brief.candidates, key=fit)
    style = styles[key]
    turns = traits[style.shown_by].turns or traits["asks"].turns
    reason = style.reason.format(turns=name_turns(turns, len(judged), goes_on=brief.goes_on))
    return ArchetypeChoice(key=key, candidates=brief.candidates, reason=reason, turns=turns[:_MOST_CITED])
