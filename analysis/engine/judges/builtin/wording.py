"""The words of a report: quotes, and lists of turns."""

import re
from collections.abc import Sequence

from analysis.engine.judges.builtin.reading import Reading
from analysis.engine.scorecard import Effect, Evidence
from analysis.engine.signals import Span

_MOST_TURNS_LISTED = 4
_PAUSE = re.compile(r"[,;:，；：、]\s*|\n\s*")
_SPACE = re.compile(r"\s+")


def name_turns(numbers: Sequence[int], total: int) -> str:
    """Such as "turn 2", "turns 1, 3 and 4" or "9 of your 12 turns"."""
    if total == 1:
        return "your prompt"
    if len(numbers) == 1:
        return f"turn {numbers[0]}"
    if len(numbers) == total:
        return "both turns" if total == 2 else f"all {total:,} turns"
    if len(numbers) > _MOST_TURNS_LISTED:
        return f"{len(numbers):,} of your {total:,} turns"
    return f"turns {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"


def quote(reading: Reading, span: Span, effect: Effect, note: str, longest: int) -> Evidence:
    """The sentence around the span, or as much of it as fits, cut at a pause or else between words."""
    text = reading.text.turn.text
    around = (it.span for it in reading.text.sentences if it.span.start <= span.start < it.span.end)
    start, end = next(around, span)
    if end - start > longest:
        if min(span.end, span.start + longest // 2) - start > longest * 3 // 4:
            start = next(
                (cut.end() for cut in _cuts(text, max(start, span.start - longest // 2), span.start)), span.start
            )
        if end - start > longest:
            earliest = span.end if span.end < start + longest else start
            cuts = _cuts(text, max(earliest, start + longest // 2), start + longest)
            end = cuts[-1].start() if cuts else start + longest
    piece = text[start:end]
    if not piece.strip():
        return quote(reading, Span(0, len(text)), effect, note, longest)
    return reading.text.turn.cite(end - len(piece.lstrip()), start + len(piece.rstrip()), effect, note)


def _cuts(text: str, start: int, end: int) -> list[re.Match[str]]:
    return list(_PAUSE.finditer(text, start, end)) or list(_SPACE.finditer(text, start, end))
