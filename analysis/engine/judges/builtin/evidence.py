"""Picks a report's quotes, so that none was struck in a dispute and few are shown twice."""

import re
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, islice

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.hits import Finding, Hit
from analysis.engine.scorecard import Effect, Evidence
from analysis.engine.signals import Span
from analysis.engine.text._session import Reading, working_turns

_HITS_TRIED = 4
_PLAIN_TRIED = 8
_PAUSE = re.compile(r"[,;:](?=\s)\s*|[，；：、]\s*|\n\s*")
_SPACE = re.compile(r"\s+")
_SHORTEST_CLAUSE_BYTES = 12
_LONGEST_EXCERPT = 48
_LOOSE_ENDS = " .,;:。，；：、"
_QUOTE_MARKS = "`\"'“”«»「」"

_Place = tuple[int, Span]  # a turn's number, and a stretch of it


class Quoter:
    def __init__(self, brief: Brief, readings: Sequence[Reading], longest: int) -> None:
        self._brief, self._readings, self._longest = brief, readings, longest
        self._quoted: set[_Place] = set()

    def standing(self, dimension: str, finding: Finding) -> Finding:
        """The finding without the hits that a dispute struck."""
        if dimension not in self._brief.struck:
            return finding
        disputed = {faulty.turn for faulty in self._brief.struck[dimension]}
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
            span = _sentence_around(turn, words, self._longest)
            if not self._brief.is_struck(dimension, cited := turn.source.cite(*span, effect, note)):
                yield (turn.number, span), cited

    def _choices(self, hits: Sequence[Hit]) -> Iterator[tuple[Hit, Span]]:
        for hit in hits:
            # A faint hit would be fresh, but a poor example.
            if 2 * hit.level > hits[0].level:
                yield hit, _sentence_around(hit.turn, hit.span, self._longest)
                yield hit, _clause_around(hit.turn, hit.span, self._longest)

    def _struck(self, dimension: str, hit: Hit) -> bool:
        span = _sentence_around(hit.turn, hit.span, self._longest)
        return self._brief.is_struck(dimension, hit.turn.source.cite(*span, hit.signal.effect))


def _sentence_around(turn: Reading, span: Span, longest: int) -> Span:
    """The span's sentence, cut to fit at a pause or else between words."""
    text = turn.text
    sentences = (sentence.span for sentence in turn.sentences)
    start, end = next((whole for whole in sentences if whole.start <= span.start < whole.end), span)
    if end - start > longest:
        if min(span.end, span.start + longest // 2) - start > longest * 3 // 4:
            cuts = _cuts(text, max(start, span.start - longest // 2), span.start)
            start = cuts[0].end() if cuts else span.start
        if end - start > longest:
            earliest = span.end if span.end < start + longest else start
            cuts = _cuts(text, max(earliest, start + longest // 2), start + longest)
            end = cuts[-1].start() if cuts else start + longest
    piece = text[start:end]
    if not piece.strip():
        start = len(text) - len(text.lstrip())
        return Span(start, min(len(text), start + longest))
    return Span(end - len(piece.lstrip()), start + len(piece.rstrip()))


def _clause_around(turn: Reading, span: Span, longest: int) -> Span:
    """The part of the sentence between two pauses, if it is enough to be understood."""
    text, sentence = turn.text, _sentence_around(turn, span, longest)
    start = max((match.end() for match in _PAUSE.finditer(text, sentence.start, span.start)), default=sentence.start)
    pause = _PAUSE.search(text, max(start, span.end), sentence.end)
    clause = Span(start, pause.start() if pause else sentence.end)
    return clause if len(text[slice(*clause)].strip().encode()) >= _SHORTEST_CLAUSE_BYTES else sentence


def excerpt(turn: Reading, span: Span, *, exact: bool) -> str:
    """A few words for a rationale: the span itself, or the span in its clause."""
    text = turn.text
    longest = _LONGEST_EXCERPT // 2 if turn.is_syllabic and not exact else _LONGEST_EXCERPT
    start, end = span if exact else _clause_around(turn, span, 4 * longest)
    if end - start > longest and span.start > start:
        start = span.start if span.end - start > longest * 2 // 3 else start
    cut = end
    if end - start > longest:
        cut = max((match.start() for match in _SPACE.finditer(text, start + longest // 2, start + longest)), default=0)
        cut = cut or start + longest
    words = " ".join(text[start:cut].split()).strip(_LOOSE_ENDS)
    if exact:
        words = words.strip(_QUOTE_MARKS) or words
    return f"{words}…" if cut < end else words


def _cuts(text: str, start: int, end: int) -> list[re.Match[str]]:
    return list(_PAUSE.finditer(text, start, end)) or list(_SPACE.finditer(text, start, end))
