"""Gives a report's better turn the numbered labels of a rewrite, so that the owner's values can be put back."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import Prefix

from analysis.engine.redaction import RedactedTurn
from analysis.engine.rewriting.values import LABEL
from analysis.engine.rewriting.weak_turns import Weakness

_NUMBER = re.compile(r"_\d+(?=\])")
_BESIDE_CHARACTERS = 60


def with_numbered_labels(weakness: Weakness, turns: Sequence[RedactedTurn], number: int) -> Weakness:
    if not weakness.better:
        return weakness
    numbers = {number, *(weakness.rework or ())}
    sources = [turn for turn in turns if turn.number in numbers]
    labels = {cut.label for turn in sources for cut in turn.cuts}
    known = [
        (found[0], _beside(found)) for turn in sources for found in LABEL.finditer(turn.text) if found[0] in labels
    ]

    def numbered(bare: re.Match[str]) -> str:
        """The label that stood among the likest words. A wrong value is worse than none, so a tie stays bare."""
        fits = [
            (sum(map(Prefix.similarity, _beside(bare), beside)), label)
            for label, beside in known
            if _NUMBER.sub("", label) == bare[0]
        ]
        best = max((fit for fit, _ in fits), default=0)
        likest = {label for fit, label in fits if fit == best}
        return likest.pop() if len(likest) == 1 else bare[0]

    return replace(weakness, better=LABEL.sub(numbered, weakness.better))


def _beside(label: re.Match[str]) -> tuple[str, str]:
    """The text on each side, read outwards from the label."""
    start, end = label.span()
    before, after = (
        label.string[max(0, start - _BESIDE_CHARACTERS) : start],
        label.string[end : end + _BESIDE_CHARACTERS],
    )
    return _NUMBER.sub("", before)[::-1], _NUMBER.sub("", after)
