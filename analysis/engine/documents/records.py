"""What `--write` keeps in a file's front matter, and what a folder's results show when taken together."""

import datetime
import re
from collections.abc import Sequence
from statistics import median

from analysis.engine.documents.counting import VOLATILE
from analysis.engine.documents.front_matter import FrontMatterError, recorded, with_values
from analysis.engine.documents.report import DocumentReport
from analysis.engine.documents.rubric import DocumentRubric
from analysis.engine.frozen import Frozen

STALE_MONTHS = 6

_FEWEST_FOR_OUTLIERS = 3
_OUTLIER_DISTANCE = 1
_NULL = "null"
_A_SCORE = re.compile(r"[\d.]*|null|~")


class Outlier(Frozen):
    file: str
    total: float
    median: float


class Stale(Frozen):
    file: str
    last_evaluated: datetime.date


def with_record(text: str, rubric: DocumentRubric, report: DocumentReport | None, today: datetime.date) -> str:
    """What was not scored is written as null, so that no old score is taken for part of the new one.

    With no report every score is null, which shows whether the file can be written and where its lines will be.
    Raises FrontMatterError.
    """
    earlier, scores = recorded(text), report.scores if report else {}
    for key in (keys := [dimension.key for dimension in rubric.dimensions]):
        if not _A_SCORE.fullmatch(earlier.get(key, "")):
            raise FrontMatterError(f"its front matter already uses {key} for something other than a score")
    values = {"quality_score": report and report.total, **{key: scores.get(key) for key in keys}}
    written = {key: _NULL if value is None else str(value) for key, value in values.items()}
    category = report and report.freshness_category
    # A category that this run could not tell stays as a model or a person gave it.
    if rubric.freshness and (category or "freshness_category" not in earlier):
        written["freshness_category"] = category or _NULL
    return with_values(text, written | {"last_evaluated": today.isoformat()})


def low_outliers(reports: Sequence[DocumentReport]) -> list[Outlier]:
    """A whole point or more under the median, lowest first. Unlike a deviation, a median works for a few files."""
    totals = sorted((report.total, report.file) for report in reports if report.total is not None)
    if len(totals) < _FEWEST_FOR_OUTLIERS:
        return []
    middle = round(median(total for total, _ in totals), 2)
    low = ((total, file) for total, file in totals if round(middle - total, 2) >= _OUTLIER_DISTANCE)
    return [Outlier(file=file, total=total, median=middle) for total, file in low]


def stale(text: str, report: DocumentReport, today: datetime.date) -> Stale | None:
    """If it is volatile, by its record or by this run, and its record is over six months old."""
    earlier = recorded(text)
    if VOLATILE not in (report.freshness_category, earlier.get("freshness_category", "").lower()):
        return None
    try:
        last = datetime.date.fromisoformat(earlier.get("last_evaluated", "")[:10])
    except ValueError:
        return None
    months = (today.year - last.year) * 12 + today.month - last.month
    is_old = (months, today.day) > (STALE_MONTHS, last.day)
    return Stale(file=report.file, last_evaluated=last) if is_old else None
