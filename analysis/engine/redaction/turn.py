"""The only form in which a judge meets a turn."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, NewType

from analysis.engine.scorecard import Effect, Evidence
from analysis.engine.session import Reply

RedactedText = NewType("RedactedText", str)

CLIP_LABEL = "[…]"


class Cut(NamedTuple):
    """A span of the original, and the label that stands in its place."""

    start: int
    end: int
    label: str


def apply_cuts(original: str, cuts: Iterable[Cut]) -> RedactedText:
    """The cuts must be in order and must not overlap."""
    pieces: list[str] = []
    position = 0
    for cut in cuts:
        pieces += original[position : cut.start], cut.label
        position = cut.end
    return RedactedText("".join(pieces) + original[position:])


class OffsetMap:
    """Leads from places in redacted text back to the original."""

    def __init__(self, cuts: tuple[Cut, ...]) -> None:
        self._cuts = cuts
        self._label_starts: list[int] = []
        shift = 0
        for cut in cuts:
            self._label_starts.append(cut.start + shift)
            shift += len(cut.label) - (cut.end - cut.start)

    def locate(self, offset: int, *, widen_to_end: bool) -> tuple[int, int]:
        """An offset moved out of any label that it falls in, and the same place in the original."""
        index = bisect_right(self._label_starts, offset) - 1
        if index < 0:
            return offset, offset
        cut, label_start = self._cuts[index], self._label_starts[index]
        label_end = label_start + len(cut.label)
        if offset >= label_end:
            return offset, cut.end + offset - label_end
        if widen_to_end and offset > label_start:
            return label_end, cut.end
        return label_start, cut.start

    def in_original(self, cut: Cut) -> Cut:
        _, start = self.locate(cut.start, widen_to_end=False)
        _, end = self.locate(cut.end, widen_to_end=True)
        return Cut(start, end, cut.label)


@dataclass(frozen=True)
class RedactedTurn:
    """Holds none of the redacted values, only where they stood."""

    number: int
    text: RedactedText
    cuts: tuple[Cut, ...]
    has_attachment: bool
    reply: Reply | None

    @property
    def was_clipped(self) -> bool:
        return any(cut.label == CLIP_LABEL for cut in self.cuts)

    def cite(self, start: int, end: int, effect: Effect, note: str = "") -> Evidence:
        """Evidence for text[start:end], widened to whole labels and placed in the original."""
        start, original_start = self._offsets.locate(start, widen_to_end=False)
        end, original_end = self._offsets.locate(end, widen_to_end=True)
        quote = self.text[start:end]
        return Evidence(turn=self.number, quote=quote, effect=effect, note=note, start=original_start, end=original_end)

    def clipped(self, keep: int) -> "RedactedTurn":
        """This turn with its middle cut out, leaving at most `keep` characters around the mark."""
        if len(self.text) <= keep + len(CLIP_LABEL):
            return self
        start, original_start = self._offsets.locate(keep - keep // 2, widen_to_end=False)
        end, original_end = self._offsets.locate(len(self.text) - keep // 2, widen_to_end=True)
        cuts = (
            *(cut for cut in self.cuts if cut.end <= original_start),
            Cut(original_start, original_end, CLIP_LABEL),
            *(cut for cut in self.cuts if cut.start >= original_end),
        )
        return replace(self, text=RedactedText(self.text[:start] + CLIP_LABEL + self.text[end:]), cuts=cuts)

    @cached_property
    def _offsets(self) -> OffsetMap:
        return OffsetMap(self.cuts)
