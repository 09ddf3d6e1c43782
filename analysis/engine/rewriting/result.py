"""A rewrite and a trial as they are stored. Scripts rely on these field names."""

from typing import Literal

from pydantic import Field

from analysis.engine.frozen import Frozen
from analysis.engine.gate import GateCard
from analysis.engine.scorecard import DimensionScore, Report, Usage

Outcome = Literal["gone", "unconfirmed", "still_found", "new", "withdrawn"]


class Change(Frozen):
    what: str
    why: str


class Draft(Frozen):
    text: str
    changes: tuple[Change, ...]


class DiffRun(Frozen):
    text: str
    kind: Literal["same", "removed", "added", "blank"]


class WordDiff(Frozen):
    """The runs of each side, joined, give that side's text."""

    before: tuple[DiffRun, ...]
    after: tuple[DiffRun, ...]


class Rewritten(Frozen):
    kind: Literal["rewrite", "outline"] = Field(description="A model writes a rewrite; the built-in judge, an outline.")
    original: str
    text: str = Field(description="With the owner's own values back in place.")
    changes: tuple[Change, ...] = Field(description="Empty when there was nothing to change.")
    blanks: tuple[str, ...] = Field(description="Each [blank: ...] in the text.")
    diff: WordDiff
    scorecard: GateCard | None = Field(default=None, description="The quality gate's marks. Null for an outline.")
    revisions: int = 0
    judge: str
    model: str | None = None
    usage: Usage = Usage()


class Scores(Frozen):
    score: int
    dimensions: tuple[DimensionScore, ...]

    @classmethod
    def of(cls, report: Report) -> "Scores":
        """Without the quotes, whose offsets would point into text that no report holds."""
        bare = (score.model_copy(update={"evidence_refs": (), "signals": ()}) for score in report.dimensions)
        return cls(score=report.score, dimensions=tuple(bare))


class Recheck(Frozen):
    """One thing that was held against the turn, looked for again in the new version."""

    dimension: str
    name: str = Field(description="The dimension's.")
    reason: str
    outcome: Outcome = Field(
        description="`unconfirmed`: no longer found, but nothing in the session bears out what was added. "
        "`new`: only the new version has it. `withdrawn`: today's judge doesn't find it in the original."
    )


class Comparison(Frozen):
    """The whole session as it was, and with one turn changed, by one judge on one rubric."""

    before: Scores
    after: Scores
    findings: tuple[Recheck, ...] = ()
    follows_findings: bool = Field(
        default=False, description="In `after`, a dimension has moved only where a finding is gone or new."
    )
    unfilled_blanks: int = Field(description="The sentences that held them were left out.")
    was_read_whole: bool = Field(description="False if the new turn was cut or left out to fit the model.")
    judge: str
    judge_revision: int = 1
    model: str | None
    rubric_version: str
    usage: Usage
