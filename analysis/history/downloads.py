"""A history as a file, with a row for each session."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse

from analysis.engine._controls import readable_json, without_controls
from analysis.engine._session_table import unpack_values
from analysis.engine.rubric import load_rubric, rubric_versions
from analysis.history._mix import scorers_of
from analysis.history.editions import current_editions
from analysis.history.listing import NEWEST_FIRST
from analysis.history.models import Entry
from analysis.history.schemas import Choice
from analysis.history.scorers import Scorer
from analysis.sessions.models import StoredReport

Format = Literal["csv", "json"]

_COLUMNS = ("id", "url", "started_at", "tool", "kind", "label", "turns", "score", "archetype", *Scorer._fields)
# A spreadsheet runs a cell that opens with one of these. Where lists are split on semicolons, one opens a cell too.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def download(entries: QuerySet[Entry], file_format: Format, other_scorers: Sequence[Choice] = ()) -> HttpResponse:
    """`other_scorers` are those whose sessions were left out of `entries`."""
    rows = list(_rows(entries))
    if file_format == "csv":
        response = HttpResponse(_as_csv(rows), content_type="text/csv; charset=utf-8")
    else:
        scorers = scorers_of(Counter(row["scorer"] for row in rows).items())
        body = {"history": rows, "scorers": scorers, "other_scorers": other_scorers}
        response = HttpResponse(readable_json(body, default=dict), content_type="application/json")
    # A CSV has no place for a note, so its name and a header tell of what it lacks.
    missing = sum(choice.sessions for choice in other_scorers)
    part = f"-{len(rows)}-of-{len(rows) + missing}" if missing else ""
    response["Content-Disposition"] = f'attachment; filename="rubric-history{part}.{file_format}"'
    response["Rubric-Left-Out"] = missing
    response["Cache-Control"] = "private, no-store"
    return response


def _rows(entries: QuerySet[Entry]) -> Iterator[dict[str, Any]]:
    of_session = ("started_at", "source", "kind", "label", "turn_count")
    of_report = ("current_report__score", "current_report__archetype_key")
    facts_wanted = (f"session__{name}" for name in of_session + of_report)
    rows = entries.order_by(*NEWEST_FIRST).values_list("session", *facts_wanted, "scorer", "edition", "marks")
    editions = current_editions()
    for session, started_at, *facts, scorer_key, edition, marks in rows:
        scorer = Scorer.from_key(scorer_key)
        url = settings.SITE_URL + reverse("sessions:detail", args=[session])
        cells = (str(session), url, started_at and started_at.isoformat(), *facts, *scorer)
        values = unpack_values(scorer.rubric_version, bytes(marks)) if edition in editions else _from_report(session)
        yield dict(zip(_COLUMNS, cells, strict=True)) | values | {"scorer": scorer_key}


def _from_report(session_id: UUID) -> dict[str, int | None]:
    """For a row that has yet to be rebuilt after an upgrade."""
    stored = StoredReport.objects.filter(session_id=session_id).last()
    scores = stored.report.dimensions if stored else ()
    return {score.dimension: score.value if score.needed else None for score in scores}


def _as_csv(rows: list[dict[str, Any]]) -> str:
    dimensions = (each.key for version in rubric_versions() for each in load_rubric(version=version).dimensions)
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")  # without which Excel misreads UTF-8
    # The revision and the scorer come last, since spreadsheets rely on the places of the other columns.
    writer = csv.DictWriter(text, [*_COLUMNS[:-1], *dict.fromkeys(dimensions), _COLUMNS[-1], "scorer"])
    writer.writeheader()
    writer.writerows({column: _inert(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    return without_controls(_FORMULA.sub(r"\1'", cell)) if isinstance(cell, str) else cell
