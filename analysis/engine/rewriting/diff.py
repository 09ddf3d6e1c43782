"""Which words a rewrite took out and put in."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from rapidfuzz.distance import Indel

from analysis.engine.rewriting.blanks import BLANK
from analysis.engine.rewriting.result import DiffRun, WordDiff

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces, so they are compared a character at a time.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# Accents, vowel signs, joiners and skin tones stay with the character that they are drawn on.
_ATTACHED = (
    "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u0e31\u0e33-\u0e3a\u0e47-\u0e4e\u0eb1\u0eb3-\u0ebc"
    "\u0ec8-\u0ecd\u102b-\u103e\u17b4-\u17d3\u3099\u309a\ufe0f\U0001f3fb-\U0001f3ff"
)
_TOKEN = re.compile(
    rf"(?:{BLANK.pattern}|(?:[^\W{_UNSPACED}][{_ATTACHED}]*|(?<=\w)['’](?=\w))++|\S(?:[{_ATTACHED}]|\u200d\S)*+)\s*|\s+",
    re.IGNORECASE,
)
_CHANCE_MATCH_BYTES = 3  # an "a" or a comma in the midst of new text is no kept word


def word_diff(before: str, after: str) -> WordDiff:
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    kept_old, kept_new = set[int](), set[int]()
    for block in Indel.opcodes([token.rstrip() for token in old], [token.rstrip() for token in new]):
        at_an_edge = block.src_start == block.dest_start == 0 or (block.src_end, block.dest_end) == (len(old), len(new))
        words = "".join(old[block.src_start : block.src_end]).rstrip()
        if block.tag == "equal" and (at_an_edge or len(words.encode()) >= _CHANCE_MATCH_BYTES):
            kept_old.update(range(block.src_start, block.src_end))
            kept_new.update(range(block.dest_start, block.dest_end))
    return WordDiff(before=tuple(_runs(old, kept_old, "removed")), after=tuple(_runs(new, kept_new, "added")))


def _runs(tokens: Sequence[str], kept: set[int], changed: Literal["removed", "added"]) -> Iterator[DiffRun]:
    def kind(index: int) -> Literal["same", "removed", "added", "blank"]:
        if changed == "added" and BLANK.match(tokens[index]):
            return "blank"
        return "same" if index in kept else changed

    for (run_kind, _), indexes in groupby(range(len(tokens)), lambda at: (kind(at), kind(at) == "blank" and at)):
        text = "".join(tokens[index] for index in indexes)
        words = text if run_kind == "same" else text.rstrip()
        if words:
            yield DiffRun(text=words, kind=run_kind)
        if words != text:
            yield DiffRun(text=text[len(words) :], kind="same")
