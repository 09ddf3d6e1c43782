"""The headings that divide a Markdown text."""

import re
from collections.abc import Iterator
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token

from analysis.engine.signals import Span

# Quotes and link definitions can take quadratic time, and HTML would hide a heading under <instructions>.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).disable(["blockquote", "reference", "html_block"])
_QUOTE_OR_TABLE_ROW = re.compile(r"^( *+)[>|].*", re.MULTILINE)  # read as a rule, so it can't be underlined


class _OnlyHeadings(list[Token]):
    """Drops other tokens, which for a long list would take gigabytes."""

    def append(self, token: Token) -> None:
        if token.type == "heading_open" and token.level == 0:
            super().append(token)


def find_headings(text: str) -> Iterator[tuple[int, Span]]:
    """Each heading's level, and its last line with any underline. Lines must end in LF."""
    tokens, starts = _OnlyHeadings(), [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    _PARSER.block.parse(_QUOTE_OR_TABLE_ROW.sub(r"\1___", text), _PARSER, {}, tokens)
    for token in tokens:
        assert token.map
        first, end = token.map
        yield int(token.tag[1]), Span(starts[max(first, end - 2)], starts[end] - 1)
