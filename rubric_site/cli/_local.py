"""The history on this computer. Scoring happens in this process, so `rubric serve` need not be running."""

import logging
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection

from accounts import quotas
from accounts._refusals import RefusalError
from accounts.models import User
from accounts.users import laptop_owner
from analysis.engine._full_disk import is_full_disk
from rubric_site.cli.exits import UsageError
from rubric_site.cli.migrate import migrate

POLL_SECONDS = 0.2
WHERE_TO_LOOK = "To see your history, run `rubric serve`, or reload the site if it is running."


def open_history() -> tuple[User, str]:
    """Its owner, and what to call it."""
    if not settings.IS_LAPTOP:
        raise UsageError("These settings are a server's, which has no one owner. Give its --url and your token.")
    migrate()
    logging.getLogger("analysis").setLevel(logging.WARNING)  # the summary counts the failures
    return laptop_owner(), f"the history in {settings.DATA_DIR}"


@contextmanager
def refusals_as_usage_errors() -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        raise UsageError(str(refusal)) from None


def score_here(
    score_next: Callable[[], bool], count_left: Callable[[], int], *, builtin: bool = False
) -> Iterator[int]:
    """How many are still in line, now and then, until none is."""
    finished = threading.Event()
    full_disk = _FullDiskWatch()

    count = settings.WORKER_THREADS if quotas.judge_is_model() and not builtin else 1
    # Daemons, so that Ctrl+C doesn't wait for a model.
    workers = [
        threading.Thread(target=_work, args=(score_next, finished, full_disk), daemon=True) for _ in range(count)
    ]
    left = count_left()
    for worker in workers:
        worker.start()
    try:
        while left:
            yield left
            have_stopped = not any(worker.is_alive() for worker in workers)
            if full_disk.error:
                raise full_disk.error
            if have_stopped:
                raise UsageError("Scoring stopped. Run this again, and it goes on where it stopped.")
            time.sleep(POLL_SECONDS)
            left = count_left()
    finally:
        finished.set()
    for worker in workers:
        worker.join()
    full_disk.end()


class _FullDiskWatch(logging.Filter):
    """A job logs a full disk and waits for room. A command should stop, and say so once."""

    def __init__(self) -> None:
        super().__init__()
        self.error: BaseException | None = None
        for handler in logging.getLogger().handlers:
            handler.addFilter(self)

    def notice(self, error: BaseException | None) -> bool:
        if is_full := is_full_disk(error):
            self.error = error
        return is_full

    def filter(self, record: logging.LogRecord) -> bool:
        return not self.notice(sys.exception())

    def end(self) -> None:
        for handler in logging.getLogger().handlers:
            handler.removeFilter(self)


def _work(score_next: Callable[[], bool], finished: threading.Event, full_disk: _FullDiskWatch) -> None:
    try:
        while not finished.is_set():
            if not score_next():
                finished.wait(POLL_SECONDS)
    except Exception as error:
        if not full_disk.notice(error):
            raise
    finally:
        connection.close()
