"""Asking for work to be done, and finding the work that is due."""

import logging
import threading
from datetime import datetime
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models.functions import Least
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts import _sql
from analysis.jobs.models import Job, Status, _FairJob
from analysis.jobs.quarantine import ALONE
from analysis.jobs.registry import WORK

logger = logging.getLogger(__name__)

TASK_NAME = "rubric.run_job"

# Wakes one of this process's worker threads for each ring.
doorbell = threading.Semaphore(0)


def announce(job: Job) -> None:
    """Call this after creating a job's row."""
    if isinstance(job, _FairJob) and (line := job.own_line().name) != job.line:
        job.line = line
        type(job)._default_manager.filter(pk=job.pk).update(line=line)
    transaction.on_commit(lambda: ring(type(job), job.pk))


def requeue(job: Job, **changes: Any) -> bool:
    """Gives a failed job a fresh set of tries. False if it had not failed."""
    failed = type(job)._default_manager.filter(pk=job.pk, status=Status.FAILED)
    # One that was set aside gets a single attempt, alone, so that asking again harms nobody else's work.
    crashes = Least("crashes", ALONE)
    if not failed.update(status=Status.QUEUED, due_at=timezone.now(), tries=0, crashes=crashes, error="", **changes):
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
    models = list(WORK)
    parts = (
        f"SELECT * FROM (SELECT due_at, {number} AS kind, CAST({model._meta.pk.column} AS TEXT) AS pk "
        f"FROM {model._meta.db_table} WHERE due_at <= %s ORDER BY due_at LIMIT {most}) AS due_{number}"
        for number, model in enumerate(models)
    )
    due = _sql.rows(f"{' UNION ALL '.join(parts)} ORDER BY due_at LIMIT {most}", *[by] * len(models))
    return [(models[kind], models[kind]._meta.pk.to_python(pk)) for _, kind, pk in due]
