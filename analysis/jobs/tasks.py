"""A Celery worker's doorbell."""

from typing import Any

from celery import shared_task, signals
from django.conf import settings

from analysis.jobs._shares import SPARE_THREADS
from analysis.jobs._worker import Worker
from analysis.jobs.queue import TASK_NAME

_worker = Worker(settings.WORKER_THREADS)


@shared_task(name=TASK_NAME)
def run_job_task(model_label: str, pk: str) -> None:
    """The message names the job that rang, which gets its turn like any other."""
    _worker.answer_doorbell()


@signals.worker_init.connect
def _add_spare_threads(sender: Any, **kwargs: Any) -> None:
    """To whatever `--concurrency` says."""
    global _worker
    if "thread" in str(sender.pool_cls):
        _worker = Worker(sender.concurrency)
        sender.concurrency += SPARE_THREADS


@signals.worker_shutting_down.connect
def _take_no_more(**kwargs: Any) -> None:
    _worker.take_no_more()


@signals.worker_shutdown.connect
def _finish_heavy_jobs(**kwargs: Any) -> None:
    _worker.wait_for_heavy_jobs()
