"""How much of one worker a person may have."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from analysis.jobs._claims import count_running
from analysis.jobs._lines import Line, Sort, Weight

# Each takes a process, and one person gets one of them.
HEAVY_AT_ONCE = 2
# A worker has this many threads beyond those that it was set to. They work only while one person has all the others.
SPARE_THREADS = 1


class Shares:
    """The lines whose jobs one worker has in hand."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._in_hand: dict[Weight, list[Line]] = {weight: [] for weight in Weight}

    def has_room(self, weight: Weight) -> bool:
        """For anyone at all."""
        in_hand = self._in_hand[weight].copy()
        if weight == Weight.HEAVY:
            return len(in_hand) < HEAVY_AT_ONCE
        return len(in_hand) < self._threads or len({line.owner_id for line in in_hand}) == 1

    def has_room_for(self, line: Line) -> bool:
        """Given that there is room for someone."""
        in_hand = self._in_hand[line.weight].copy()
        if line.weight == Weight.HEAVY or len(in_hand) >= self._threads:
            return all(other.owner_id != line.owner_id for other in in_hand)
        if line.sort == Sort.BULK_CALLING:
            return count_running(line) < settings.IMPORT_AT_ONCE
        if line.sort in (Sort.COMPUTING, Sort.BULK_COMPUTING):
            # Threads that compute take turns on one core. A second helps only while the first waits for the network.
            return in_hand.count(line) < (2 if settings.REDIS_URL else 1)
        return True

    @contextmanager
    def one_for(self, line: Line) -> Iterator[None]:
        self._in_hand[line.weight].append(line)
        try:
            yield
        finally:
            self._in_hand[line.weight].remove(line)
