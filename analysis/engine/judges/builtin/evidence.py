"""Turns findings into quotes, and picks neutral ones so that none was struck in a dispute and few are shown twice."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.better import better_turn
from analysis.engine.judges.builtin.excerpts import cut_to_fit, sentence_around
from analysis.engine.judges.builtin.findings import Candidate
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import load_settings
from analysis.engine.scorecard import Effect, Evidence
from analysis.engine.signals import Span
from analysis.engine.text._session import Reading, working_turns

_NEUTRAL_TRIED = 8
_LONGEST_ADDITION = 90

Place = tuple[Reading, Span]


class Quoter:
    def __init__(self, brief: Brief, turns: Sequence[JudgedTurn], faulted: Collection[int]) -> None:
        self._brief, self._turns = brief, turns
        working = working_turns([turn.reading for turn in turns])
        # A turn that is criticised elsewhere would not read as neutral.
        self._working = [turn for turn in working if turn.number not in faulted] or working
        self._quoted: set[tuple[int, Span]] = set()

    def finding(self, found: Candidate) -> Evidence:
        test, note, better = found.test, found.test.note, None
        if found.addition:
            note = note.format(later=found.shown_by.number, words=_added(found.shown_by.reading, found.addition.words))
        if test.effect == "weakness":
            better = better_turn(found, self._turns)
        cited = _cite(found.turn.reading, found.span, test.effect, note)
        self._quoted.add((found.turn.number, found.span))
        return cited.model_copy(update={"finding": test.key, "better": better})

    def neutral(self, dimension: str, note: str = "", *, first: int = 1) -> Evidence:
        """Words that stand for the session, from turn `first` on. Struck ones come back only if there are no others."""
        working = sorted(self._working, key=lambda turn: turn.number < first)
        places = self._places(working)
        if dimension in self._brief.struck:
            places = (it for it in places if not self._brief.is_struck(dimension, _cite(*it, "neutral", note)))
        tried = list(islice(places, _NEUTRAL_TRIED)) or [(working[0], working[0].gist)]
        turn, span = next((it for it in tried if (it[0].number, it[1]) not in self._quoted), tried[0])
        self._quoted.add((turn.number, span))
        return _cite(turn, span, "neutral", note)

    def _places(self, working: Sequence[Reading]) -> Iterator[Place]:
        """Asks first, since they show what the task needed."""
        gists = ((turn, turn.gist) for turn in working)
        rest = ((turn, sentence.span) for turn in working for sentence in turn.sentences if sentence.span != turn.gist)
        others = ((turn.reading, turn.reading.gist) for turn in self._turns if self._brief.struck)
        return chain(gists, rest, others)


def _cite(turn: Reading, span: Span, effect: Effect, note: str) -> Evidence:
    return turn.source.cite(*sentence_around(turn, span, load_settings().quote_characters), effect, note)


def _added(later: Reading, words: Span | None) -> str:
    if words is None:
        return "what you pasted"
    cut = cut_to_fit(later.text, words, _LONGEST_ADDITION)
    return f"“{' '.join(later.text[slice(*cut)].split()).rstrip('.。')}{'…' if cut.end < words.end else ''}”"
