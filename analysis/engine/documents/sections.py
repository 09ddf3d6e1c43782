"""Counters of how evenly a document's words are spread over its sections."""

import re
from collections import Counter
from typing import NamedTuple

from analysis.engine.documents.document import (
    NOWHERE,
    Document,
    NothingToCountError,
    Subject,
    once_per_document,
    percent,
)
from analysis.engine.signals import Span, Tally

# One character at a time in the scripts that put no spaces between words.
WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")
_PLACEHOLDER = re.compile(
    r"\W*+(?:$|(?:todo|tbd|tba|wip|fixme|coming soon|to be (?:written|done|added))\b)", re.IGNORECASE
)
_MOST_WORDS_IN_A_STUB = 8


class Section(NamedTuple):
    words: int
    heading: Span
    is_stub: bool


def count_words(text: str) -> int:
    return sum(1 for _ in WORD.finditer(text))


def largest_section_percent(subject: Subject) -> Tally:
    sections = _sections(subject.document)
    return Tally(percent(sections[0].words, sum(section.words for section in sections)), sections[0].heading)


def lead_over_next_section(subject: Subject) -> Tally:
    largest, second, *_ = _sections(subject.document)
    return Tally(_times(largest, second), largest.heading)


def section_spread(subject: Subject) -> Tally:
    largest, *_, smallest = _sections(subject.document)
    return Tally(_times(largest, smallest), smallest.heading)


def stub_sections(subject: Subject) -> Tally:
    stubs = [section.heading for section in _sections(subject.document) if section.is_stub]
    return Tally(len(stubs), min(stubs, default=NOWHERE))


def _times(larger: Section, smaller: Section) -> float:
    """Rounded down to a tenth, so that 1.96 is not taken for twice."""
    return 10 * larger.words // smaller.words / 10


@once_per_document
def _sections(document: Document) -> list[Section]:
    """Largest first, split at the highest level that has two headings. A lone title above them is no section."""
    levels = Counter(heading.level for heading in document.headings)
    if (level := min((level for level, count in levels.items() if count > 1), default=None)) is None:
        raise NothingToCountError("It has fewer than two sections to compare.")
    headings = [heading for heading in document.headings if heading.level <= level]
    ends = [*(heading.span.start for heading in headings[1:]), len(document.text)]
    sections = [
        _section(document.text, heading.span, end)
        for heading, end in zip(headings, ends, strict=True)
        if heading.level == level
    ]
    first = next(heading.span for heading in headings if heading.level == level)
    # An opening counts only when it outweighs every section: a short one is no sign of unevenness.
    if (opening := count_words(document.text[: first.start])) > max(section.words for section in sections):
        sections.append(Section(opening, Span(len(document.text) - len(document.text.lstrip()), first.start), False))
    return sorted(sections, key=lambda section: -section.words)


def _section(text: str, heading: Span, end: int) -> Section:
    body = text[heading.end : end]
    words = count_words(body)
    return Section(max(1, words), heading, words <= _MOST_WORDS_IN_A_STUB and bool(_PLACEHOLDER.match(body)))
