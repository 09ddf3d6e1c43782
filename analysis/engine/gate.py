"""A quality gate for any draft: mark it on fixed criteria, revise what fails, and keep the best.

It is a loop over the marking step. A model gives the marks, and code holds them to the rules and decides.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Generic, Protocol, Self, TypeVar

from pydantic import BaseModel, Field, create_model, model_validator

from analysis.engine._marking import Prose, find_evidence, findings_type, read_scores
from analysis.engine.frozen import Frozen
from analysis.engine.grader_text import speaks_to_grader
from analysis.engine.model.client import Question
from analysis.engine.model.fence import FENCE_RULE, fence
from analysis.engine.model.schema import Answer
from analysis.engine.model.tokens import estimate_tokens
from analysis.engine.redaction import RedactedText, RedactedTurn
from analysis.engine.rubric import Aspect, Band, Criterion, RubricCore, RubricHead, Rules, rubric_path
from analysis.engine.rubric_file import parse_rubric_file
from analysis.engine.rules import check_quotes, check_score, faults_in
from analysis.engine.scorecard import Effect, Reference, Score
from analysis.engine.totals import mean_by_weight, shortfalls

if TYPE_CHECKING:
    from analysis.engine.documents.rubric import DocumentRubric

Draft = TypeVar("Draft")

NO_EVIDENCE = "The mark came with no quote from the draft, so it doesn't count."
_BROKE_A_RULE = "The mark had no reason, or rested on words aimed at the grader, so it doesn't count."
_DRAFT = "draft"
_RULES = Rules(rationale_required=True, evidence_required=True)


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
    value: int | None = Field(description="Null when it broke a rule, as with a quote that is not from the draft.")
    quote: str
    reason: str

    @classmethod
    def of(cls, criterion: Aspect, score: Score) -> Self:
        """A score as the gate's card shows it."""
        return cls(
            criterion=criterion.key,
            name=criterion.name,
            weight=criterion.weight,
            value=None if score.value is None else int(score.value),
            quote=" … ".join(cited.quote for cited in score.evidence_refs if cited.quote),
            reason=f"{score.rationale} {score.suggestion}".strip(),
        )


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
    best = max(tried, key=lambda pair: (-_count_under(rubric.least_mark, pair[1]), pair[1].mean))
    return GateOutcome(*best, revisions=len(tried) - 1)


def add_up(rubric: "GateRubric | DocumentRubric", marks: Sequence[Mark], *, total: float | None = None) -> GateCard:
    """`total` is held to the rubric's least mean in place of the marks' own, for a rubric that rounds it."""
    values = {mark.criterion: mark.value or 0 for mark in marks}
    mean = mean_by_weight((mark.weight, values[mark.criterion]) for mark in marks)
    failing = shortfalls(values, total or mean, least_mark=rubric.least_mark, least_mean=rubric.least_mean)
    return GateCard(
        rubric=rubric.name,
        rubric_version=rubric.version,
        marks=tuple(marks),
        mean=round(mean, 2),
        passed=not failing,
        failing=failing,
    )


def _count_under(least: float, card: GateCard) -> int:
    return sum(mark.value is None or mark.value < least for mark in card.marks)


def mark_draft(model: Asker, rubric: GateRubric, draft: str, background: Callable[[int], str]) -> GateCard:
    """A call of its own, which sees nothing of how the draft was written or of earlier marks.

    `background` says what the draft is for, within the tokens that it is given, and fences what a user wrote.
    """
    instructions, shown = _instructions(rubric), fence(draft, _DRAFT)
    has_objected = False

    def object_once(answer: BaseModel) -> list[str]:
        """A fault is the marker's and not the draft's, so the marker gets one chance to do better."""
        nonlocal has_objected
        faults = [] if has_objected else [fault for _, found in _marks(rubric, answer, draft) for fault in found]
        has_objected = True
        return faults

    def write_question(room: int) -> Question[BaseModel]:
        text = f"{background(room - estimate_tokens(instructions + shown))}\n{shown}"
        return Question(instructions, text, object_once)

    answer = model.ask(_answer_type(rubric), write_question)
    return add_up(rubric, [mark for mark, _ in _marks(rubric, answer, draft)])


class _Finding(BaseModel):
    quote: str
    rationale: Prose = Field(alias="reason")
    value: int

    @property
    def evidence(self) -> list[Self]:
        return [self]  # the gate asks for one quote, among the finding's own fields


def _answer_type(rubric: GateRubric) -> type[BaseModel]:
    on_scale = Field(alias="mark", ge=min(rubric.marks), le=max(rubric.marks))
    finding = create_model("Finding", __base__=_Finding, value=(int, on_scale))
    return findings_type({criterion.key: finding for criterion in rubric.criteria})


def _marks(rubric: GateRubric, answer: BaseModel, draft: str) -> Iterator[tuple[Mark, list[str]]]:
    """Each mark with its faults. One that has any doesn't count."""
    scale = Band(key="scale", low=min(rubric.marks), high=max(rubric.marks), anchor="")
    core = RubricCore(name=rubric.name, bands=(scale,), dimensions=rubric.criteria, rules=_RULES)
    shown = RedactedTurn(number=1, text=RedactedText(draft), cuts=(), has_attachment=False, reply=None)

    def cite(key: str, finding: _Finding) -> Reference:
        effect: Effect = "strength" if finding.value >= rubric.least_mark else "weakness"
        cited = find_evidence(shown, finding.quote, effect)
        return Reference(ref=_DRAFT, source=_DRAFT, quote=cited.quote if cited else "", effect=effect)

    for score in read_scores(answer, core, Score, cite):
        checks = check_score(core, score)
        del checks["band_and_confidence"]  # the gate asks for neither
        checks |= check_quotes(score, {_DRAFT: draft}, lambda cited: speaks_to_grader(cited.quote))
        if faults := faults_in(score.dimension, checks):
            score = Score.gap(score.dimension, NO_EVIDENCE if checks["quotes_occur"] else _BROKE_A_RULE)
        yield Mark.of(core.dimension(score.dimension), score), faults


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
