"""Measures each attempt at a job, and holds its model calls to the budget."""

import logging
import time
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, Protocol

from django.db import DatabaseError
from django.utils import timezone

from accounts import _sql
from analysis.engine.model.meter import METER
from analysis.engine.scorecard import Usage
from analysis.operations import budget
from analysis.operations._outages import outlasting_outage
from analysis.operations.models import Reservation, Tally

logger = logging.getLogger(__name__)

# Dropped: the row was deleted, another worker took it over, or the database went away.
Outcome = Literal["done", "failed", "retried", "over_budget", "dropped"]

# Tally.bucket is a place in this list, so a change to it misplaces what has been counted.
BUCKET_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 3600, float("inf"))

# The ORM's upsert can overwrite a column but not add to it.
_ADD = f"""
    INSERT INTO {Tally._meta.db_table} AS tally (metric, kind, label, bucket, count, total) VALUES {{rows}}
    ON CONFLICT (metric, kind, label, bucket)
    DO UPDATE SET count = tally.count + excluded.count, total = tally.total + excluded.total
"""


class _Job(Protocol):
    """What is read of a `jobs.models.Job`, which is a layer above."""

    pk: Any
    attempt: int
    tries: int
    crashes: int

    def is_held(self) -> bool: ...


def kind_of(model: type) -> str:
    return model.__name__.lower()


class JobGoneError(Exception):
    """The job was deleted or taken over, so no more of its text may be sent."""


class JobMeter:
    def __init__(self, job: _Job) -> None:
        self._job = job
        self.usage = Usage()
        self.outcome: Outcome = "dropped"

    @property
    def tokens(self) -> int:
        return self.usage.prompt_tokens + self.usage.completion_tokens

    def reserve(self, tokens: int, seconds: float) -> Callable[[Usage], None]:
        reservation = budget.reserve(tokens, seconds=seconds, spent_by_job=self.tokens)
        # Asked after reserving, which may have been a long wait.
        if not self._job.is_held():
            budget.settle(reservation, 0)
            raise JobGoneError
        return partial(self._settle, reservation)

    def _settle(self, reservation: Reservation, cost: Usage) -> None:
        self.usage += cost
        try:
            outlasting_outage(lambda: budget.settle(reservation, cost.prompt_tokens + cost.completion_tokens))
        except DatabaseError:  # no reason to throw away an answer that has been paid for
            logger.warning("Could not settle a model call, so it counts for all that it reserved")


@contextmanager
def measured(job: _Job) -> Iterator[JobMeter]:
    """The caller sets the meter's outcome."""
    meter, started = JobMeter(job), time.monotonic()
    token = METER.set(meter)
    try:
        yield meter
    finally:
        METER.reset(token)
        _record(job, meter, time.monotonic() - started)


def _record(job: _Job, meter: JobMeter, seconds: float) -> None:
    kind = kind_of(type(job))
    fields = {"kind": kind, "id": job.pk, "outcome": meter.outcome, "ms": round(seconds * 1000), "tokens": meter.tokens}
    logger.info("job", extra={"fields": fields})
    # Always in this order, so that two workers can't deadlock.
    rows: list[tuple[str, str, str, int, int, float]] = [
        ("attempt", kind, meter.outcome, bisect_left(BUCKET_SECONDS, seconds), 1, seconds)
    ]
    # A job that was asked for again, or waited for the budget, is older than the site's own delay.
    went_straight = job.attempt == job.tries + job.crashes
    if meter.outcome == "done" and went_straight and (created_at := getattr(job, "created_at", None)):
        waited = (timezone.now() - created_at).total_seconds()
        rows.append(("latency", kind, "", bisect_left(BUCKET_SECONDS, waited), 1, waited))
    if meter.usage.calls:
        rows.append(("tokens", kind, "prompt", 0, meter.usage.calls, meter.usage.prompt_tokens))
        rows.append(("tokens", kind, "completion", 0, meter.usage.calls, meter.usage.completion_tokens))
    try:
        statement = _ADD.format(rows=", ".join(["(%s, %s, %s, %s, %s, %s)"] * len(rows)))
        _sql.changed(statement, *(value for row in rows for value in row))
    except DatabaseError:
        logger.warning("Could not add %s %s to the metrics", kind, job.pk)
