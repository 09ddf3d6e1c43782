"""A history's sessions one by one: a page of search results."""

from collections import Counter

from django.db.models import F, QuerySet
from pydantic import Field

from analysis.engine.frozen import Frozen
from analysis.engine.search import find_snippet
from analysis.history._mix import left_out, scorers_of
from analysis.history.filters import Search
from analysis.history.lines import session_lines
from analysis.history.models import Entry
from analysis.history.schemas import Choice, SessionLine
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
    scorers: list[Choice] = Field([], description="Who scored the sessions that match, on every page.")
    other_scorers: list[Choice] = Field([], description="Sessions that only the `scorer` filter leaves out.")


def search(entries: QuerySet[Entry], wanted: Search, page: int) -> Results:
    """A page past the end gives the last. The text is scanned once, for the count and the page together."""
    scorer_of = dict(entries.filter(wanted.condition).order_by(*NEWEST_FIRST).values_list("pk", "scorer"))
    ids = list(scorer_of)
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
    return Results(
        count=len(ids),
        page=page,
        pages=pages,
        items=[results[pk] for pk in shown if pk in results],
        scorers=scorers_of(Counter(scorer_of.values()).items()),
        other_scorers=left_out(entries, wanted),
    )
