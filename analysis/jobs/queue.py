"""Asking for work to be done, and finding the work that is due."""

import logging
import threading
from datetime import datetime
from operator import itemgetter
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from analysis.jobs.models import Job, Status
from analysis.jobs.registry import WORK

logger = logging.getLogger(__name__)

TASK_NAME = "rubric.run_job"

# Wakes one of this process's worker threads for each ring.
doorbell = threading.Semaphore(0)


def announce(job: Job) -> None:
    """Call this after creating a job's row."""
    transaction.on_commit(lambda: ring(type(job), job.pk))


def requeue(job: Job, **changes: Any) -> bool:
    """Gives a failed job a fresh set of tries. False if it had not failed."""
    failed = type(job)._default_manager.filter(pk=job.pk, status=Status.FAILED)
    if not failed.update(status=Status.QUEUED, due_at=timezone.now(), tries=0, error="", **changes):
        return False
    job.refresh_from_db()
    announce(job)
    return True


def ring(model: type[Job], pk: Any, *, after: float | None = None) -> None:
    """A ring that is lost costs only time: threads poll, and the sweeper rings again for Celery."""
    if not settings.REDIS_URL:
        doorbell.release()
        return
    try:
        current_app.send_task(TASK_NAME, args=[model._meta.label, str(pk)], countdown=after, ignore_result=True)
    except OperationalError:
        logger.warning("Redis can't be reached; %s %s waits for the sweeper", model._meta.label, pk)


def due_jobs(*, by: datetime, most: int) -> list[tuple[type[Job], Any]]:
    """Queued rows, and running rows whose lease has ended, the longest waiting first."""
    found = [
        (due_at, model, pk)
        for model in WORK
        for due_at, pk in model._default_manager.filter(due_at__lte=by)
        .order_by("due_at")
        .values_list("due_at", "pk")[:most]
    ]
    return [(model, pk) for _, model, pk in sorted(found, key=itemgetter(0))[:most]]
