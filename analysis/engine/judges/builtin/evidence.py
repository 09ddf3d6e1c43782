"""Picks a report's quotes, so that none was struck in a dispute and few are shown twice."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, islice

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.hits import Finding, Hit
from analysis.engine.judges.builtin.quoting import clause_around, sentence_around
from analysis.engine.scorecard import Effect, Evidence
from analysis.engine.signals import Span
from analysis.engine.text._session import Reading, working_turns

_HITS_TRIED = 4
_PLAIN_TRIED = 8

_Place = tuple[int, Span]  # a turn's number, and a stretch of it


class Quoter:
    def __init__(self, brief: Brief, readings: Sequence[Reading], longest: int) -> None:
        self._brief, self._readings, self._longest = brief, readings, longest
        self._quoted: set[_Place] = set()

    def standing(self, dimension: str, finding: Finding) -> Finding:
        """The finding without the hits that a dispute struck."""
        disputed = {faulty.turn for faulty in self._brief.struck.get(dimension, ())}
        if not disputed:
            return finding
        hits = [hit for hit in finding.hits if hit.turn.number not in disputed or not self._struck(dimension, hit)]
        return Finding(finding.signal, hits, finding.chances)

    def quote(self, hits: Sequence[Hit], beside: Sequence[Evidence]) -> tuple[Hit, Evidence | None]:
        """The clearest hit not yet quoted, and its evidence unless that is already `beside` it."""
        hits = nlargest(_HITS_TRIED, hits, key=lambda hit: hit.level)
        shown_before: tuple[Hit, Evidence] | None = None
        for hit, span in self._choices(hits):
            is_fresh = (hit.turn.number, span) not in self._quoted
            if is_fresh or not shown_before:
                cited = hit.turn.source.cite(*span, hit.signal.effect, hit.signal.note)
                if any(cited.effect == other.effect and cited.overlaps(other) for other in beside):
                    continue
                if is_fresh:
                    self._quoted.add((hit.turn.number, span))
                    return hit, cited
                shown_before = hit, cited
        return shown_before or (hits[0], None)

    def plain(self, dimension: str, note: str, effect: Effect = "neutral") -> Evidence | None:
        """Words that stand for the session, where no signal has any to show."""
        choices = list(islice(self._plain_choices(dimension, note, effect), _PLAIN_TRIED))
        if not choices:
            return None
        place, cited = next((choice for choice in choices if choice[0] not in self._quoted), choices[0])
        self._quoted.add(place)
        return cited

    def _plain_choices(self, dimension: str, note: str, effect: Effect) -> Iterator[tuple[_Place, Evidence]]:
        """Quotable sentences, asks first, since they show what the task needed."""
        working = working_turns(self._readings)
        gists = ((turn, turn.gist) for turn in working)
        rest = ((turn, sentence.span) for turn in working for sentence in turn.sentences)
        for turn, words in chain(gists, rest):
            span = sentence_around(turn, words, self._longest)
            if not self._brief.is_struck(dimension, cited := turn.source.cite(*span, effect, note)):
                yield (turn.number, span), cited

    def _choices(self, hits: Sequence[Hit]) -> Iterator[tuple[Hit, Span]]:
        for hit in hits:
            # A faint hit would be fresh, but a poor example.
            if 2 * hit.level > hits[0].level:
                yield hit, sentence_around(hit.turn, hit.span, self._longest)
                yield hit, clause_around(hit.turn, hit.span, self._longest)

    def _struck(self, dimension: str, hit: Hit) -> bool:
        span = sentence_around(hit.turn, hit.span, self._longest)
        return self._brief.is_struck(dimension, hit.turn.source.cite(*span, hit.signal.effect))
