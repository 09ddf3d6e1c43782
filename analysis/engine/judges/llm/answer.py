"""The answer that the model is asked for, and how it becomes a verdict.

A model writes fields in the schema's order, so evidence and checks come before the marks that should follow from them.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, create_model

from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.quotes import find_quote
from analysis.engine.redaction import RedactedTurn
from analysis.engine.redaction.turn import CLIP_LABEL
from analysis.engine.rubric import Dimension, Rubric
from analysis.engine.scorecard import ArchetypeChoice, Confidence, DimensionScore, Effect, Evidence
from analysis.engine.session import storable

MOST_QUOTES = 3
MOST_TURNS = 3

CheckResult = Literal["yes", "no", "n/a"]
Prose = Annotated[str, AfterValidator(lambda text: " ".join(storable(text).split()))]
# The caps steer a server that enforces the schema. An answer that runs over them is not worth paying to repair.
TurnNumbers = Annotated[
    list[int],
    AfterValidator(lambda numbers: list(dict.fromkeys(numbers))[:MOST_TURNS]),
    Field(json_schema_extra={"maxItems": MOST_TURNS}),
]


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


@lru_cache(maxsize=16)
def answer_type(rubric: Rubric) -> type[SessionAnswer]:
    """It depends on the rubric alone, because providers cache the schema as part of the prompt's fixed start."""
    findings: dict[str, Any] = {
        dimension.key: (_finding_type(rubric, dimension), ...) for dimension in rubric.dimensions
    }
    return create_model("Answer", __base__=SessionAnswer, dimensions=(create_model("Findings", **findings), ...))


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
    """Whatever breaks a rule is carried over, for `rules.find_faults` to name."""
    turns = {turn.number: turn for turn in shown}
    style = answer.archetype
    return Verdict(
        shown=tuple(shown),
        dimensions=tuple(_score(key, finding, turns) for key, finding in answer.dimensions),
        archetype=ArchetypeChoice(
            key=style.key, candidates=brief.candidates, reason=style.reason, turns=tuple(style.turns)
        ),
        weakest_turns=tuple(answer.weakest_turns),
    )


def _score(key: str, finding: Finding, turns: Mapping[int, RedactedTurn]) -> DimensionScore:
    if finding.value is None and finding.band is None:
        return DimensionScore.gap(key, finding.rationale)
    return DimensionScore(
        dimension=key,
        value=finding.value,
        band=finding.band,
        confidence=finding.confidence,
        needed=finding.needed,
        rationale=finding.rationale,
        suggestion=finding.suggestion or "",
        evidence_refs=tuple(dict.fromkeys(_evidence(citation, turns) for citation in finding.evidence)),
    )


def _evidence(citation: Citation, turns: Mapping[int, RedactedTurn]) -> Evidence:
    """The turn's own words, or an empty quote, which the rules refuse."""
    turn = turns.get(citation.turn)
    span = find_quote(turn.text, citation.quote) if turn else None
    # The clip mark by itself would cite text that the model never saw.
    if turn and span and not (turn.was_clipped and "…" in (words := turn.text[slice(*span)]) and words in CLIP_LABEL):
        return turn.cite(*span, citation.effect)
    return Evidence(turn=citation.turn, quote="", effect=citation.effect, start=0, end=0)
