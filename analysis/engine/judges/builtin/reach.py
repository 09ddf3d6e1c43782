"""How much of a very long session is read: its start, with no gap, since a turn is judged by those around it."""

from bisect import bisect_right
from itertools import accumulate

from analysis.engine.judges._builtin_data import MOST_READ
from analysis.engine.redaction import RedactedTurn

# Only the ends of a longer turn are read closely, so a large paste doesn't crowd out what follows it.
_MOST_A_TURN_COUNTS = 5_000


def within_reach(turns: tuple[RedactedTurn, ...]) -> tuple[RedactedTurn, ...]:
    totals = list(accumulate(min(len(turn.text), _MOST_A_TURN_COUNTS) for turn in turns))
    return turns[: bisect_right(totals, MOST_READ)]
