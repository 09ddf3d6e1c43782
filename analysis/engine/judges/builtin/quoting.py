"""Chooses the stretch of a turn that a report quotes."""

import re

from analysis.engine.signals import Span
from analysis.engine.text._session import Reading

_PAUSE = re.compile(r"[,;:](?=\s)\s*|[，；：、]\s*|\n\s*")
_SPACE = re.compile(r"\s+")
_SHORTEST_CLAUSE_BYTES = 12
_LONGEST_EXCERPT = 48
_LOOSE_ENDS = " .,;:。，；：、"
_QUOTE_MARKS = "`\"'“”«»「」"


def sentence_around(turn: Reading, span: Span, longest: int) -> Span:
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


def clause_around(turn: Reading, span: Span, longest: int) -> Span:
    """The part of the sentence between two pauses, if it is enough to be understood."""
    text, sentence = turn.text, sentence_around(turn, span, longest)
    start = max((match.end() for match in _PAUSE.finditer(text, sentence.start, span.start)), default=sentence.start)
    pause = _PAUSE.search(text, max(start, span.end), sentence.end)
    clause = Span(start, pause.start() if pause else sentence.end)
    return clause if len(text[slice(*clause)].strip().encode()) >= _SHORTEST_CLAUSE_BYTES else sentence


def excerpt(turn: Reading, span: Span, *, exact: bool) -> str:
    """A few words for a rationale: the span itself, or the span in its clause."""
    text = turn.text
    longest = _LONGEST_EXCERPT // 2 if turn.is_syllabic and not exact else _LONGEST_EXCERPT
    start, end = span if exact else clause_around(turn, span, 4 * longest)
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
