"""When to try again after a passing fault. The workers and the command line keep the same schedule."""

import time
from collections.abc import Callable
from typing import TypeVar

from analysis.engine.errors import JudgeBusyError

Result = TypeVar("Result")

MAX_TRIES = 4
FIRST_WAIT_SECONDS = 2.0
# Past this, a person would rather be told than kept waiting.
LONGEST_WAIT_SECONDS = 600.0


def wait_before_retry(tries_made: int, retry_after: float | None = None) -> float | None:
    """Seconds to wait, or None when it is time to give up."""
    wait = FIRST_WAIT_SECONDS * 3 ** (tries_made - 1) if retry_after is None else retry_after
    return wait if tries_made < MAX_TRIES and wait <= LONGEST_WAIT_SECONDS else None


def with_retries(call: Callable[[], Result]) -> Result:
    """For callers with no queue to hand the work back to."""
    tries_made = 0
    while True:
        try:
            return call()
        except JudgeBusyError as busy:
            tries_made += 1
            wait = wait_before_retry(tries_made, busy.retry_after)
            if wait is None:
                raise
            time.sleep(wait)
