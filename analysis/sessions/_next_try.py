"""When a job that was put off is tried again."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import dateformat, timezone

from analysis.jobs._states import State
from analysis.jobs.models import Job, Status


def postponed_until(status: str, error: str, due_at: datetime | None) -> str:
    """As in "14:05:10 CET on 3 March". Empty unless that time is still to come."""
    if status != Status.QUEUED or not error or due_at is None or due_at <= timezone.now():
        return ""
    return dateformat.format(timezone.localtime(due_at), r"H:i:s T \o\n j F")


def next_try(job: Job) -> str:
    return postponed_until(job.status, job.error, job.due_at)


def first_put_off(jobs: QuerySet[Any]) -> Job | None:
    """Of those that wait out a fault or the budget, the one that is tried soonest."""
    return jobs.filter(State.POSTPONED.rows).exclude(error="").order_by("due_at").first()
