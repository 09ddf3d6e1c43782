"""A quality gate for any draft: mark it on fixed criteria, revise what fails, and keep the best.

A model gives the marks. Code checks their evidence, does the sums and decides.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Generic, Protocol, Self, TypeVar

from pydantic import BaseModel, Field, create_model, model_validator

from analysis.engine.frozen import Frozen
from analysis.engine.judges.llm.answer import Prose
from analysis.engine.model.client import Question
from analysis.engine.model.fence import FENCE_RULE, fence
from analysis.engine.model.schema import Answer
from analysis.engine.model.tokens import estimate_tokens
from analysis.engine.quotes import find_quote, is_telling
from analysis.engine.rubric import Criterion, RubricHead, rubric_path
from analysis.engine.rubric_file import parse_rubric_file
from analysis.engine.totals import shortfalls

Draft = TypeVar("Draft")

NO_EVIDENCE = "The mark came with no quote from the draft, so it doesn't count."


class GateRubric(RubricHead):
    marks: dict[int, str] = Field(min_length=2, description="What each mark means.")
    least_mark: int
    least_mean: float
    most_revisions: int = Field(ge=0)
    criteria: tuple[Criterion, ...] = Field(min_length=3, max_length=6)

    @model_validator(mode="after")
    def _has_distinct_keys(self) -> Self:
        if len({criterion.key for criterion in self.criteria}) < len(self.criteria):
            raise ValueError("two criteria have the same key")
        return self


class Mark(Frozen):
    criterion: str
    name: str
    weight: int | float
    value: int | None = Field(description="Null when its quote was not found in the draft.")
    quote: str
    reason: str


class GateCard(Frozen):
    """One draft's marks, and what follows from them."""

    rubric: str
    rubric_version: str
    marks: tuple[Mark, ...]
    mean: float = Field(description="Weighted. A mark that doesn't count adds nothing, but its weight stays.")
    passed: bool
    failing: tuple[str, ...] = Field(description="The criteria that kept the draft from passing.")

    @property
    def failing_marks(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.criterion in self.failing]


@dataclass(frozen=True)
class GateOutcome(Generic[Draft]):
    draft: Draft  # the one that passed, or else the best
    card: GateCard
    revisions: int


class Bar(Protocol):
    """What the gate needs of a rubric, be it for a turn or for a document."""

    @property
    def least_mark(self) -> int: ...

    @property
    def most_revisions(self) -> int: ...


class Asker(Protocol):
    def ask(self, answer_type: type[Answer], pose: Callable[[int], Question[Answer]]) -> Answer: ...


@cache
def load_gate_rubric(name: str, version: str | None = None) -> GateRubric:
    return parse_rubric_file(rubric_path(name, version), GateRubric)


def run_gate(
    rubric: Bar,
    draft: Draft,
    *,
    mark: Callable[[Draft], GateCard],
    revise: Callable[[Draft, Sequence[Mark]], Draft],
    most_revisions: int | None = None,
) -> GateOutcome[Draft]:
    """`revise` is given the last draft and only the marks that it failed on.

    `most_revisions` takes the place of the rubric's own limit. With 0 the draft is only marked.
    """
    rounds = rubric.most_revisions if most_revisions is None else most_revisions
    card = mark(draft)
    tried = [(draft, card)]
    while not card.passed and len(tried) <= rounds:
        draft = revise(draft, card.failing_marks)
        card = mark(draft)
        tried.append((draft, card))
    # A higher mean doesn't make up for one more criterion under the floor.
    best = max(tried, key=lambda pair: (-len(_under(rubric.least_mark, pair[1].marks)), pair[1].mean))
    return GateOutcome(*best, revisions=len(tried) - 1)


def add_up(rubric: GateRubric, marks: Sequence[Mark]) -> GateCard:
    mean = sum(mark.weight * (mark.value or 0) for mark in marks) / sum(mark.weight for mark in marks)
    values = {mark.criterion: mark.value or 0 for mark in marks}
    failing = shortfalls(values, mean, least_mark=rubric.least_mark, least_mean=rubric.least_mean)
    return GateCard(
        rubric=rubric.name,
        rubric_version=rubric.version,
        marks=tuple(marks),
        mean=round(mean, 2),
        passed=not failing,
        failing=failing,
    )


def _under(least: float, marks: Sequence[Mark]) -> tuple[str, ...]:
    return tuple(mark.criterion for mark in marks if mark.value is None or mark.value < least)


def mark_draft(model: Asker, rubric: GateRubric, draft: str, background: Callable[[int], str]) -> GateCard:
    """A call of its own, which sees nothing of how the draft was written or of earlier marks.

    `background` says what the draft is for, within the tokens that it is given, and fences what a user wrote.
    """
    instructions, shown = _instructions(rubric), fence(draft, "draft")
    has_objected = False

    def marks_in(answer: BaseModel) -> list[Mark]:
        return [_checked(criterion, getattr(answer, criterion.key), draft) for criterion in rubric.criteria]

    def object_once(answer: BaseModel) -> list[str]:
        """A bad quote is the marker's fault and not the draft's, so it gets one chance to do better."""
        nonlocal has_objected
        unproven = [] if has_objected else [mark.criterion for mark in marks_in(answer) if mark.value is None]
        has_objected = True
        return [f"{key}: the quote is not a few words copied from the draft." for key in unproven]

    def pose(room: int) -> Question[BaseModel]:
        return Question(
            instructions, f"{background(room - estimate_tokens(instructions + shown))}\n{shown}", object_once
        )

    return add_up(rubric, marks_in(model.ask(_answer_type(rubric), pose)))


class _Marking(BaseModel):
    quote: str
    reason: Prose
    mark: int


def _answer_type(rubric: GateRubric) -> type[BaseModel]:
    on_scale: Any = Annotated[int, Field(ge=min(rubric.marks), le=max(rubric.marks))]
    marking = create_model("Marking", __base__=_Marking, mark=(on_scale, ...))
    fields: dict[str, Any] = {criterion.key: (marking, ...) for criterion in rubric.criteria}
    return create_model("Marks", **fields)


def _checked(criterion: Criterion, marking: _Marking, draft: str) -> Mark:
    span = find_quote(draft, marking.quote)
    quote = draft[slice(*span)] if span else ""
    counts = is_telling(quote, draft)
    return Mark(
        criterion=criterion.key,
        name=criterion.name,
        weight=criterion.weight,
        value=marking.mark if counts else None,
        quote=quote if counts else "",
        reason=marking.reason if counts else NO_EVIDENCE,
    )


def _instructions(rubric: GateRubric) -> str:
    return "\n".join(
        [
            f"You mark a draft that someone else wrote. Subject: {rubric.subject}",
            FENCE_RULE,
            "\n# Criteria",
            *(f"{criterion.key}: {criterion.question}" for criterion in rubric.criteria),
            "\n# Marks",
            *(f"{mark}: {meaning}" for mark, meaning in rubric.marks.items()),
            "\n# Mark each criterion on its own",
            "quote: a few words copied exactly from the draft, and from nothing else. For something missing, quote "
            "the place that needed it. A mark without such a quote doesn't count.",
            "reason: one English sentence. For a flaw, name it so that it can be mended.",
            "mark: follows from the quote and the reason.",
        ]
    )
