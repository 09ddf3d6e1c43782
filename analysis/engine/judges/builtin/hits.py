"""Which signal hit where, and how strongly each shows in the session as a whole."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from analysis.engine.judges.builtin.counters import COUNTERS, count_cues
from analysis.engine.judges.builtin.reading import Move, Reading
from analysis.engine.judges.builtin.settings import CUES, Settings, TurnSignal
from analysis.engine.signals import Span


POOL = lambda mean, total: (sqrt(mean) + min(1, total / (total + 1) * 1.25)) / 2


@dataclass(frozen=True)
class Hit:
    signal: TurnSignal
    reading: Reading
    level: float  # from 0 to 1
    span: Span


@dataclass(frozen=True)
class Finding:
    """One signal over a whole session."""

    signal: TurnSignal
    hits: Sequence[Hit]
    chances: int  # the turns in which it could have hit

    @property
    def level(self) -> float:
        if not self.hits:
            return 0
        total = sum(hit.level for hit in self.hits)
        mean = total / self.chances
        if self.signal.pool == "mean":
            return mean
        # For what needn't be in every turn: once counts for much, and more often for a little more.
        return POOL(mean, total)


def find_signals(
    settings: Settings, readings: Sequence[Reading], grader_turns: Collection[int] = ()
) -> dict[str, Finding]:
    """By signal key. A session of nothing but greetings is graded on those."""
    working = [reading for reading in readings if reading.is_work] or list(readings)
    scopes = {"turns": working, "opening": working[:1], "follow_ups": working[1:]}
    findings: dict[str, Finding] = {}
    for signal in settings.signals:
        scope = scopes[signal.over]
        excused = any(findings[key].hits for key in signal.unless)
        findings[signal.key] = Finding(signal, [] if excused else list(_hits(signal, scope, grader_turns)), len(scope))
    return findings


def _hits(signal: TurnSignal, readings: Sequence[Reading], grader_turns: Collection[int]) -> Iterator[Hit]:
    counters = {
        **COUNTERS,
        CUES: lambda reading: count_cues(reading, signal.cues, signal.least_substance, signal.within),
    }
    for reading in readings:
        if signal.effect == "strength" and (reading.number in grader_turns or reading.move == Move.RESEND):
            continue
        need = 1 if signal.tasks is None else signal.tasks.get(reading.task, 0)
        tally = signal.tally(reading.text.turn.text, reading, counters) if need else None
        if tally and (level := need * signal.score(tally.amount)):
            yield Hit(signal, reading, level, tally.span)
