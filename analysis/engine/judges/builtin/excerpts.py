"""Cuts a turn's words down to what can be quoted, never inside a word."""

import re

from analysis.engine.signals import Span
from analysis.engine.text._session import Reading

_PAUSE = re.compile(r"[,;:](?=\s)\s*|[，；：、。]\s*|\n\s*")
_SPACE = re.compile(r"\s+")
_NOT_A_WORD = re.compile(r"\W+")


def sentence_around(turn: Reading, span: Span, longest: int) -> Span:
    """The span's sentence, cut to fit."""
    sentences = (sentence.span for sentence in turn.sentences)
    return cut_to_fit(turn.text, next((it for it in sentences if it.start <= span.start < it.end), span), longest, span)


def cut_to_fit(text: str, whole: Span, longest: int, keep: Span | None = None) -> Span:
    """Cuts at a pause, or else between words. What is left holds the start of `keep`."""
    (start, end), span = whole, keep or whole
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


def _cuts(text: str, start: int, end: int) -> list[re.Match[str]]:
    found = (list(pattern.finditer(text, start, end)) for pattern in (_PAUSE, _SPACE, _NOT_A_WORD))
    return next(filter(None, found), [])
