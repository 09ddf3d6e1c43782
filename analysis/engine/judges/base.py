"""The interface that every judge stands behind."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import ArchetypeChoice, Caveat, DimensionScore, Evidence, TurnMove, Usage
from analysis.engine.session import Kind
from analysis.engine.wording import judge_title

if TYPE_CHECKING:
    from analysis.engine.model.settings import ModelSettings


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
    # A judge that has its answers repaired shows each to this first, for `rubric eval`.
    watch: Callable[["Verdict"], None] = field(default=lambda verdict: None, compare=False)
    # The session has later turns than these, which the judge does not read.
    goes_on: bool = False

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
    moves: tuple[TurnMove, ...] = ()  # in the turns' order


@dataclass(frozen=True)
class JudgeFacts:
    """What a judge states about itself, beside its `host`. Code asks these, never which class a judge is."""

    title: str  # as people are told it before they agree
    revision: int = 1  # raised whenever the same input would get another result
    costs: bool = True  # so it spends the model quota, and its reports are reused
    is_repeatable: bool = False
    is_fitted: bool = False  # to the development sessions, so its figures on those flatter it
    model_settings: "ModelSettings | None" = None  # of a model that can also draft rewrites and judge documents
    most_read: int | None = None  # characters, from a session's start


class Judge(Protocol):
    """A judge also states its `facts`, which `facts_of` reads."""

    @property
    def name(self) -> str:
        """What reports record, such as `builtin` or `llm`."""

    @property
    def model(self) -> str | None: ...

    @property
    def host(self) -> str | None:
        """The host that redacted turns are sent to, or None if they stay in this process."""

    def assess(self, brief: Brief) -> Verdict:
        """Raises a ScoringError if there is no verdict to give."""


def facts_of(judge: Judge) -> JudgeFacts:
    """A judge that states no facts goes by its name, and is taken to cost if it names a model."""
    stated: JudgeFacts | None = getattr(judge, "facts", None)
    return stated or JudgeFacts(judge_title(judge.name, judge.model), costs=judge.model is not None)


def identity(judge: Judge) -> tuple[str, str | None, int]:
    """The `judge`, `model` and `judge_revision` that a result must have to count as this judge's."""
    return judge.name, judge.model, facts_of(judge).revision
