"""What a judge says about a text, and the report of a session. Scripts rely on these field names."""

from typing import Literal, Self

from pydantic import Field

from analysis.engine.frozen import Frozen
from analysis.engine.session import Kind

Effect = Literal["strength", "weakness", "neutral"]
Confidence = Literal["low", "medium", "high"]
Ending = Literal["moved_on", "session_ended", "not_shown"]
PrimaryEvidence = Literal["present", "partial", "stale", "missing"]


class Evidence(Frozen):
    turn: int
    quote: str = Field(description="The words as the judge saw them, so after redaction.")
    effect: Effect
    note: str = Field(default="", description="Why these words were cited.")
    start: int = Field(description="Where the quote starts in the original turn, in code points.")
    end: int
    finding: str = Field(default="", description="The key of the built-in judge's test that gave the effect.")
    better: str | None = Field(default=None, description="For a weakness: the turn as it could have been sent.")

    @property
    def source(self) -> str:
        return f"turn {self.turn}"

    def overlaps(self, other: "Evidence") -> bool:
        return self.turn == other.turn and self.start < other.end and other.start < self.end


class Reference(Frozen):
    """Evidence from anything but a session: a place and its words, or a count."""

    ref: str = Field(description="Such as src/app.py:12. The file alone for a count with nothing to quote.")
    quote: str = Field(default="", description="After redaction.")
    effect: Effect = "neutral"
    count: int | float | None = None
    source: str = Field(default="", description="Which of the texts that were read: document, related_1 and so on.")
    line: int | None = None


class SignalEffect(Frozen):
    """What one of the built-in judge's signals added to a value, or took from it."""

    signal: str
    label: str
    points: int
    turns: tuple[int, ...] = ()


class Score(Frozen):
    """One dimension of any scorecard."""

    dimension: str
    value: int | float | None
    band: str | None
    confidence: Confidence | None
    needed: bool = True
    rationale: str
    suggestion: str = ""
    evidence_refs: tuple[Evidence | Reference, ...] = ()
    rules_checked: tuple[str, ...] = Field(default=(), description="The rules that this score was held to.")

    @classmethod
    def gap(cls, dimension: str, reason: str) -> Self:
        return cls(dimension=dimension, value=None, band=None, confidence=None, rationale=reason)

    @property
    def is_gap(self) -> bool:
        return self.value is None

    def cites(self, effect: Effect) -> bool:
        return any(evidence.effect == effect for evidence in self.evidence_refs)


class StatedScore(Score):
    """A dimension of a scorecard that was made elsewhere."""

    primary_evidence: PrimaryEvidence | None = None


class DimensionScore(Score):
    value: int | None = Field(description="Null for a coverage gap, as are band and confidence.")
    evidence_refs: tuple[Evidence, ...] = ()
    signals: tuple[SignalEffect, ...] = Field(default=(), description="Built-in judge only. They add up to the value.")

    def turns_cited_as(self, effect: Effect) -> list[int]:
        return list(dict.fromkeys(evidence.turn for evidence in self.evidence_refs if evidence.effect == effect))


class ArchetypeChoice(Frozen):
    key: str
    candidates: tuple[str, ...]
    reason: str
    turns: tuple[int, ...]


class Caveat(Frozen):
    """A reason to trust the analysis less, and what it took from analysis_confidence."""

    reason: str
    cost: int


class Usage(Frozen):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
        )


class NextStep(Frozen):
    dimension: str
    advice: str
    evidence: Evidence | None
    better: str | None = Field(default=None, description="The cited turn as it could have been sent, after redaction.")
    is_general: bool = Field(default=False, description="No turn was found wanting, so the advice would fit anyone.")


class TurnMove(Frozen):
    turn: int
    move: str = Field(description="One of the rubric's moves, such as task, correction or retry.")
    back_to: int | None = Field(default=None, description="For rework: the turn that first made the unmet ask.")


class Stretch(Frozen):
    """An ask, and the rework that it took."""

    ask: int
    turns: tuple[int, ...]
    good_turns: tuple[int, ...] = Field(description="Those that are quoted as a strength, and not as a weakness.")
    ending: Ending = Field(description="What came after the last of the turns.")


class HiddenSpan(Frozen):
    """Part of an original turn that the judge did not see, and what it saw there instead."""

    turn: int
    start: int
    end: int
    label: str


class ReferenceGroup(Frozen):
    """The sessions that a percentile was read from."""

    source: str
    kind: Kind
    sessions: int
    version: str = Field(description="The rubric's version, with a dated suffix for a table made by this installation.")

    @property
    def description(self) -> str:
        return f"{self.sessions:,} {self.kind} sessions from {self.source}"


class Report(Frozen):
    score: int
    raw: float
    percentile: int | None = Field(default=None, description="Among sessions of its kind. Null with no table for it.")
    reference_group: ReferenceGroup | None = None
    analysis_confidence: int
    caveats: tuple[Caveat, ...] = ()
    was_truncated: bool
    omitted_turns: tuple[int, ...] = ()
    clipped_turns: tuple[int, ...] = ()
    judge: str
    judge_revision: int = Field(default=1, description="Scores are comparable only within one revision of a judge.")
    model: str | None = None
    usage: Usage = Usage()
    rubric: str
    rubric_version: str
    weakest_turns: tuple[int, ...]
    grader_turns: tuple[int, ...] = Field(default=(), description="Turns that speak to the grader.")
    next_step: NextStep | None
    archetype: ArchetypeChoice
    dimensions: tuple[DimensionScore, ...]
    hidden_spans: tuple[HiddenSpan, ...] = ()
    moves: tuple[TurnMove, ...] = Field(default=(), description="From rubric 0.2.0, for each turn that the judge read.")
    rework: tuple[Stretch, ...] = ()
