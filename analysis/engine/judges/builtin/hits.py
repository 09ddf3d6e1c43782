"""Which signal hit where, and how strongly each shows in the session as a whole."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import sqrt

from analysis.engine.judges.builtin.counters import COUNTERS
from analysis.engine.judges.builtin.counters.tallies import count_cues
from analysis.engine.judges.builtin.settings import CUES, TurnSignal, load_settings
from analysis.engine.redaction import RedactedTurn
from analysis.engine.session import Kind
from analysis.engine.signals import Span, Tally
from analysis.engine.text._session import Move, Reading, read_session, working_turns

# For what needn't be in every turn, this many hits are as good as any more.
_PLENTY = 4


@dataclass(slots=True)
class Hit:
    signal: TurnSignal
    turn: Reading
    level: float  # from 0 to 1
    span: Span


@dataclass
class SignalHits:
    """One signal over a whole session."""

    signal: TurnSignal
    hits: Sequence[Hit]
    chances: float  # the turns in which it could have hit, each by its weight

    @cached_property
    def turns(self) -> tuple[int, ...]:
        return tuple(hit.turn.number for hit in self.hits)

    @cached_property
    def level(self) -> float:
        """How strongly the signal shows, from 0 to 1."""
        if not self.hits:
            return 0
        mean = sum(hit.level * hit.turn.weight for hit in self.hits) / self.chances
        if self.signal.pool == "mean":
            return mean
        # Once counts for much, and more often for a little more.
        share = sum(hit.turn.weight for hit in self.hits) / self.chances
        count = min(len(self.hits), _PLENTY)
        return mean / share * (sqrt(share) + count / (count + 1) * (_PLENTY + 1) / _PLENTY) / 2


def signals_for(dimension: str, signals: Mapping[str, SignalHits]) -> Mapping[str, SignalHits]:
    """Those that hit and bear on the dimension, without the opening turn if it is about follow-ups only."""
    signals = {key: found for key, found in signals.items() if found.hits and dimension in found.signal.priors}
    if not load_settings().dimensions[dimension].follow_ups_only:
        return signals
    opening_weight, later = load_settings().reading.opening_weight, dict(signals)
    for key, found in signals.items():
        if found.signal.over == "turns":
            hits = [hit for hit in found.hits if hit.turn.before]
            later[key] = SignalHits(found.signal, hits, found.chances - opening_weight)
    return later


def find_signals(
    kind: Kind,
    turns: Sequence[RedactedTurn],
    grader_turns: Collection[int],
    watch: Callable[[Reading], None] | None = None,
) -> tuple[Sequence[Reading], dict[str, SignalHits]]:
    """The turns as they were read, and the signals by signal key. `watch` sees each before its details are shed."""
    settings = load_settings()
    readings: list[Reading] = []
    hits: dict[str, list[Hit]] = {signal.key: [] for signal in settings.signals}

    def count(turn: Reading, *, opens: bool) -> None:
        for hit in _hits(turn, opens=opens, earns=can_earn(turn, grader_turns)):
            hits[hit.signal.key].append(hit)

    for turn in read_session(kind, turns, grader_turns, settings.reading):
        readings.append(turn)
        if turn.is_work:
            count(turn, opens=turn.before is None)
        if watch:
            watch(turn)
    working = working_turns(readings)
    for turn in working:
        if not turn.is_work:
            count(turn, opens=turn is working[0])
            turn.shed_details()
    return readings, _over_the_session(hits, working, grader_turns)


def _over_the_session(
    hits: Mapping[str, Sequence[Hit]], working: Sequence[Reading], grader_turns: Collection[int]
) -> dict[str, SignalHits]:
    settings = load_settings()
    scopes = {"turns": working, "opening": working[:1], "follow_ups": working[1:]}
    chances = {name: sum(turn.weight for turn in scope) for name, scope in scopes.items()}
    signals: dict[str, SignalHits] = {}
    for signal in settings.signals:
        found = hits[signal.key]
        if signal.unless and (checks := {hit.turn.number for key in signal.unless for hit in signals[key].hits}):
            scope = [
                turn for turn in scopes[signal.over] if signal.effect != "strength" or can_earn(turn, grader_turns)
            ]
            far = _out_of_reach(scope, checks, settings.check_reach)
            found = [hit for hit in found if hit.turn.number in far]
        signals[signal.key] = SignalHits(signal, found, chances[signal.over])
    return signals


def hits_by_turn(signals: Mapping[str, SignalHits]) -> defaultdict[int, dict[str, Hit]]:
    """By the turn's number, then by the signal's key."""
    hits: defaultdict[int, dict[str, Hit]] = defaultdict(dict)
    for key, found in signals.items():
        for hit in found.hits:
            hits[hit.turn.number][key] = hit
    return hits


def can_earn(turn: Reading, grader_turns: Collection[int]) -> bool:
    return turn.is_work and turn.number not in grader_turns and turn.move != Move.RESEND


def find_weaknesses(
    kind: Kind, turns: Sequence[RedactedTurn], grader_turns: Collection[int]
) -> list[tuple[Reading, dict[str, str]]]:
    """Each turn as it was read, with the words that each weakness signal hit in it."""
    readings, signals = find_signals(kind, turns, grader_turns)
    words: dict[int, dict[str, str]] = {turn.number: {} for turn in readings}
    for key, found in signals.items():
        for hit in found.hits if found.signal.effect == "weakness" else ():
            words[hit.turn.number][key] = hit.turn.text[slice(*hit.span)]
    return [(turn, words[turn.number]) for turn in readings]


def _out_of_reach(readings: Sequence[Reading], checks: Collection[int], reach: int) -> set[int]:
    """The numbers of the turns with no check nearby. One check doesn't cover a long session."""
    near = {at + step for at, turn in enumerate(readings) if turn.number in checks for step in range(-reach, reach + 1)}
    return {turn.number for at, turn in enumerate(readings) if at not in near}


def _hits(turn: Reading, *, opens: bool, earns: bool) -> list[Hit]:
    hits = []
    for signal, count, need in _looked_for(turn.task, opens=opens, earns=earns):
        if (tally := count(turn)) and (level := need * signal.level(tally.amount)):
            hits.append(Hit(signal, turn, level * turn.openness if signal.by_openness else level, tally.span))
    return hits


@cache
def _looked_for(
    task: str, *, opens: bool, earns: bool
) -> list[tuple[TurnSignal, Callable[[Reading], Tally | None], float]]:
    """The signals that such a turn can show, each with its counter and how much it matters."""
    return [
        (signal, _counter(signal), need)
        for signal in load_settings().signals
        if signal.over != ("follow_ups" if opens else "opening") and (earns or signal.effect != "strength")
        if (need := 1 if signal.tasks is None else signal.tasks.get(task, 0))
    ]


def _counter(signal: TurnSignal) -> Callable[[Reading], Tally | None]:
    if signal.counter != CUES:
        return COUNTERS[signal.counter]
    cues, least_substance, within = signal.cues, signal.least_substance, signal.within
    return lambda turn: count_cues(turn, cues, least_substance, within)
