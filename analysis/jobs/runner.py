"""Runs one job. Worker threads and Celery workers both come here."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from analysis.engine.errors import JudgeBusyError, ScoringError
from analysis.engine.retry import MAX_TRIES, wait_before_retry
from analysis.jobs.models import Job, Status
from analysis.jobs.queue import ring
from analysis.jobs.registry import WORK
from analysis.jobs.signals import job_ran

logger = logging.getLogger(__name__)

CRASHED = "Something went wrong on our side. Nothing was lost, and you can try again."


def run_job(model: type[Job], pk: Any) -> bool:
    """False if there was nothing to do: the row is gone, finished, not due yet or held by another worker."""
    job = claim(model, pk)
    if job is None:
        return False
    if job.tries > MAX_TRIES:
        _fail(job, CRASHED)  # its last worker died, and it may be the cause
    else:
        attempt(job)
    job_ran.send(sender=model, job=job)
    return True


def claim(model: type[Job], pk: Any) -> Job | None:
    row = model._default_manager.filter(pk=pk)
    with transaction.atomic():
        # Of the workers that race here, the UPDATE matches for one.
        won = row.filter(due_at__lte=timezone.now()).update(
            status=Status.RUNNING,
            due_at=_from_now(settings.LEASE_SECONDS),
            attempt=F("attempt") + 1,
            tries=F("tries") + 1,
        )
        return row.get() if won else None


def attempt(job: Job) -> None:
    try:
        with _lease_renewed(job):
            save = WORK[type(job)](job)
        with transaction.atomic():
            if _held(job).update(status=Status.DONE, due_at=None, error=""):
                save()
    except JudgeBusyError as busy:
        _postpone(job, str(busy), busy.retry_after)
    except ScoringError as error:
        _fail(job, str(error))
    except Exception:
        if _held(job).exists():  # otherwise it was deleted under us, which is no fault
            logger.exception("%s %s crashed", job._meta.label, job.pk)
            _postpone(job, CRASHED)


def _held(job: Job) -> QuerySet[Job]:
    return type(job)._default_manager.filter(pk=job.pk, attempt=job.attempt, status=Status.RUNNING)


def _postpone(job: Job, reason: str, retry_after: float | None = None) -> None:
    wait = wait_before_retry(job.tries, retry_after)
    if wait is None:
        _fail(job, reason)
    elif _held(job).update(status=Status.QUEUED, due_at=_from_now(wait), error=reason):
        ring(type(job), job.pk, after=wait)


def _fail(job: Job, reason: str) -> None:
    if _held(job).update(status=Status.FAILED, due_at=None, error=reason):
        logger.info("%s %s failed: %s", job._meta.label, job.pk, reason)


@contextmanager
def _lease_renewed(job: Job) -> Iterator[None]:
    """Keeps a short lease alive through a long model call, so that a dead worker's job is soon taken up again."""
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(settings.LEASE_SECONDS / 3):
            try:
                _held(job).update(due_at=_from_now(settings.LEASE_SECONDS))
            except DatabaseError:
                logger.warning("Could not renew the lease on %s %s", job._meta.label, job.pk)
            finally:
                connection.close()

    threading.Thread(target=renew, name="rubric-lease", daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _from_now(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
