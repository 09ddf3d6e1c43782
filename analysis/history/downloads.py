"""A history as a file, with a row for each session."""

import csv
import io
import json
import re
from collections.abc import Iterator
from typing import Any, Literal

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse

from analysis.engine._session_table import unpack_values
from analysis.engine.rubric import load_rubric, rubric_versions
from analysis.history.listing import NEWEST_FIRST
from analysis.history.models import Entry
from analysis.history.scorers import Scorer

Format = Literal["csv", "json"]

_COLUMNS = ("id", "url", "started_at", "tool", "kind", "label", "turns", "score", "archetype", *Scorer._fields)
# A spreadsheet runs a cell that opens with one of these. Where lists are split on semicolons, one opens a cell too.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def download(entries: QuerySet[Entry], file_format: Format) -> HttpResponse:
    rows = list(_rows(entries))
    if file_format == "csv":
        response = HttpResponse(_as_csv(rows), content_type="text/csv; charset=utf-8")
    else:
        response = HttpResponse(json.dumps({"history": rows}, ensure_ascii=False), content_type="application/json")
    response["Content-Disposition"] = f'attachment; filename="rubric-history.{file_format}"'
    response["Cache-Control"] = "private, no-store"
    return response


def _rows(entries: QuerySet[Entry]) -> Iterator[dict[str, Any]]:
    of_session = ("started_at", "source", "kind", "label", "turn_count")
    of_report = ("current_report__score", "current_report__archetype_key")
    facts_wanted = (f"session__{name}" for name in of_session + of_report)
    rows = entries.order_by(*NEWEST_FIRST).values_list("session", *facts_wanted, "scorer", "marks")
    for session, started_at, *facts, scorer_key, marks in rows:
        scorer = Scorer.from_key(scorer_key)
        url = settings.SITE_URL + reverse("sessions:detail", args=[session])
        cells = (str(session), url, started_at and started_at.isoformat(), *facts, *scorer)
        yield dict(zip(_COLUMNS, cells, strict=True)) | unpack_values(scorer.rubric_version, bytes(marks))


def _as_csv(rows: list[dict[str, Any]]) -> str:
    dimensions = (each.key for version in rubric_versions() for each in load_rubric(version=version).dimensions)
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")  # without which Excel misreads UTF-8
    # The revision comes last, since spreadsheets rely on the places of the other columns.
    writer = csv.DictWriter(text, [*_COLUMNS[:-1], *dict.fromkeys(dimensions), _COLUMNS[-1]])
    writer.writeheader()
    writer.writerows({column: _inert(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
