"""Tells typed lines from pasted prose with no word lists, and takes any line in doubt for pasted."""

import re
from collections.abc import Iterator

from analysis.engine.signals import Span
from analysis.engine.text._material import BlockKind, split_blocks
from analysis.engine.text._patterns import PHRASES
from analysis.engine.text._splitting import LINE, split_outside_quotations

# People type a few lines. In a turn with more prose than this, only the opening and closing lines are taken as theirs.
LONGEST_TYPED = 700
_LONGEST_ASIDE = 300
_MOST_READ = 4_000

_QUOTED_LINE = re.compile(r"""[>"“«「#|]""")


def own_sentences(text: str) -> Iterator[Span]:
    lines = list(_own_lines(text[:_MOST_READ]))
    if len(text) > _MOST_READ or sum(end - start for start, end in lines) > LONGEST_TYPED:
        outer = [line for line in lines if line.start == 0 or line.end == len(text)]
        lines = [line for line in outer if line.end - line.start <= _LONGEST_ASIDE]
    for line in lines:
        yield from split_outside_quotations(text, line)


def _own_lines(text: str) -> Iterator[Span]:
    """The lines of prose, less those between an introduction and the next code or log."""
    is_pasted = False
    for block in split_blocks(text):
        if block.kind != BlockKind.PROSE:
            is_pasted = False
            continue
        for start, end in (line.span() for line in LINE.finditer(text, *block.span)):
            if is_pasted or _QUOTED_LINE.match(text, start):
                continue
            introduction = PHRASES["hands_over"].search(text, start, min(end, start + LONGEST_TYPED))
            is_pasted = introduction is not None
            yield Span(start, introduction.end() if introduction else end)
