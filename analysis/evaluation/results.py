"""Every session's outcome and baseline scores, and the means to measure the judge and the baselines alike."""

import time
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from analysis.engine.scorecard import Report
from analysis.engine.session import Kind, Session, Turn
from analysis.evaluation.baselines import TurnScorer
from analysis.evaluation.figures import Measure, Unit
from analysis.evaluation.runner import Outcome
from analysis.evaluation.statistics import Row, Statistic, estimate

Item = TypeVar("Item")
SessionKey = tuple[Kind, tuple[Turn, ...]]

JUDGE = "judge"


def session_key(session: Session) -> SessionKey:
    """All that a judge is told."""
    return session.kind, tuple(session.turns)


def distinct(sessions: Iterable[Session]) -> list[Session]:
    return list({session_key(session): session for session in sessions}.values())


@dataclass(frozen=True)
class BaselineScores:
    by_turn: list[float]
    seconds: float


class Results:
    def __init__(
        self, sessions: Sequence[Session], outcomes: Sequence[Outcome], baselines: Mapping[str, TurnScorer], seed: int
    ) -> None:
        self.seed = seed
        self.scorers = (JUDGE, *baselines)
        # Length has no scale, so it can rank sessions but not gain or lose points.
        self.point_scorers = tuple(scorer for scorer in self.scorers if scorer != "length")
        self._baselines = baselines
        self._outcomes = dict(zip(map(session_key, sessions), outcomes, strict=True))
        self._baseline_scores: dict[tuple[str, SessionKey], BaselineScores] = {}

    def outcome(self, session: Session) -> Outcome:
        return self._outcomes[session_key(session)]

    def scored(self, *sessions: Session) -> bool:
        outcomes = (self._outcomes.get(session_key(session)) for session in sessions)
        return all(outcome and outcome.report for outcome in outcomes)

    def report(self, session: Session) -> Report:
        report = self.outcome(session).report
        assert report is not None, "ask `scored` first"
        return report

    def baseline(self, scorer: str, session: Session) -> BaselineScores:
        key = scorer, session_key(session)
        if key not in self._baseline_scores:
            started = time.thread_time()
            by_turn = [self._baselines[scorer](turn.text) for turn in session.turns]
            self._baseline_scores[key] = BaselineScores(by_turn, time.thread_time() - started)
        return self._baseline_scores[key]

    def score(self, scorer: str, session: Session) -> float:
        """As a person would be shown it."""
        return self.report(session).score if scorer == JUDGE else fmean(self.baseline(scorer, session).by_turn)

    def raw(self, scorer: str, session: Session) -> float:
        return self.report(session).raw if scorer == JUDGE else self.score(scorer, session)

    def has_value(self, dimension: str, *sessions: Session) -> bool:
        return self.scored(*sessions) and all(dimension in self.values(session) for session in sessions)

    def values(self, session: Session) -> dict[str, int]:
        """By dimension, without the coverage gaps."""
        return {score.dimension: score.value for score in self.report(session).dimensions if score.value is not None}

    def value(self, scorer: str, session: Session, dimension: str) -> float:
        """A baseline has no dimensions, so its one score stands for each."""
        return self.values(session)[dimension] if scorer == JUDGE else self.score(scorer, session)

    def measure(
        self,
        label: str,
        unit: Unit,
        items: Sequence[tuple[Hashable, Item]],
        row: Callable[[str, Item], Row],
        statistic: Statistic[Row],
        columns: Sequence[str] | None = None,
    ) -> Measure:
        """One statistic for each scorer, over the same items. Each item comes with the group it is resampled in."""
        figures = {
            column: estimate([(group, row(column, item)) for group, item in items], statistic, self.seed)
            for column in columns or self.scorers
        }
        return Measure(label=label, unit=unit, n=len(items), figures=figures)
