"""Numbers each redacted value, so that it can be put back wherever a draft moves, repeats or borrows it."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from analysis.engine.redaction import REDACTED_KINDS, RedactedTurn, redact_session
from analysis.engine.redaction.secrets import find_secrets
from analysis.engine.redaction.turn import Cut, apply_cuts
from analysis.engine.session import Session

PASTE = "[PASTE]"
_DISTINCT_LENGTH = 8
_KINDS = "|".join(label.strip("[]") for label in (*(kind.label for kind in REDACTED_KINDS), PASTE))
# Loose on purpose: it also finds the labels that a model has garbled, and those that a person typed.
LABEL = re.compile(rf"\[(?:{_KINDS})(?:[_ -]?\d+)?\]")


class Labeller:
    """Gives each distinct value a label such as [EMAIL_2], and never one that the person typed."""

    def __init__(self, typed: Collection[str]) -> None:
        self._typed = typed
        self._counts: Counter[str] = Counter()
        self._labels: dict[tuple[str, str], str] = {}

    def label(self, kind: str, value: str) -> str:
        while (kind, value) not in self._labels:
            self._counts[kind] += 1
            if (label := f"{kind[:-1]}_{self._counts[kind]}]") not in self._typed:
                self._labels[kind, value] = label
        return self._labels[kind, value]

    @property
    def values(self) -> dict[str, str]:
        return {label: value for (_, value), label in self._labels.items()}


@dataclass(frozen=True)
class LabelledSession:
    turns: tuple[RedactedTurn, ...]
    values: Mapping[str, str]  # by label; these stay in this process


def label_values(session: Session) -> LabelledSession:
    labeller = Labeller({label for turn in session.turns for label in LABEL.findall(turn.text)})
    turns = []
    for original, turn in zip(session.turns, redact_session(session), strict=True):
        cuts = tuple(Cut(start, end, labeller.label(kind, original.text[start:end])) for start, end, kind in turn.cuts)
        turns.append(replace(turn, text=apply_cuts(original.text, cuts), cuts=cuts))
    return LabelledSession(tuple(turns), labeller.values)


def put_back(text: str, values: Mapping[str, str]) -> str:
    """A label that stands for nothing stays as it is."""
    return LABEL.sub(lambda label: values.get(label[0], label[0]), text)


def hide_known_values(text: str, session: Session) -> str:
    """Hides what was redacted anywhere in the session.

    A password is known by the name in front of it. Once a rewrite has moved it elsewhere, only this can find it.
    """
    known = {
        session.turns[turn.number - 1].text[cut.start : cut.end]: cut.label
        for turn in redact_session(session)
        for cut in turn.cuts
    }
    found = list(find_secrets(text))
    for value, label in known.items():
        if value in text:
            # A short password may well be part of an ordinary word.
            pattern = re.escape(value) if len(value) >= _DISTINCT_LENGTH else rf"(?<!\w){re.escape(value)}(?!\w)"
            found += (Cut(*match.span(), label) for match in re.finditer(pattern, text))
    cuts: list[Cut] = []
    for cut in sorted(found):
        if cuts and cut.start < cuts[-1].end:
            cuts[-1] = cuts[-1]._replace(end=max(cut.end, cuts[-1].end))
        else:
            cuts.append(cut)
    return apply_cuts(text, cuts)
