"""What may be said of a turn. A test in findings.yaml speaks only where its precision was measured and is enough."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import exp, log

from analysis.engine.judges.builtin.hits import Hit, SignalHits, can_earn
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import FindingTest, Measured, load_settings
from analysis.engine.judges.builtin.turn_model import quality
from analysis.engine.signals import Span
from analysis.engine.text._sentences import LIMITS
from analysis.engine.text._session import Move

_SUREST = 0.995


@dataclass(slots=True)
class Candidate:
    """A turn that has what a test looks for, before it is known whether that is sure enough to say."""

    test: FindingTest
    dimension: str
    turn: JudgedTurn
    span: Span
    shown_by: JudgedTurn  # the turn whose move bears it out: a later one in hindsight, else the same

    @property
    def clues(self) -> tuple[float, ...]:
        """What the chance that it is fair is worked out from."""
        move = sum(self.shown_by.move_chances.get(key, 0) for key in self.test.moves)
        label = self.turn.chances[quality(self.test.effect, self.dimension)]
        return self.turn.reading.kind == "agent", _log_odds(label), _log_odds(move)

    def chance(self, weights: Sequence[float]) -> float:
        """The first weight is the intercept."""
        return 1 / (1 + exp(-sum(weight * clue for weight, clue in zip(weights, (1, *self.clues), strict=True))))


@dataclass(slots=True)
class Finding:
    found: Candidate
    chance: float
    precision: float  # of its test, in this kind of session


def find_candidates(
    turns: Sequence[JudgedTurn], signals: Mapping[str, SignalHits], grader_turns: Collection[int]
) -> Iterator[Candidate]:
    hits: dict[int, dict[str, Hit]] = {turn.number: {} for turn in turns}
    for key, found in signals.items():
        for hit in found.hits:
            hits[hit.turn.number][key] = hit
    has_replies = any(turn.reading.source.reply for turn in turns)
    for last, turn in zip([None, *turns], turns, strict=False):
        # With no answer to the last turn there was nothing to steer, and sending it again is only sense.
        was_answered = last is None or not has_replies or _was_answered(last)
        for test in load_settings().findings:
            if turn.move not in test.moves or (test.needs_answer and not was_answered):
                continue
            if test.effect == "strength" and not can_earn(turn.reading, grader_turns):
                continue
            if test.in_hindsight:
                yield from _left_out(test, turn)
            elif span := _span(test, turn, hits[turn.number]):
                yield Candidate(test, test.dimensions[0], turn, span, turn)


def sure_findings(candidates: Iterable[Candidate], measured: Mapping[str, Measured]) -> list[Finding]:
    """Hindsight first, then the surest. One gap is one weakness, so a turn has no more than one."""
    findings = []
    for found in candidates:
        kind, record = found.turn.reading.kind, measured.get(found.test.key)
        bar = load_settings().bar(found.test, kind)
        precision = record.precision(kind, bar) if record else None
        if record and precision and (chance := found.chance(record.weights)) >= bar.chance:
            findings.append(Finding(found, chance, precision))
    findings.sort(key=lambda finding: (not finding.found.test.in_hindsight, -finding.chance))
    firsts: dict[tuple[int, str], Finding] = {}
    for finding in findings:
        found = finding.found
        firsts.setdefault((found.turn.number, "" if found.test.effect == "weakness" else found.dimension), finding)
    faulted = {(turn, it.found.dimension) for (turn, dimension), it in firsts.items() if not dimension}
    return [finding for place, finding in firsts.items() if place not in faulted]


def _was_answered(turn: JudgedTurn) -> bool:
    return bool((reply := turn.reading.source.reply) and (reply.length or reply.has_code))


def _span(test: FindingTest, turn: JudgedTurn, hits: Mapping[str, Hit]) -> Span | None:
    """The words that show what the test looks for."""
    reading = turn.reading
    if not hits.keys().isdisjoint(test.unless):
        return None
    if test.effect == "weakness" and reading.source.has_attachment:
        return None  # what is missing may be in there
    if test.most_words is not None and (reading.size > test.most_words or reading.material):
        return None
    shown = next((hits[key].span for key in test.signals if key in hits), None)
    return shown or (reading.gist if reading.sentences and not test.needs_signal else None)


def _left_out(test: FindingTest, later: JudgedTurn) -> Iterator[Candidate]:
    ask = later.back_to
    if not ask or later.reading.move == Move.RESEND or ask.reading.source.has_attachment:
        return
    new_cues = later.reading.cues - ask.reading.cues
    if not (later.reading.terms.keys() - ask.reading.terms.keys() or later.reading.material or new_cues):
        return
    if new_cues.isdisjoint(LIMITS):
        dimension = max(("context", "specificity"), key=lambda key: ask.chances[quality("weakness", key)])
    else:
        dimension = "constraints"
    yield Candidate(test, dimension, ask, ask.reading.gist, later)


def _log_odds(chance: float) -> float:
    chance = min(_SUREST, max(1 - _SUREST, chance))
    return log(chance / (1 - chance))
