"""Tells a job that kills its worker from the jobs that were only beside it.

A dead worker can't say which job was the cause, so all that it held count a crash. The more crashes a job has, the less
company it is given, and it is set aside only after a worker has died with nothing else to do.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# In crashes. A single one is usually a restart.
APART_FROM_SUSPECTS = 2
ALONE = 3
SET_ASIDE = 4


class Quarantine:
    """The jobs of one process. A job gets its place before it is claimed, so a crash while it waits is not its own."""

    def __init__(self) -> None:
        self._one_suspect = threading.Lock()
        self._changed = threading.Condition()
        self._running = 0
        self._is_closed = False

    @contextmanager
    def place_for(self, crashes: int) -> Iterator[bool]:
        """False if another suspect is here. Waiting for it would take a thread from the jobs that can go ahead."""
        if not APART_FROM_SUSPECTS <= crashes < SET_ASIDE:
            with self._beside_others():
                yield True
        elif self._one_suspect.acquire(blocking=False):
            try:
                with self._alone() if crashes == ALONE else self._beside_others():
                    yield True
            finally:
                self._one_suspect.release()
        else:
            yield False

    @contextmanager
    def _beside_others(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._is_closed)
            self._running += 1
        try:
            yield
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._changed:
            self._is_closed = True
            self._changed.wait_for(lambda: not self._running)
        try:
            yield
        finally:
            with self._changed:
                self._is_closed = False
                self._changed.notify_all()
