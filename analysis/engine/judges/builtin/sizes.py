"""Finds sizes that rule each other out, such as "under 20 words" beside "at least five paragraphs". English only."""

import re
from collections.abc import Iterator

from analysis.engine.signals import Span
from analysis.engine.text._patterns import PHRASES

_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
# The fewest and the most words that each can reasonably hold.
_WORDS_IN = {"word": (1, 1), "line": (3, 25), "sentence": (5, 45), "paragraph": (25, 250), "page": (150, 700)}
_UNIT = re.compile(f" (?i:{'|'.join(_WORDS_IN)})")  # found far sooner than a whole size
_SIZE = re.compile(
    r"\b(?:(?P<most>under|at most|no more than|no longer than|fewer than|less than|max(?:imum)?(?: of)?|within)"
    r"|at least|(?<!no )(?<!not )more than|minimum(?: of)?|no fewer than|no less than) "
    rf"(?P<count>\d[\d,]{{0,6}}|{'|'.join(_COUNTS)}) (?P<unit>{'|'.join(_WORDS_IN)})s?\b",
    re.IGNORECASE,
)


def impossible_size(text: str, sentences: list[Span]) -> Span | None:
    """The least size that is asked for, if it is more than the most that is allowed."""
    sizes = list(_sizes(text, sentences))
    most = min((words for is_most, words, _ in sizes if is_most), default=None)
    return next((span for is_most, words, span in sizes if most is not None and not is_most and words > most), None)


def _sizes(text: str, sentences: list[Span]) -> Iterator[tuple[bool, int, Span]]:
    for sentence in sentences:
        if not _UNIT.search(text, *sentence) or PHRASES["of_a_part"].search(text, *sentence):
            continue
        for match in _SIZE.finditer(text, *sentence):
            written, unit = match["count"].casefold(), _WORDS_IN.get(match["unit"].casefold())
            count = int(written.replace(",", "")) if written[0].isdigit() else _COUNTS.get(written)
            if unit and count:
                is_most = match["most"] is not None
                yield is_most, count * unit[is_most], Span(*match.span())
