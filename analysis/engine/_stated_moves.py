"""Checks the moves and rework that a report states, as far as that can be done without its session."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ConfigDict, StrictInt, TypeAdapter, ValidationError

from analysis.engine._rework import find_stretches
from analysis.engine.rubric import Rubric
from analysis.engine.rules import Checks, move_faults
from analysis.engine.scorecard import Stretch, TurnMove


class _StatedStretch(Stretch):
    model_config = ConfigDict(extra="ignore")


class _StatedMove(TurnMove):
    model_config = ConfigDict(extra="ignore")

    turn: StrictInt
    back_to: StrictInt | None = None


_SHAPES: dict[str, tuple[TypeAdapter[Any], str]] = {
    "moves": (TypeAdapter(list[_StatedMove]), "objects with a turn, a move and, for rework, a back_to"),
    "rework": (TypeAdapter(list[_StatedStretch]), "objects with an ask, turns, good_turns and an ending"),
    "omitted_turns": (TypeAdapter(list[StrictInt]), "turn numbers"),
}


def check_stated_moves(rubric: Rubric, card: Mapping[str, Any]) -> Checks:
    """A report may state neither, like those of rubric 0.1.0."""
    stated, malformed = {}, []
    for name, (shape, entries) in _SHAPES.items():
        try:
            stated[name] = shape.validate_python([] if card.get(name) is None else card[name])
        except ValidationError:
            malformed.append(f"{name} must be a list of {entries}.")
    if malformed:
        return {"well_formed": malformed}
    moves = stated["moves"]
    named = {number for move in moves for number in (move.turn, move.back_to) if number and number > 0}
    checks = {"moves_are_sound": list(move_faults(rubric, moves, named - set(stated["omitted_turns"])))}
    if card.get("rework") is not None and not checks["moves_are_sound"]:
        checks["rework_follows_moves"] = list(_rework_faults(moves, stated["rework"]))
    return checks


def _rework_faults(moves: list[TurnMove], stated: list[Stretch]) -> Iterator[str]:
    expected = list(find_stretches(moves, (), max((move.turn for move in moves), default=0)))
    if [stretch.ask for stretch in stated] != [stretch.ask for stretch in expected]:
        yield "rework must have one stretch for each turn that a move goes back to, in order."
        return
    for given, found in zip(stated, expected, strict=True):
        if given.turns != found.turns:
            yield f"the stretch for turn {given.ask} must list the turns that go back to it."
        elif not set(given.good_turns) <= set(given.turns):
            yield f"the stretch for turn {given.ask} has good_turns that are not among its turns."
        # Only the session could tell its end from a last turn that has no move.
        elif given.ending != found.ending and (given.ending, found.ending) != ("not_shown", "session_ended"):
            yield f"the stretch for turn {given.ask} must have the ending {found.ending}."
