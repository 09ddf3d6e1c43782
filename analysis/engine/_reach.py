"""How much of a very long session a judge with a limit reads: its start, with no gap, so each turn has its context."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

# Only the ends of a longer turn are read closely, so a large paste doesn't crowd out what follows it.
_MOST_A_TURN_COUNTS = 5_000


def turns_within_reach(texts: Iterable[str], most_read: int) -> int:
    return bisect_right(list(accumulate(min(len(text), _MOST_A_TURN_COUNTS) for text in texts)), most_read)
