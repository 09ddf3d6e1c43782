"""A session's day in the current time zone: the reader's on a page, and UTC in the API. Entries store the UTC day."""

from collections import defaultdict
from datetime import UTC, date, datetime, time

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from analysis.engine._session_table import SessionTable, on_day
from analysis.history.models import Entry


def day_of(moment: datetime | None) -> date | None:
    return timezone.localdate(moment) if moment else None


def within(first: date | None, last: date | None) -> Q:
    """On `Entry`."""
    ends = {"gte": first and _moment(first, time.min), "lte": last and _moment(last, time.max.replace(fold=1))}
    return Q(**{f"session__started_at__{lookup}": moment for lookup, moment in ends.items() if moment})


def table_of(entries: QuerySet[Entry], rubric_version: str) -> SessionTable:
    zone = timezone.get_current_timezone()
    if str(zone) == "UTC":
        rows = entries.order_by(F("day").asc(nulls_first=True), "pk").values_list("pk", "marks")
        return SessionTable(rubric_version, list(rows))
    by_day: dict[int, list[tuple[int, bytes | memoryview]]] = defaultdict(list)
    for pk, row, moment in entries.order_by("pk").values_list("pk", "marks", "session__started_at"):
        if moment is None:
            by_day[0].append((pk, row))
        else:
            local = moment.astimezone(zone)
            moved = row if local.day == moment.day else on_day(rubric_version, row, local.date())
            by_day[local.toordinal()].append((pk, moved))
    return SessionTable(rubric_version, [row for day in sorted(by_day) for row in by_day[day]])


def _moment(day: date, at: time) -> datetime:
    try:
        return datetime.combine(day, at, timezone.get_current_timezone()).astimezone(UTC)
    except OverflowError:  # the calendar's first or last day
        return datetime.combine(day, at, UTC)
