"""The history on this computer. Scoring happens in this process, so `rubric serve` need not be running."""

import logging
import threading
import time
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.db import connection

from accounts import quotas
from accounts.users import laptop_owner
from analysis.imports import actions, line
from analysis.imports.access import ledger_of, progress_of
from analysis.imports.models import Import
from analysis.imports.schemas import Batch, Ledger, Opening, Progress
from rubric_site.cli.exits import UsageError
from rubric_site.cli.migrate import migrate

POLL_SECONDS = 0.2


class LocalHistory:
    _run: Import

    def __init__(self) -> None:
        if not settings.IS_LAPTOP:
            raise UsageError("These settings are a server's, which has no one owner. Give its --url and your token.")
        migrate()
        logging.getLogger("analysis").setLevel(logging.WARNING)  # the summary counts the failures
        self.name = f"the history in {settings.DATA_DIR}"
        self._owner = laptop_owner()

    def ledger(self) -> Ledger:
        return ledger_of(self._owner)

    def open(self, opening: Opening) -> Progress:
        self._run = actions.open_import(owner=self._owner, opening=opening)
        return self.progress()

    def add(self, number: int, conversations: list[dict[str, Any]]) -> Progress:
        actions.add_batch(run=self._run, batch=Batch.model_validate({"number": number, "conversations": conversations}))
        return self.progress()

    def score(self) -> Iterator[int]:
        finished = threading.Event()
        count = settings.WORKER_THREADS if quotas.judge_is_model() else 1
        # Daemons, so that Ctrl+C doesn't wait for a model.
        workers = [threading.Thread(target=self._work, args=[finished], daemon=True) for _ in range(count)]
        left = line.still_to_score(self._owner.pk)
        for worker in workers:
            worker.start()
        try:
            while left:
                yield left
                if not any(worker.is_alive() for worker in workers):
                    raise UsageError("Scoring stopped. Run this again, and it goes on where it stopped.")
                time.sleep(POLL_SECONDS)
                left = line.still_to_score(self._owner.pk)
        finally:
            finished.set()
        for worker in workers:
            worker.join()

    def progress(self) -> Progress:
        return progress_of(self._run)

    def where_to_look(self, progress: Progress) -> str:
        return "To see your history, run `rubric serve`, or reload the site if it is running."

    def _work(self, finished: threading.Event) -> None:
        try:
            while not finished.is_set():
                if not line.score_next(self._owner.pk):
                    finished.wait(POLL_SECONDS)
        finally:
            connection.close()
