"""Gives the costliest habits their examples."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import chain, islice

from django.db.models import QuerySet

from analysis.engine.habits.findings import Passage
from analysis.engine.habits.ranking import Marked, RankedHabit, costliest_habits
from analysis.engine.rubric import Rubric
from analysis.engine.search import searchable
from analysis.history.lines import quotation, session_lines
from analysis.history.models import Entry, Words
from analysis.history.schemas import Habit, Quotation, SessionLine

EXAMPLES_SHOWN = 3
_MODEL_CANDIDATES = 5


def habits(
    entries: QuerySet[Entry], rubric: Rubric, sessions: Sequence[Marked], merits: Mapping[int, str]
) -> list[Habit]:
    ranked = costliest_habits(rubric, sessions)
    models = [_best_models(habit.kind.key, merits) for habit in ranked]
    lines = session_lines(entries, chain(*models, *(habit.clearest for habit in ranked)))
    words = {row.pk: row for row in Words.objects.filter(pk__in=lines).defer("searchable")}
    # Each habit gets words of its own where it can, though one vague sentence may show several.
    used: set[str] = set()
    found = []
    for habit, model_ids in zip(ranked, models, strict=True):
        key = habit.kind.key
        examples = _quotations((lines[pk], words[pk].examples.get(key)) for pk in habit.clearest if pk in words)
        done_well = _quotations((lines[pk], words[pk].done_well.get(key)) for pk in model_ids if pk in words)
        found.append(_habit(habit, _fresh(examples, used, EXAMPLES_SHOWN), _fresh(done_well, used, 1)))
    return found


def _best_models(key: str, merits: Mapping[int, str]) -> list[int]:
    mark = f" {key}:"
    found = ((int(text.partition(mark)[2].partition(" ")[0]), pk) for pk, text in merits.items() if mark in text)
    return [pk for _, pk in nlargest(_MODEL_CANDIDATES, found)]


def _quotations(stored: Iterable[tuple[SessionLine, list[object] | None]]) -> Iterator[Quotation]:
    for line, fields in stored:
        if fields:
            passage = Passage._make(fields)
            yield quotation(line, passage.turn, passage.quote, passage.why)


def _fresh(quotations: Iterable[Quotation], used: set[str], most: int) -> list[Quotation]:
    distinct: dict[str, Quotation] = {}
    for each in quotations:
        distinct.setdefault(searchable([each.quote]), each)
    chosen = list(islice(sorted(distinct, key=used.__contains__), most))
    used.update(chosen)
    return [distinct[words] for words in chosen]


def _habit(habit: RankedHabit, examples: list[Quotation], done_well: list[Quotation]) -> Habit:
    kind = habit.kind
    return Habit(
        key=kind.key,
        title=kind.title,
        summary=f"{habit.times:,} of {habit.chances:,} {kind.unit} {kind.did}.",
        count=habit.times,
        out_of=habit.chances,
        unit=kind.unit,
        did=kind.did,
        is_whole_dimension=kind.dimension is not None,
        sessions=habit.sessions,
        cost=habit.cost,
        advice=kind.advice,
        trend=habit.trend,
        examples=examples,
        done_well=next(iter(done_well), None),
    )
