"""What the person's later words show: what an ask lacked, and how the turn could have been sent."""

from collections.abc import Sequence

from analysis.engine.judges.builtin.excerpts import sentence_around
from analysis.engine.judges.builtin.findings import Candidate
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.rewriting.blanks import blank
from analysis.engine.signals import Span
from analysis.engine.text._folding import stem
from analysis.engine.text._sentences import Sentence
from analysis.engine.text._session import Reading
from analysis.engine.text._words import split_words

_LONGEST_ADDITION = 90
_LONGEST_PART = 300  # of a better turn: the ask, or the later words
_RESTATED_SHARE = 0.75  # of an ask's terms, in a later turn that can take its place
_TURNS_SEARCHED = 6
_TELLING_MOVES = ("late_fact", "correction", "error_report")
_ABOUT_THE_REPLY = ("retry", "late_fact", "social", "lead_in", "approval")
_GAP = " […] "
_PUNCTUATION = " \t\n,.;:!-–—，。；：！、"


def added_words(ask: Reading, later: Reading) -> str:
    """The stretch of a later turn that holds what the ask didn't. Empty if that is only a paste."""
    if not (sentences := _new_sentences(ask, later)):
        return ""
    sentence = max(sentences, key=lambda sentence: len(sentence.terms.keys() - ask.terms.keys()))
    span = Span(_after_lead_in(later, sentence), sentence.span.end)
    if _restates(ask, later):
        known = {stem(word.folded) for said in ask.sentences for word in split_words(ask.text, *said.span)}
        new = [word for word in split_words(later.text, *span) if stem(word.folded) not in known]
        span = Span(new[0].start, new[-1].end) if new else span
    cut = sentence_around(later, span, _LONGEST_ADDITION) if span.end - span.start > _LONGEST_ADDITION else span
    return " ".join(later.text[slice(*cut)].split()).strip(_PUNCTUATION) + ("…" if cut.end < span.end else "")


def better_turn(found: Candidate, turns: Sequence[JudgedTurn]) -> str:
    """The turn with the person's later words, or with a blank where they never came."""
    weak = found.turn
    later = found.shown_by if found.test.in_hindsight else _telling_turn(weak, turns)
    if later is None:
        return _joined(_shortened(weak.reading), blank(found.test.blank))
    # A retry gives way to what was said in the end, and an ask to its fuller form.
    if weak.back_to and not found.test.in_hindsight:
        return _shortened(later.reading)
    if _restates(weak.reading, later.reading) and (later.reading.material or not weak.reading.material):
        return _shortened(later.reading, _after_lead_in(later.reading, later.reading.sentences[0]))
    sentences = _new_sentences(weak.reading, later.reading)
    start = _after_lead_in(later.reading, sentences[0]) if sentences and not later.reading.material else 0
    return _joined(_shortened(weak.reading), _shortened(later.reading, start))


def _telling_turn(weak: JudgedTurn, turns: Sequence[JudgedTurn]) -> JudgedTurn | None:
    """The next turn about the same ask that says something. Only a late fact was known before the first answer."""
    moves = _TELLING_MOVES if weak.back_to else _TELLING_MOVES[:1]
    for later in turns[weak.number : weak.number + _TURNS_SEARCHED]:
        if later.back_to is not (weak.back_to or weak):
            return None
        if later.move in moves and (later.reading.material or _new_sentences(weak.reading, later.reading)):
            return later
    return None


def _new_sentences(ask: Reading, later: Reading) -> list[Sentence]:
    return [it for it in later.sentences if it.terms.keys() - ask.terms.keys() or it.cues.keys() - ask.cues]


def _restates(ask: Reading, later: Reading) -> bool:
    kept = len(ask.terms.keys() & later.terms.keys())
    return kept > 0 and kept >= _RESTATED_SHARE * len(ask.terms) and (later.has_ask or not ask.has_ask)


def _after_lead_in(turn: Reading, sentence: Sentence) -> int:
    """Where a sentence gets to its point, past a "no," or "I meant" that only answers a reply."""
    start, end = sentence.span
    for opener in sorted(span for cue in _ABOUT_THE_REPLY for span in sentence.cues.get(cue, ())):
        rest = turn.text[opener.end : end]
        is_set_off = rest[:1] in ",:，：" or opener in sentence.cues.get("late_fact", ())
        if opener.start <= start < opener.end and is_set_off and rest.strip(_PUNCTUATION):
            start = end - len(rest.lstrip(_PUNCTUATION))
    return start


def _shortened(turn: Reading, start: int = 0) -> str:
    """A turn from `start`. Of a long one, the sentences that fit, with a mark where the rest was."""
    text = turn.text
    if len(text) - start <= _LONGEST_PART:
        return text[start:].strip()
    kept: list[Span] = []
    room = _LONGEST_PART
    for span in [turn.gist, *(it.span for it in (*turn.asks, *turn.statements) if it.span != turn.gist)]:
        first, last = sentence_around(turn, span, _LONGEST_PART)
        if last > start and last - first <= room:
            kept.append(Span(max(start, first), last))
            room -= last - first
    pieces, reached = [], start
    for first, last in sorted(kept):
        pieces += _GAP if text[reached:first].strip() else text[reached:first][:2], text[first:last]
        reached = last
    return ("".join(pieces) + (_GAP if text[reached:].strip() else "")).strip()


def _joined(ask: str, addition: str) -> str:
    return f"{ask}\n{addition}"
