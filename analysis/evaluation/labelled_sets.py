"""Public sets that were labelled for other purposes, each of which bears on one dimension."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from analysis.engine.session import Reply, Session, Turn, TypedText
from analysis.evaluation.corpus import _read_lines
from analysis.evaluation.figures import Measure, Section, section
from analysis.evaluation.results import JUDGE, Results
from analysis.evaluation.sampling import sample
from analysis.evaluation.statistics import auc, ratio

FOLDER_NAME = "labelled"

_Line = TypeVar("_Line", bound=BaseModel)

# CodeChat keeps no replies, but it is made of conversations whose replies held code.
_CODE_REPLY = Reply(length=800, has_code=True, has_error=False)
_REPORTS_AN_ERROR = "erroneous response"
_CHANGES_THE_SUBJECT = "different use cases"
_LEVELS_PER_LADDER = 6


class _Task(BaseModel):
    text: TypedText
    vague: bool


class _Rung(BaseModel):
    ladder: str
    level: int
    text: TypedText


class _FollowUp(BaseModel):
    first: TypedText
    second: TypedText
    label: str


@dataclass(frozen=True)
class LabelledSets:
    tasks: Sequence[tuple[Session, bool]]  # with whether it is clear
    ladders: Sequence[Sequence[tuple[Session, int]]]  # with each one's level
    follow_ups: Sequence[tuple[Session, str]]  # with the kind of follow-up

    @property
    def sessions(self) -> Iterator[Session]:
        for rows in (self.tasks, *self.ladders, self.follow_ups):
            yield from (session for session, _ in rows)


def load_labelled_sets(data: Path, limit: int | None, seed: int) -> LabelledSets:
    """Each set is optional."""

    def read(name: str, model: type[_Line]) -> list[_Line]:
        path = data / FOLDER_NAME / name
        return list(_read_lines(path, model)) if path.exists() else []

    tasks = sample(read("in3-train.jsonl", _Task), limit, seed, lambda task: task.vague)
    follow_ups = sample(read("codechat-followups.jsonl", _FollowUp), limit, seed, _follow_up_class)
    ladders = defaultdict(list)
    for rung in read("followbench.jsonl", _Rung):
        ladders[rung.ladder].append((_chat(Turn(text=rung.text)), rung.level))
    return LabelledSets(
        tasks=[(_chat(Turn(text=task.text)), not task.vague) for task in tasks],
        ladders=sample(list(ladders.values()), limit and max(1, limit // _LEVELS_PER_LADDER), seed),
        follow_ups=[
            (_chat(Turn(text=it.first, reply=_CODE_REPLY), Turn(text=it.second)), it.label) for it in follow_ups
        ],
    )


def labelled_section(sets: LabelledSets, results: Results) -> Section:
    def separates(label: str, dimension: str, rows: Sequence[tuple[Session, bool]]) -> Measure:
        items = [(index, row) for index, row in enumerate(rows) if results.has_value(dimension, row[0])]
        return results.measure(
            label, "coefficient", items, lambda by, row: (results.value(by, row[0], dimension), row[1]), auc
        )

    def follow_ups(is_marked: Callable[[str], bool]) -> list[tuple[Session, bool]]:
        return [(session, is_marked(label)) for session, label in sets.follow_ups]

    def climbs(scorer: str, ladder: Sequence[tuple[Session, int]]) -> tuple[float, int]:
        rungs = sorted(
            (level, results.value(scorer, session, "constraints"))
            for session, level in ladder
            if results.has_value("constraints", session)
        )
        steps = [(high > low) + (high == low) / 2 for (i, low), (j, high) in combinations(rungs, 2) if i < j]
        return sum(steps), len(steps)

    measures = {
        "in3": separates("IN3: a clear task has more specificity than a vague one", "specificity", sets.tasks),
        "codechat_errors": separates(
            "CodeChat: a follow-up that reports an error has more verification",
            "verification",
            follow_ups(lambda label: label == _REPORTS_AN_ERROR),
        ),
        "codechat_on_task": separates(
            "CodeChat: a follow-up that stays on the task has more iteration",
            "iteration",
            follow_ups(lambda label: label != _CHANGES_THE_SUBJECT),
        ),
        "followbench": results.measure(
            "FollowBench: a higher rung of a ladder has more constraints",
            "coefficient",
            list(enumerate(sets.ladders)),
            climbs,
            ratio,
        ),
    }
    note = (
        "The chance that the statement holds for a random pair, with ties as half (AUC), so 0.50 is guessing. "
        "People amended GPT-4’s labels in IN3, and a person labelled CodeChat by the kind of follow-up, not its "
        "quality. FollowBench adds one constraint a rung, so its labels hold by construction and follow length. "
        f"The judge is ahead of length in {sum(map(_beats_length, measures.values()))} of "
        f"{sum(bool(measure.n) for measure in measures.values())}."
    )
    return section("Sets that others labelled", note, measures)


def _beats_length(measure: Measure) -> bool:
    judge, length = measure.figures[JUDGE], measure.figures["length"]
    return bool(judge and length and judge.value > length.value)


def _follow_up_class(follow_up: _FollowUp) -> tuple[bool, bool]:
    return follow_up.label == _REPORTS_AN_ERROR, follow_up.label == _CHANGES_THE_SUBJECT


def _chat(*turns: Turn) -> Session:
    return Session(source="corpus", kind="chat", turns=list(turns))
