"""What may be said of a turn. A test in findings.yaml speaks only where its precision was measured and is enough."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import exp, log

from analysis.engine.judges.builtin.additions import Addition, find_addition
from analysis.engine.judges.builtin.hits import Hit, SignalHits, can_earn, hits_by_turn
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import FindingTest, Measured, load_settings
from analysis.engine.judges.builtin.turn_model import quality
from analysis.engine.signals import Span
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._session import Reading

_SUREST = 0.995
_FARTHEST_BACK = 4  # turns, from a late fact to its ask


@dataclass(slots=True)
class Candidate:
    """A turn that has what a test looks for, before it is known whether that is sure enough to say."""

    test: FindingTest
    dimension: str
    turn: JudgedTurn
    span: Span
    shown_by: JudgedTurn  # the turn whose move bears it out: a later one in hindsight, else the same
    level: float  # of the signal that hit
    addition: Addition | None = None

    @property
    def clues(self) -> tuple[float, ...]:
        """What the chance that it is fair is worked out from."""
        move = sum(self.shown_by.move_chances.get(key, 0) for key in self.test.moves)
        label = self.turn.chances[quality(self.test.effect, self.dimension)]
        return self.turn.reading.kind == "agent", _log_odds(label), _log_odds(move), self.level, self.turn.then_rework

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
    hits = hits_by_turn(signals)
    has_replies = any(turn.reading.source.reply for turn in turns)
    for last, turn in zip([None, *turns], turns, strict=False):
        # After no answer, or a broken one, there was nothing to steer, and asking again is only sense.
        was_answered = last is None or not has_replies or _was_answered(last.reading, turn.reading)
        may_earn = can_earn(turn.reading, grader_turns)
        for test in load_settings().findings:
            is_barred = (test.needs_answer and not was_answered) or (test.effect == "strength" and not may_earn)
            if turn.move in test.moves and not is_barred:
                yield from _left_out(test, turn) if test.in_hindsight else _shown(test, turn, hits[turn.number])


def sure_findings(candidates: Iterable[Candidate], measured: Mapping[str, Measured]) -> list[Finding]:
    """Hindsight first, then the surest. A faulted turn has one weakness, and no praise beside it."""
    findings = []
    for found in candidates:
        kind, record = found.turn.reading.kind, measured.get(found.test.key)
        bar = load_settings().bar(found.test, kind)
        precision = record.precision(kind, bar) if record else None
        if record and precision and (chance := found.chance(record.weights)) >= bar.chance:
            findings.append(Finding(found, chance, precision))
    findings.sort(key=lambda finding: (not finding.found.test.in_hindsight, -finding.chance))
    weaknesses = {it.found.turn.number: it for it in reversed(findings) if it.found.test.effect == "weakness"}
    firsts: dict[tuple[int, str], Finding] = {}
    for finding in findings:
        if weaknesses.get(finding.found.turn.number, finding) is finding:
            firsts.setdefault((finding.found.turn.number, finding.found.dimension), finding)
    return list(firsts.values())


def _was_answered(last: Reading, turn: Reading) -> bool:
    reply = last.source.reply
    return bool(reply and (reply.length or reply.has_code) and (turn.has("fault") or not reply.has_error))


def _shown(test: FindingTest, turn: JudgedTurn, hits: Mapping[str, Hit]) -> Iterator[Candidate]:
    reading = turn.reading
    # What seems to be missing may be in an attachment, or in words that no list has.
    is_unread = reading.source.has_attachment or (reading.language == UNKNOWN and not test.any_language)
    if (test.effect == "weakness" and is_unread) or not hits.keys().isdisjoint(test.unless):
        return
    found = [hits[key] for key in test.signals if key in hits]
    if found or (reading.size and not test.needs_signal):
        spans = [hit.span for hit in found] or [reading.gist]
        span = _in_the_ask(reading, spans, any_ask=not test.needs_signal) if test.quotes_the_ask else spans[0]
        yield Candidate(test, test.dimensions[0], turn, span, turn, found[0].level if found else 0)


def _in_the_ask(turn: Reading, spans: Sequence[Span], *, any_ask: bool) -> Span:
    """The first span that is not in an opening account of the situation, which can pass for an ask or a bound."""
    told = range(*turn.account) if turn.account else ()
    return next((span for span in spans if span.start not in told), (any_ask and turn.main_ask) or spans[0])


def _left_out(test: FindingTest, later: JudgedTurn) -> Iterator[Candidate]:
    ask = later.back_to
    if not ask or later.number - ask.number > _FARTHEST_BACK or ask.reading.source.has_attachment:
        return
    is_ask = ask.move in ("task", "build", "material") and ask.reading.is_work
    addition = find_addition(ask.reading, later.reading) if is_ask else None
    ask.reading.shed_details()
    later.reading.shed_details()
    if addition:
        if addition.restates and ask.move == "build":
            return  # in a run of variations, the next one is no repair
        likeliest = max(("context", "specificity"), key=lambda key: ask.chances[quality("weakness", key)])
        dimension = "constraints" if addition.is_bound else likeliest if addition.restates else "context"
        yield Candidate(test, dimension, ask, ask.reading.gist, later, addition.restates, addition)


def _log_odds(chance: float) -> float:
    chance = min(_SUREST, max(1 - _SUREST, chance))
    return log(chance / (1 - chance))
