"""The stretches of rework in a session, from its turns' moves. Code finds them, whichever judge gave the moves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from analysis.engine.scorecard import DimensionScore, Ending, Stretch, TurnMove


def find_stretches(moves: Sequence[TurnMove], scores: Sequence[DimensionScore], turn_count: int) -> Iterator[Stretch]:
    """One for each ask that was gone back to, in the order of the asks."""
    rework: defaultdict[int, list[int]] = defaultdict(list)
    for move in moves:
        if move.back_to is not None:
            rework[move.back_to].append(move.turn)
    praised, faulted = (
        {turn for score in scores for turn in score.turns_cited_as(effect)} for effect in ("strength", "weakness")
    )
    good, read = praised - faulted, {move.turn for move in moves}
    for ask, turns in sorted(rework.items()):
        following = turns[-1] + 1
        ending: Ending = "session_ended" if following > turn_count else "moved_on" if following in read else "not_shown"
        yield Stretch(ask=ask, turns=tuple(turns), good_turns=tuple(filter(good.__contains__, turns)), ending=ending)
