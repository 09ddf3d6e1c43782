"""Gives the costliest habits their examples."""

from collections.abc import Iterable, Iterator
from itertools import islice

from analysis.engine._session_table import SessionTable
from analysis.engine.habits.passages import Passage
from analysis.engine.habits.ranking import RankedHabit, costliest_habits
from analysis.engine.search import searchable
from analysis.history.lines import quotation, session_lines
from analysis.history.models import Words
from analysis.history.schemas import Habit, Quotation, SessionLine

EXAMPLES_SHOWN = 3


def habits(marks: SessionTable) -> list[Habit]:
    ranked = costliest_habits(marks)
    lines = session_lines(pk for habit in ranked for pk in habit.examples_in + habit.done_well_in)
    words = {row.pk: row for row in Words.objects.filter(pk__in=lines).only("examples", "done_well")}
    # Each habit gets words of its own where it can, though one vague sentence may show several.
    used: set[str] = set()
    found = []
    for habit in ranked:
        key = habit.kind.key
        examples = _quotations((lines[pk], words[pk].examples.get(key)) for pk in habit.examples_in if pk in words)
        done_well = _quotations((lines[pk], words[pk].done_well.get(key)) for pk in habit.done_well_in if pk in words)
        found.append(_habit(habit, _fresh(examples, used, EXAMPLES_SHOWN), _fresh(done_well, used, 1)))
    return found


def _quotations(stored: Iterable[tuple[SessionLine, list[object] | None]]) -> Iterator[Quotation]:
    passages = [(line, Passage._make(fields)) for line, fields in stored if fields]
    for line, passage in sorted(passages, key=lambda pair: -pair[1].clarity):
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
