"""The sentences of a turn that the person wrote to the AI, as against those that they pasted."""

import re
from collections.abc import Iterator

from analysis.engine.signals import Span
from analysis.engine.text._material import BlockKind, split_blocks

# People type a few lines. In a turn with more prose than this, only the opening and closing lines are taken as theirs.
LONGEST_TYPED = 700
_LONGEST_ASIDE = 300
_MOST_READ = 4_000

_LINE = re.compile(r"\S[^\n]*")
_SENTENCE = re.compile(r"\S.*?(?:[.!?]+(?<!e\.g\.)(?<!i\.e\.)(?<!etc\.)(?=\s)|[。！？]|$)")
_QUOTED_LINE = re.compile(r"""[>"“«「#|]""")
_QUOTATION = re.compile(r'"[^"\n]*"|“[^“”\n]*”')
# "Translate this: …" hands over a text. "Again: …" and "one more thing: …" do not.
_HANDS_OVER = re.compile(
    r"(?i)(?:\b(?:this|these|following|below|text|email|message|says?|said|wrote|translate|proofread|rewrite|summari[sz]e)\b"
    r"[^:\n]{0,40}:\s|：|:\s*$)"
)


def own_sentences(text: str) -> Iterator[Span]:
    lines = list(_own_lines(text[:_MOST_READ]))
    if len(text) > _MOST_READ or sum(end - start for start, end in lines) > LONGEST_TYPED:
        outer = [line for line in lines if line.start == 0 or line.end == len(text)]
        lines = [line for line in outer if line.end - line.start <= _LONGEST_ASIDE]
    for line in lines:
        quotations = [match.span() for match in _QUOTATION.finditer(text, *line)]
        for match in _SENTENCE.finditer(text, *line):
            if not any(start < match.start() < end for start, end in quotations):
                yield Span(*match.span())


def _own_lines(text: str) -> Iterator[Span]:
    """Prose that follows an introduction is pasted, until some code or a log shows where the paste ended."""
    is_pasted = False
    for block in split_blocks(text):
        if block.kind != BlockKind.PROSE:
            is_pasted = False
            continue
        for match in _LINE.finditer(text, *block.span):
            if is_pasted or _QUOTED_LINE.match(match[0]):
                continue
            introduction = _HANDS_OVER.search(text, match.start(), min(match.end(), match.start() + LONGEST_TYPED))
            is_pasted = introduction is not None
            yield Span(match.start(), introduction.end() if introduction else match.end())
