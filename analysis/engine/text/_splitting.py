"""Where sentences end."""

import re
from collections.abc import Iterator

from analysis.engine.signals import Span

COLONS = (":", "：")
LINE = re.compile(r"\S[^\n]*")

_BREAK = re.compile(
    r"[.!?؟।。！？\n](?:(?<=[。！？\n])"
    r"|(?<!\be\.g.)(?<!\bi\.e.)(?<!\bvs.)(?<!\bMr.)(?<!\bDr.)(?<!^\d.)(?<!^\d\d.)"
    r"(?!(?<=\betc\.) [a-z])[\"”')]?(?=\s))",
    re.MULTILINE,
)
_HANDING_COLON = re.compile(r":(?<!Error:)(?<!Exception:)(?: |[^\W\d_a-z])|：")
_UP_TO_ANY_STOP = re.compile(r"[^\n.!?。！？]{1,400}[?？]?")
_SPACE = re.compile(r"\s")
_WORD_END = re.compile(r"[\W\u0e00-\u0eff\u3040-\u9fff]")
_BREAK_REACH = 300


def split_sentences(text: str, span: Span) -> Iterator[Span]:
    """Sentences, with a long stretch after an early colon set apart, since it may be material."""
    for start, end in split_at_breaks(text, span):
        colon = _HANDING_COLON.search(text, start + 2, min(start + 120, end - 18))
        if colon and (rest := text[colon.start() + 1 : end].lstrip()):
            yield Span(start, colon.start() + 1)
            yield Span(end - len(rest), end)
        else:
            yield Span(start, end)


def split_at_breaks(text: str, span: Span) -> Iterator[Span]:
    position = span.start
    for end in (*(match.end() for match in _BREAK.finditer(text, *span)), span.end):
        piece = text[position:end]
        # A line that was only wrapped goes on in the next.
        if end < span.end and piece.endswith("\n") and len(piece) > 60 and piece[-2].isalpha() and text[end].islower():
            continue
        if piece.strip():
            yield trimmed(text, position, end)
        position = end


def nearest_break(text: str, span: Span, offset: int) -> int:
    """Where to cut a span at or soon after an offset: at the end of a sentence, or failing that of a word."""
    if not span.start < offset < span.end:
        return min(span.end, max(span.start, offset))
    reach = min(span.end, offset + _BREAK_REACH)
    found = _BREAK.search(text, offset - 1, reach)
    if found is None and reach == span.end:
        return reach
    found = found or _SPACE.search(text, offset, reach) or _WORD_END.search(text, offset, span.end)
    return found.end() if found else span.end


def trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    return Span(end - len(piece.lstrip()), start + len(piece.rstrip()))


def split_at_every_stop(text: str) -> Iterator[str]:
    """Pieces of bounded length, for costly patterns. A question keeps its question mark."""
    return (match[0].strip() for match in _UP_TO_ANY_STOP.finditer(text))


def sentence_pattern_around(blank: str) -> re.Pattern[str]:
    """Matches each sentence of a line, and never splits a match of the `blank` pattern.

    A blank that opens a sentence stands alone, so an answer typed after it is kept. One that ends in a question and is
    followed by a capital ends its sentence.
    """
    inside = rf"(?!{blank})[^\n.!?。！？]|[.!?](?!\s|$)|{blank}(?!(?<=[?？]\]) (?-i:[A-Z]))"
    return re.compile(rf"(?:{blank}\.?|(?:{inside})*+(?:{blank}|[.!?。！？])?)[^\S\n]*", re.IGNORECASE)


def both_ends(text: str, keep: int, joint: str = " ") -> str:
    """A long text without its middle."""
    return text if len(text) <= 2 * keep else f"{text[:keep]}{joint}{text[-keep:]}"
