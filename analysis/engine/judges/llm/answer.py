"""The answer that the model is asked for, and how it becomes a verdict.

A model writes fields in the schema's order, so moves, evidence and checks come before the marks that follow from them.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, create_model

from analysis.engine._marking import MOST_QUOTES as MOST_QUOTES
from analysis.engine._marking import Prose as Prose
from analysis.engine._marking import find_evidence, findings_type, read_scores
from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.judges.llm._better import BetterTurn, read_better
from analysis.engine.judges.llm._moves import StatedMove, read_moves
from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Dimension, Rubric
from analysis.engine.scorecard import ArchetypeChoice, Confidence, DimensionScore, Effect, Evidence

MOST_TURNS = 3

CheckResult = Literal["yes", "no", "n/a"]
# The caps steer a server that enforces the schema. An answer that runs over them is not worth paying to repair.
TurnNumbers = Annotated[
    list[int],
    AfterValidator(lambda numbers: list(dict.fromkeys(numbers))[:MOST_TURNS]),
    Field(json_schema_extra={"maxItems": MOST_TURNS}),
]
_NULL_IS_EMPTY = BeforeValidator(lambda items: [] if items is None else items)


class Citation(BaseModel):
    turn: int
    quote: str
    effect: Effect


class Finding(BaseModel):
    evidence: list[Citation] = Field(json_schema_extra={"maxItems": MOST_QUOTES})
    checks: list[str]
    needed: bool
    rationale: Prose
    confidence: Confidence | None
    band: str | None
    value: int | None
    suggestion: Prose | None = None


class Style(BaseModel):
    turns: TurnNumbers
    reason: Prose
    key: str


class SessionAnswer(BaseModel):
    dimensions: BaseModel  # a Finding for each dimension, by its key
    archetype: Style
    weakest_turns: TurnNumbers


class _MovesFirst(BaseModel):
    moves: Annotated[Sequence[StatedMove], _NULL_IS_EMPTY] = ()


class _AnswerWithMoves(SessionAnswer, _MovesFirst):  # the last base's fields come first
    better: Annotated[Sequence[BetterTurn], _NULL_IS_EMPTY] = ()


@lru_cache(maxsize=16)
def answer_type(rubric: Rubric) -> type[SessionAnswer]:
    """It depends on the rubric alone, because providers cache the schema as part of the prompt's fixed start."""
    findings = findings_type({dimension.key: _finding_type(rubric, dimension) for dimension in rubric.dimensions})
    if not rubric.moves:
        return create_model("Answer", __base__=SessionAnswer, dimensions=(findings, ...))
    key: Any = Literal[tuple(kind.key for kind in rubric.moves)]
    move: Any = create_model("Move", __base__=StatedMove, move=(key, ...))
    moves: Any = Annotated[Sequence[move], _NULL_IS_EMPTY]
    return create_model("Answer", __base__=_AnswerWithMoves, moves=(moves, ()), dimensions=(findings, ...))


def _finding_type(rubric: Rubric, dimension: Dimension) -> type[Finding]:
    count = len(dimension.checks)
    band: Any = Literal[tuple(band.key for band in rubric.bands)]
    value: Any = Annotated[int, Field(ge=rubric.bands[0].low, le=rubric.top)]
    return create_model(
        dimension.key,
        __base__=Finding,
        checks=(list[CheckResult], Field(min_length=count, max_length=count)),
        band=(band | None, ...),
        value=(value | None, ...),
    )


def to_verdict(answer: SessionAnswer, brief: Brief, shown: Sequence[RedactedTurn]) -> Verdict:
    """A quote that was not found is left empty, which the rules refuse."""
    turns, style = {turn.number: turn for turn in shown}, answer.archetype
    moves, written = (answer.moves, answer.better) if isinstance(answer, _AnswerWithMoves) else ((), ())
    better = read_better(written, turns)

    def cite(dimension: str, citation: Citation) -> Evidence:
        found = find_evidence(turns.get(citation.turn), citation.quote, citation.effect)
        if found and found.effect == "weakness":
            return found.model_copy(update={"better": better.get(found.turn)})
        return found or Evidence(turn=citation.turn, quote="", effect=citation.effect, start=0, end=0)

    scores = read_scores(answer.dimensions, brief.rubric, DimensionScore, cite)
    return Verdict(
        shown=tuple(shown),
        dimensions=tuple(map(_advising_on_evidence, scores) if brief.rubric.only_on_evidence else scores),
        archetype=ArchetypeChoice(
            key=style.key, candidates=brief.candidates, reason=style.reason, turns=tuple(style.turns)
        ),
        weakest_turns=tuple(answer.weakest_turns),
        moves=read_moves(moves, brief.rubric, list(turns)),
    )


def _advising_on_evidence(score: DimensionScore) -> DimensionScore:
    """A suggestion with no weakness behind it is a criticism that the person can't check."""
    return score if score.cites("weakness") else score.model_copy(update={"suggestion": ""})
