"""What a model says that each turn does. A repair costs a call, so a slip that loses no meaning is mended here."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import TurnMove
from analysis.engine.truncation import FEWEST_TURNS

MOVE_TOKENS = 20  # one move as JSON, with spaces
_FINDINGS_TOKENS = 900  # the rest of an answer, at its briefest


class StatedMove(BaseModel):
    turn: int
    move: str
    # 0 stands for none, which spares the schema a union.
    back_to: Annotated[int, BeforeValidator(lambda number: number or 0)] = 0


def most_moves(output_cap: int) -> int:
    """How many turns an answer has room for. Half of a large cap is kept for the findings and hidden reasoning."""
    return max(FEWEST_TURNS, min(output_cap // 2, output_cap - _FINDINGS_TOKENS) // MOVE_TOKENS)


def read_moves(stated: Iterable[StatedMove], rubric: Rubric, shown: Sequence[int]) -> tuple[TurnMove, ...]:
    """Rework with no ask is carried over for `rules` to name, unless the ask may be among the turns left out."""
    rank = {kind.key: place for place, kind in enumerate(rubric.moves)}
    rework = {kind.key for kind in rubric.moves if kind.is_rework}
    # Of two moves for one turn, the one that stands higher in the rubric is written last.
    by_turn = {move.turn: move for move in sorted(stated, key=lambda move: -rank[move.move])}
    asks: dict[int, int | None] = {}  # for each turn so far, the ask that going back to it leads to
    moves = []
    for place, number in enumerate(shown, start=1):
        move, asks[number] = by_turn.get(number), number
        if move and move.move not in rework:
            moves.append(TurnMove(turn=number, move=move.move))
        elif move and number > 1:  # what the first turn goes back to is outside the session
            asks[number] = ask = asks.get(move.back_to) if move.back_to < number else None
            # A stretch can't be shown without its ask, and no other turn may take the blame for it.
            if ask or place == number:
                moves.append(TurnMove(turn=number, move=move.move, back_to=ask))
    return tuple(moves)
