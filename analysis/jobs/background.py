"""The threads that run beside the web server or in the scheduler: chores, and workers or else a sweeper."""

import gc
import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from celery import current_app
from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

from analysis.jobs._backlog import help_with_backlog, spare_cores
from analysis.jobs._shares import SPARE_THREADS
from analysis.jobs._worker import Worker, skip_waiting_for_disk
from analysis.jobs.queue import doorbell, due_jobs, ring
from analysis.jobs.registry import CHORES

logger = logging.getLogger(__name__)

POLL_SECONDS = 1
_BACKLOG_POLL_SECONDS = 0.5
SWEEP_SECONDS = 5
CHORE_SECONDS = 60
# The sweeper tops the queue up to this length and no further, so a backlog isn't sent over and over.
SWEEP_QUEUE_LENGTH = 200


def start_background_threads(*, scheduler_is_running: Callable[[], bool]) -> None:
    """For a web process."""
    gc.freeze()  # what start-up loaded lives for ever, and each full collection would walk through it again
    start_scheduled_threads(unless=scheduler_is_running)
    if not settings.REDIS_URL:
        work = partial(_work, Worker(settings.WORKER_THREADS))
        for number in range(settings.WORKER_THREADS + SPARE_THREADS):
            _repeat(f"rubric-worker-{number}", work, lambda: doorbell.acquire(timeout=POLL_SECONDS))
        for number in range(spare_cores()):
            _repeat(f"rubric-backlog-{number}", help_with_backlog, lambda: time.sleep(_BACKLOG_POLL_SECONDS))


def start_scheduled_threads(*, unless: Callable[[], bool] = lambda: False) -> None:
    """The chores, and with Redis the sweeper."""

    def schedule(step: Callable[[], object], seconds: float) -> None:
        _repeat(f"rubric-{step.__name__}", lambda: unless() or step(), lambda: time.sleep(seconds))

    for chore in CHORES:
        schedule(chore, CHORE_SECONDS)
    if settings.REDIS_URL:
        schedule(sweep, SWEEP_SECONDS)


def _work(worker: Worker) -> None:
    skip_waiting_for_disk()
    worker.answer_doorbell()


def run_due_jobs() -> None:
    """In this thread, until none is left that it can claim."""
    Worker(threads=1).run_all_here()


def sweep() -> None:
    """Rings again for jobs whose message or worker was lost. A thread that answers goes on to the jobs behind them."""
    most = min(SWEEP_QUEUE_LENGTH, 2 * settings.WORKER_THREADS)
    overdue = due_jobs(by=timezone.now() - timedelta(seconds=SWEEP_SECONDS), most=most)
    if overdue:
        for model, pk in overdue[: max(0, SWEEP_QUEUE_LENGTH - _queue_length())]:
            ring(model, pk)


def _queue_length() -> int:
    with current_app.connection_for_write() as broker:
        queue = broker.default_channel.queue_declare(current_app.conf.task_default_queue)  # type: ignore[attr-defined]
    return int(queue.message_count)


def _repeat(name: str, step: Callable[[], object], pause: Callable[[], object]) -> None:
    def loop() -> None:
        while True:
            try:
                close_old_connections()
                step()
            except Exception:  # the database or Redis is away; the thread must outlast that
                logger.exception("%s will try again", name)
            pause()

    threading.Thread(target=loop, name=name, daemon=True).start()
