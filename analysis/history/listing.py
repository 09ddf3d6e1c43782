"""A history's sessions one by one: a page of search results."""

from django.db.models import F, QuerySet

from analysis.engine.frozen import Frozen
from analysis.engine.search import find_snippet
from analysis.history.filters import Search
from analysis.history.lines import session_lines
from analysis.history.models import Entry
from analysis.history.schemas import SessionLine
from analysis.history.scorers import Scorer

RESULTS_PER_PAGE = 20
NEWEST_FIRST = (F("day").desc(nulls_last=True), F("session__started_at").desc(), F("pk").desc())


class Match(Frozen):
    turn: int
    before: str
    match: str
    after: str


class Result(SessionLine):
    kind: str
    scored_by: str
    found: Match | None


class Results(Frozen):
    count: int
    page: int
    pages: int
    items: list[Result]


def search(entries: QuerySet[Entry], wanted: Search, page: int) -> Results:
    """A page past the end gives the last. The text is scanned once, for the count and the page together."""
    ids = list(entries.filter(wanted.condition).order_by(*NEWEST_FIRST).values_list("pk", flat=True))
    pages = max(1, -(-len(ids) // RESULTS_PER_PAGE))
    page = max(1, min(page, pages))
    shown = ids[(page - 1) * RESULTS_PER_PAGE : page * RESULTS_PER_PAGE]
    lines, phrases = session_lines(shown), wanted.phrases
    rows = Entry.objects.filter(pk__in=lines).values_list(
        "pk", "session__kind", "scorer", *(["session__transcript__turns"] if phrases else [])
    )
    results = {}
    # One transcript at a time, since each may be large.
    for pk, kind, scorer, *turns in rows.iterator(chunk_size=1):
        snippet = find_snippet([turn["text"] for turn in turns[0]], phrases) if phrases else None
        found = Match(**snippet._asdict()) if snippet else None
        results[pk] = Result(**dict(lines[pk]), kind=kind, scored_by=Scorer.from_key(scorer).title, found=found)
    return Results(count=len(ids), page=page, pages=pages, items=[results[pk] for pk in shown if pk in results])
