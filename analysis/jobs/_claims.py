"""Finding a due job and taking it. Every kind of job is claimed here, whoever runs it."""

from contextlib import ExitStack
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts import _sql
from analysis.jobs._lines import SHARED_LINE, Line
from analysis.jobs._states import State
from analysis.jobs.models import Job, Status, _FairJob
from analysis.jobs.quarantine import Quarantine
from analysis.jobs.queue import ring
from analysis.jobs.registry import WORK

_SUSPECT_WAIT_SECONDS = 1

_quarantine = Quarantine()


class Due(NamedTuple):
    """A row as it was seen."""

    model: type[Job]
    pk: Any
    status: str
    attempt: int
    crashes_stored: int

    @property
    def was_running(self) -> bool:
        return self.status == Status.RUNNING

    @property
    def crashes(self) -> int:
        return self.crashes_stored + self.was_running

    def row(self) -> QuerySet[Job]:
        """Empty once it has been claimed, or its lease renewed."""
        return self.model._default_manager.filter(State.DUE.rows, pk=self.pk, status=self.status, attempt=self.attempt)


def find_due(model: type[Job], pk: Any) -> Due | None:
    row = model._default_manager.filter(State.DUE.rows, pk=pk).values_list("pk", "status", "attempt", "crashes")
    return next((Due(model, *fields) for fields in row), None)


def front_of_next_line(among: str, *, after: Line | None) -> tuple[Line, Due] | None:
    """The longest waiting job of the first line, by name, that has one due. A backlog doesn't slow this down.

    `among` is how the lines' names begin.
    """
    models = tuple(WORK)
    bounds = [after.name if after else among, f"{among}z", timezone.now()]
    for line, _, kind, pk, *fields in _sql.rows(_fronts_query(models), *bounds * len(models)):
        return Line.named(line), Due(models[kind], models[kind]._meta.pk.to_python(pk), *fields)
    return None


@cache
def _fronts_query(models: tuple[type[Job], ...]) -> str:
    parts = []
    for kind, model in enumerate(models):
        line = "line" if issubclass(model, _FairJob) else f"CAST('{SHARED_LINE.name}' AS TEXT)"
        parts.append(
            f"SELECT * FROM (SELECT {line} AS line, due_at, {kind} AS kind, "
            f"CAST({model._meta.pk.column} AS TEXT) AS pk, status, attempt, crashes FROM {model._meta.db_table} "
            f"WHERE {line} > %s AND {line} < %s AND due_at <= %s ORDER BY 1, 2 LIMIT 1) AS front_{kind}"
        )
    return f"{' UNION ALL '.join(parts)} ORDER BY 1, 2 LIMIT 1"


def count_running(line: Line) -> int:
    """On every worker."""
    return _count("line = %s AND due_at > %s AND status = %s", line.name, timezone.now(), Status.RUNNING.value)


def count_due(among: str, *, up_to: int) -> int:
    """In the lines whose names begin so. It stops at `up_to` for each kind of job."""
    return _count("line > %s AND line < %s AND due_at <= %s LIMIT %s", among, f"{among}z", timezone.now(), up_to)


def _count(condition: str, *values: object) -> int:
    tables = [model._meta.db_table for model in WORK if issubclass(model, _FairJob)]
    counts = (f"(SELECT COUNT(*) FROM (SELECT 1 FROM {table} WHERE {condition}) AS found)" for table in tables)
    return int(_sql.rows(f"SELECT {' + '.join(counts)}", *values * len(tables))[0][0])


def claim_with_place(due: Due, places: ExitStack) -> Job | None:
    """Also takes the job's place in this process's quarantine, which lasts until `places` is closed."""
    if places.enter_context(_quarantine.place_for(due.crashes)):
        return claim_due(due)
    if due.row().update(due_at=from_now(_SUSPECT_WAIT_SECONDS)):
        ring(due.model, due.pk, after=_SUSPECT_WAIT_SECONDS)
    return None


def claim_due(due: Due) -> Job | None:
    """Of the workers that race here, the UPDATE matches for one."""
    is_the_row = f"{due.model._meta.pk.column} = %s AND attempt = %s"
    changes = [Status.RUNNING.value, from_now(settings.LEASE_SECONDS), int(not due.was_running), due.crashes]
    has_won = _sql.changed(
        f"UPDATE {due.model._meta.db_table} SET status = %s, due_at = %s, tries = tries + %s, crashes = %s, "
        f"attempt = attempt + 1 WHERE {is_the_row} AND status = %s AND due_at <= %s",
        *(*changes, due.pk, due.attempt, due.status, timezone.now()),
    )
    return _sql.found(due.model, is_the_row, due.pk, due.attempt + 1) if has_won else None


def from_now(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
