"""The interface that both judges stand behind."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import ArchetypeChoice, Caveat, DimensionScore, Evidence, Usage
from analysis.engine.session import Kind


@dataclass(frozen=True)
class Brief:
    """Everything that a judge is given."""

    rubric: Rubric
    kind: Kind
    turns: tuple[RedactedTurn, ...]
    candidates: tuple[str, ...]
    grader_turns: frozenset[int] = frozenset()
    # Dimensions to be judged afresh, each with the citations that were found faulty.
    struck: Mapping[str, tuple[Evidence, ...]] = field(default_factory=dict)

    def is_struck(self, dimension: str, evidence: Evidence) -> bool:
        return any(
            evidence.effect == faulty.effect and evidence.overlaps(faulty) for faulty in self.struck.get(dimension, ())
        )


@dataclass(frozen=True)
class Verdict:
    """A judge's answer, before code checks it and does the sums."""

    shown: tuple[RedactedTurn, ...]  # what the judge read: the brief's turns, or fewer and clipped
    dimensions: tuple[DimensionScore, ...]
    archetype: ArchetypeChoice
    weakest_turns: tuple[int, ...]  # worst first
    caveats: tuple[Caveat, ...] = ()
    usage: Usage = field(default_factory=Usage)


class Judge(Protocol):
    @property
    def name(self) -> str:
        """`builtin` or `llm`."""

    @property
    def model(self) -> str | None: ...

    @property
    def host(self) -> str | None:
        """The host that redacted turns are sent to, or None if they stay in this process."""

    def assess(self, brief: Brief) -> Verdict:
        """Raises a ScoringError if there is no verdict to give."""
