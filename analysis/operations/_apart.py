"""Heavy computing that a request must wait for. It runs in a child process, and only a few requests wait at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

from django.utils import timezone

from accounts.rate_limits import RateLimitedError
from analysis.operations._child import Child, ChildDiedError

Result = TypeVar("Result")

# Characters of a session's text. Below this, even the slowest shapes take the engine under a second.
HEAVY_FROM = 100_000

_CHILDREN = 2  # and one visitor uses one of them
# A waiting request holds one of the web process's eight threads.
_MOST_WAITING, _MOST_WAITING_EACH = 5, 3
# A child that has read more than this is ended, which gives its memory back. Others stay, since starting one is slow.
_KEPT_UP_TO = 1_000_000
_TRY_AGAIN_AFTER = timedelta(seconds=10)

YOURS_IN_HAND = "Your other long texts are still being read. Send this again when they are done."
BUSY = "The site is reading other long texts. Try again in a few seconds."
CUT_SHORT = "The site could not finish reading this text. Try again, or send a shorter one."


class _Children:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._free = [Child() for _ in range(_CHILDREN)]
        self._visitors: list[str] = []  # once for each request, waiting or served
        self._served: set[str] = set()

    @contextmanager
    def one_for(self, visitor: str) -> Iterator[Child]:
        with self._changed:
            if self._visitors.count(visitor) >= _MOST_WAITING_EACH:
                raise _refusal(YOURS_IN_HAND)
            if len(self._visitors) >= _MOST_WAITING:
                raise _refusal(BUSY)
            self._visitors.append(visitor)
            self._changed.wait_for(lambda: self._free and visitor not in self._served)
            self._served.add(visitor)
            child = self._free.pop()
        try:
            yield child
        finally:
            with self._changed:
                self._visitors.remove(visitor)
                self._served.remove(visitor)
                self._free.append(child)
                self._changed.notify_all()


_children = _Children()


def computed(work: Callable[[], Result], *, size: int, visitor: str, heavy_from: int = HEAVY_FROM) -> Result:
    """Light work is simply done here. `work` must pickle and need no Django. Raises RateLimitedError."""
    if size < heavy_from:
        return work()
    with _children.one_for(visitor) as child:
        try:
            return child.call(work)
        except ChildDiedError:
            raise _refusal(CUT_SHORT) from None
        finally:
            if size > _KEPT_UP_TO:
                child.end()


def _refusal(reason: str) -> RateLimitedError:
    return RateLimitedError(reason, resets_at=timezone.now() + _TRY_AGAIN_AFTER)
