"""Which function does the work for each kind of row. `rubric_site._wiring` registers Rubric's own."""

from collections.abc import Callable
from typing import Any, TypeVar

from analysis.jobs.models import Job

JobRow = TypeVar("JobRow", bound=Job)

# Work runs outside any transaction and writes nothing. It returns the function that stores its result, which is
# called inside a transaction, and only if this attempt still holds the row.
Save = Callable[[], object]

WORK: dict[type[Job], Callable[[Any], Save]] = {}
# Called with the job, inside the transaction that marks it as failed.
_ON_FAILURE: dict[type[Job], Callable[[Any], object]] = {}
CHORES: list[Callable[[], object]] = []


def register(
    model: type[JobRow], work: Callable[[JobRow], Save], *, on_failure: Callable[[JobRow], object] | None = None
) -> None:
    WORK[model] = work
    if on_failure:
        _ON_FAILURE[model] = on_failure


def register_chore(chore: Callable[[], object]) -> None:
    """A chore runs every minute, perhaps in several processes at once, so it must be safe to repeat."""
    CHORES.append(chore)
