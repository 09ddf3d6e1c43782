"""Which signal hit where, and how strongly each shows in the session as a whole."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import sqrt

from analysis.engine.judges.builtin.counters import COUNTERS
from analysis.engine.judges.builtin.counters.tallies import count_cues
from analysis.engine.judges.builtin.settings import CUES, TurnSignal, load_settings
from analysis.engine.redaction import RedactedTurn
from analysis.engine.session import Kind
from analysis.engine.signals import Span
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
    kind: Kind, turns: Sequence[RedactedTurn], grader_turns: Collection[int]
) -> tuple[Sequence[Reading], dict[str, SignalHits]]:
    """The turns as they were read, and the signals by signal key."""
    settings = load_settings()
    readings = read_session(kind, turns, grader_turns, settings.reading)
    working = working_turns(readings)
    scopes = {"turns": working, "opening": working[:1], "follow_ups": working[1:]}
    chances = {name: sum(turn.weight for turn in scope) for name, scope in scopes.items()}
    earning = {name: [turn for turn in scope if can_earn(turn, grader_turns)] for name, scope in scopes.items()}
    cues = frozenset[str]().union(*(turn.cues for turn in working))
    signals: dict[str, SignalHits] = {}
    for signal in settings.signals:
        scope = (earning if signal.effect == "strength" else scopes)[signal.over]
        if signal.unless and (checks := {hit.turn.number for key in signal.unless for hit in signals[key].hits}):
            scope = _out_of_reach(scope, checks, settings.check_reach)
        is_absent = signal.counter == CUES and cues.isdisjoint(signal.cues)
        signals[signal.key] = SignalHits(signal, [] if is_absent else _hits(signal, scope), chances[signal.over])
    return readings, signals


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


def _out_of_reach(readings: Sequence[Reading], checks: Collection[int], reach: int) -> list[Reading]:
    """The turns with no check nearby. One check doesn't cover a long session."""
    near = {at + step for at, turn in enumerate(readings) if turn.number in checks for step in range(-reach, reach + 1)}
    return [turn for at, turn in enumerate(readings) if at not in near]


def _hits(signal: TurnSignal, readings: Sequence[Reading]) -> list[Hit]:
    listed = partial(count_cues, cues=signal.cues, least_substance=signal.least_substance, within=signal.within)
    count, tasks, hits = listed if signal.counter == CUES else COUNTERS[signal.counter], signal.tasks, []
    for turn in readings:
        need = 1 if tasks is None else tasks.get(turn.task, 0)
        if need and (tally := count(turn)) and (level := need * signal.level(tally.amount)):
            hits.append(Hit(signal, turn, level * turn.openness if signal.by_openness else level, tally.span))
    return hits
