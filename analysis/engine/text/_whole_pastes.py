"""Joins pasted blocks into whole pastes, which a rewrite can move."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from analysis.engine.signals import Span
from analysis.engine.text._material import Block, BlockKind

_SURE_PASTE_CHARACTERS = 120
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?[,.:;!?]?")
_SHARE_OF_PLAIN_WORDS, _FEWEST_PLAIN_WORDS = 0.7, 8


@dataclass(frozen=True)
class Paste:
    span: Span
    is_error: bool
    is_prose: bool
    is_sure: bool  # a short line that only looks like code may be the person's own


def join_pastes(text: str, blocks: Sequence[Block], unbroken: re.Pattern[str]) -> Iterator[Paste]:
    """Blocks that touch are one paste. It keeps its first line's indent, and never cuts a match of `unbroken`."""
    runs: list[list[Block]] = []
    for kind, (start, end) in blocks:
        block = Block(kind, Span(_around(unbroken, text, start).start, _around(unbroken, text, end).end))
        if runs and not text[runs[-1][-1].span.end : block.span.start].strip():
            runs[-1].append(block)
        else:
            runs.append([block])
    for run in runs:
        start, end, kinds = run[0].span.start, run[-1].span.end, {block.kind for block in run}
        line_start = text.rfind("\n", 0, start) + 1
        span = Span(start if text[line_start:start].strip() else line_start, end)
        is_sure = BlockKind.ERROR in kinds or end - start >= _SURE_PASTE_CHARACTERS or "\n" in text[start:end]
        if kinds != {BlockKind.TEXT} and _reads_as_a_sentence(text[start:end]):
            is_sure = False
        yield Paste(span, is_error=BlockKind.ERROR in kinds, is_prose=kinds == {BlockKind.TEXT}, is_sure=is_sure)


def _reads_as_a_sentence(line: str) -> bool:
    """The person's own line can look pasted when it quotes an error or a call."""
    words = line.split()
    plain = sum(_PLAIN_WORD.fullmatch(word) is not None for word in words)
    opens_plainly = all(word.isalpha() for word in words[:2])
    return "\n" not in line and opens_plainly and plain >= max(_FEWEST_PLAIN_WORDS, len(words) * _SHARE_OF_PLAIN_WORDS)


def _around(unbroken: re.Pattern[str], text: str, offset: int) -> Span:
    near = unbroken.finditer(text, max(0, offset - 60), offset + 60)
    return next((Span(*word.span()) for word in near if word.start() < offset < word.end()), Span(offset, offset))
