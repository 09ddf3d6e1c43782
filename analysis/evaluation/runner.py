"""Has a judge score many sessions, and keeps what each one cost and why any failed."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice

from analysis.engine.errors import ScoringError
from analysis.engine.judges.base import Judge, Verdict
from analysis.engine.model.errors import ModelError, PromptTooLongError
from analysis.engine.model.failures import FILTERED
from analysis.engine.retry import with_retries
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import Report, Usage
from analysis.engine.scoring import make_brief, make_report
from analysis.engine.session import Session
from analysis.evaluation.first_answers import assess_watched, count_citations

_MOST_UNANSWERED_IN_A_ROW = 5


class RunStoppedError(Exception):
    """Going on would measure nothing. The message is fit to show."""


@dataclass(frozen=True)
class Outcome:
    report: Report | None
    failure: str | None
    is_unanswered: bool  # the server turned us away for a reason that has nothing to do with the text
    citations: tuple[int, int]  # in the first readable answer: those that verify, and all
    usage: Usage
    seconds: float


@dataclass(frozen=True)
class Runner:
    rubric: Rubric
    judge: Judge
    parallel: int = 1
    # Wraps the outcomes as they arrive, given how many there will be: the place for a progress bar.
    track: Callable[[Iterator[tuple[int, Outcome]], int], Iterator[tuple[int, Outcome]]] = lambda arrivals, _: arrivals

    def score_all(self, sessions: Sequence[Session]) -> list[Outcome]:
        """In the order given."""
        outcomes: dict[int, Outcome] = {}
        unanswered = 0
        for index, outcome in self.track(self._arrivals(sessions), len(sessions)):
            outcomes[index] = outcome
            unanswered = unanswered + 1 if outcome.is_unanswered else 0
            if unanswered in (len(outcomes), _MOST_UNANSWERED_IN_A_ROW):
                raise RunStoppedError(outcome.failure)
        if not any(outcome.report for outcome in outcomes.values()):
            raise RunStoppedError(f"None of the {len(sessions):,} sessions got a report. {outcomes[0].failure}")
        return [outcomes[index] for index in range(len(sessions))]

    def _arrivals(self, sessions: Sequence[Session]) -> Iterator[tuple[int, Outcome]]:
        waiting = enumerate(sessions)
        # The first goes alone, so that a bad key costs one call. A judge in this process gains nothing from threads.
        for index, session in islice(waiting, 1 if self.judge.host else None):
            yield index, self._score(session)
        # Work is handed out as calls end, so that a run which is stopped pays for no more than those under way.
        pool = ThreadPoolExecutor(self.parallel)
        running: dict[Future[Outcome], int] = {}
        try:
            while True:
                for index, session in islice(waiting, self.parallel - len(running)):
                    running[pool.submit(self._score, session)] = index
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        finally:
            pool.shutdown(wait=False)

    def _score(self, session: Session) -> Outcome:
        # Processor time where that is all there is to it, so that a busy machine doesn't change the figure.
        clock = time.perf_counter if self.judge.host else time.thread_time
        answers: list[Verdict] = []
        spent: list[Usage] = []

        def attempt() -> Report:
            brief = make_brief(session, self.rubric)
            try:
                verdict = assess_watched(self.judge, brief, answers.append)
            except ModelError as error:
                spent.append(error.usage)
                raise
            spent.append(verdict.usage)
            return make_report(brief, verdict, self.judge)

        report, failure, turned_away, started = None, None, False, clock()
        try:
            report = with_retries(attempt)
        except ScoringError as error:
            failure, turned_away = str(error), _is_about_the_server(error)
        seconds, usage = clock() - started, sum(spent, Usage())
        citations = count_citations(answers[0]) if answers else (0, 0)
        return Outcome(report, failure, turned_away and not usage.calls, citations, usage, seconds)


def _is_about_the_server(error: ScoringError) -> bool:
    return isinstance(error, ModelError) and not isinstance(error, PromptTooLongError) and str(error) != FILTERED
