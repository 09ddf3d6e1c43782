"""What a rubric file can name as its `counter`. Each takes time in proportion to the text."""

import re
from collections.abc import Callable, Mapping

from analysis.engine.documents import related, sections, sources
from analysis.engine.documents.document import NOWHERE, Subject
from analysis.engine.signals import Span, Tally

Counter = Callable[[Subject], Tally | None]

# The plain pattern for a path starts again at each letter of a long word. This takes each run of parts once,
# and then cuts it back to its last extension.
_PARTS = re.compile(r"/?(?<![\w.-])[\w.-]++(?:/[\w.-]++)++")
_UP_TO_EXTENSION = re.compile(r"/?+.+/[^/]+\.\w+")


def lines(subject: Subject) -> Tally:
    text = subject.document.text
    return Tally(text.count("\n") + (text[-1:] not in ("", "\n")), NOWHERE)


def words(subject: Subject) -> Tally:
    return Tally(sections.count_words(subject.document.text), NOWHERE)


def paths(subject: Subject) -> Tally | None:
    text = subject.document.text
    found: dict[str, Span] = {}
    for run in _PARTS.finditer(text):
        if path := _UP_TO_EXTENSION.match(text, *run.span()):
            found.setdefault(path[0], Span(*path.span()))
    return Tally(len(found), next(iter(found.values()))) if found else None


COUNTERS: Mapping[str, Counter] = {
    counter.__name__: counter
    for counter in (
        lines,
        words,
        paths,
        sections.largest_section_percent,
        sections.lead_over_next_section,
        sections.section_spread,
        sections.stub_sections,
        sources.source_types,
        sources.main_source_type_percent,
        related.overlap_percent,
        related.reference_directions,
    )
}
