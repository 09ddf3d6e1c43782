"""Finds a model's quote in the text that it came from, forgiving how models copy but never a changed word."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from itertools import accumulate

from analysis.engine.model.fence import STAND_INS

Span = tuple[int, int]

_ALIKE = {
    **dict.fromkeys("\"'`´‘’‚‛“”„‟«»′″「」『』", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **{stand_in: original for original, stand_in in STAND_INS.items()},
}
_ELLIPSIS = re.compile(r"\[?\.{3,}\]?")
_CLAUSE_END = re.compile(r"[.,;:!?](?!\S)|[。，；：！？、\n]")
_TRIMMINGS = "'.,;:。、"
_LONGEST_ELISION = 200
_SHORTEST_QUOTE_BYTES = 4


def find_quote(text: str, quote: str) -> Span | None:
    """Where the quote stands in the text.

    Spacing, letter case, the style of quote marks and dashes, and marks put around the quote don't matter. Words left
    out at an ellipsis are put back, so the span is always unbroken text.
    """
    if not (quote := quote.strip()):
        return None
    if quote in text:
        # "no" should not land inside an earlier "know".
        whole_words = re.search(rf"(?<!\w){re.escape(quote)}(?!\w)", text)
        start = whole_words.start() if whole_words else text.index(quote)
        return start, start + len(quote)
    forms = {ord(character): _plain_form(character) for character in {*text, *quote}}
    if not (span := _find_plain(text.translate(forms), quote.translate(forms))):
        return None
    ends = list(accumulate(len(forms[ord(character)]) for character in text))
    return bisect_right(ends, span[0]), bisect_left(ends, span[1]) + 1


def is_telling(quote: str, text: str) -> bool:
    """A letter or two can be found in any text, so they prove nothing unless they are a whole clause, such as "no"."""
    if len(quote.encode()) >= _SHORTEST_QUOTE_BYTES or quote == text.strip():
        return True
    words = quote.rstrip(".,!?")
    return words.isalnum() and words in map(str.strip, _CLAUSE_END.split(text))


def _plain_form(character: str) -> str:
    if character.isspace() or unicodedata.category(character) == "Cf":
        return ""
    return _ALIKE.get(character) or unicodedata.normalize("NFKD", character).casefold()


def _find_plain(text: str, quote: str) -> Span | None:
    if quote and (start := text.find(quote)) >= 0:
        return start, start + len(quote)
    pieces = [trimmed for piece in _ELLIPSIS.split(quote) if (trimmed := piece.strip(_TRIMMINGS))]
    if not pieces:
        return None
    # Atomic groups take the nearest place for each piece, so there is no backtracking over elisions.
    later = "".join(f"(?>.{{0,{_LONGEST_ELISION}}}?{re.escape(piece)})" for piece in pieces[1:])
    found = re.search(re.escape(pieces[0]) + later, text)
    return found.span() if found else None
