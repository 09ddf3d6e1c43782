"""Which files a document is compared against, and counters of how it fits with them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nlargest

from analysis.engine.documents.document import NOWHERE, Document, Subject, once_per_document, percent
from analysis.engine.documents.sections import WORD
from analysis.engine.signals import Span, Tally

MOST_RELATED = 3

_PASSAGE_WORDS = 5  # fewer in a row are shared by chance
_MAIN_TERMS = 60
_SHORTEST_TERM = 5
_NAME = re.compile(r"[\w.-]++")


def most_related(document: Document, candidates: Iterable[Document]) -> tuple[Document, ...]:
    """Those that it names or that name it, then those that share most of its main terms."""
    terms = _main_terms(document)

    def closeness(other: Document) -> tuple[int, int]:
        return _names(document, other) + _names(other, document), len(terms & _main_terms(other))

    return tuple(nlargest(MOST_RELATED, filter(_main_terms, candidates), key=closeness))


def overlap_percent(subject: Subject) -> Tally:
    """The share of its words that lie in a passage which a related file has too. A paraphrase is not found."""
    words = _words(subject.document)
    own = set(_passages(words))
    shared = {passage for other in subject.related for passage in _passages(_words(other)) if passage in own}
    starts = [start for start, passage in enumerate(_passages(words)) if passage in shared]
    if not starts:
        return Tally(0, NOWHERE)
    repeated = {start + step for start in starts for step in range(_PASSAGE_WORDS)}
    first = next(word for index, word in enumerate(WORD.finditer(subject.document.text)) if index == starts[0])
    return Tally(percent(len(repeated), len(words)), Span(*first.span()))


def reference_directions(subject: Subject) -> Tally:
    """0 if it names no related file, 1 if it does, and 2 if every one that it names also names it."""
    document = subject.document
    if not (named := [other for other in subject.related if _names(document, other)]):
        return Tally(0, NOWHERE)
    return Tally(1 + all(_names(other, document) for other in named), _file_names(document)[named[0].file_name.lower()])


def _names(document: Document, other: Document) -> bool:
    return other.file_name.lower() in _file_names(document)


@once_per_document
def _file_names(document: Document) -> dict[str, Span]:
    found: dict[str, Span] = {}
    for word in _NAME.finditer(document.text):
        if "." in (name := word[0].rstrip(".")):
            found.setdefault(name.lower(), Span(*word.span()))
    return found


@once_per_document
def _main_terms(document: Document) -> frozenset[str]:
    counts = Counter(_words(document))
    return frozenset(nlargest(_MAIN_TERMS, counts, key=lambda word: (len(word) >= _SHORTEST_TERM, counts[word])))


def _words(document: Document) -> list[str]:
    return [word.lower() for word in WORD.findall(document.text)]


def _passages(words: list[str]) -> Iterator[int]:
    return map(hash, zip(*(words[step:] for step in range(_PASSAGE_WORDS)), strict=False))
