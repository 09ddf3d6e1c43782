"""What a new version of a turn adds, and whether the rest of the session bears that out."""

from collections.abc import Iterable
from math import ceil

from analysis.engine.redaction import redact_turn
from analysis.engine.rewriting.reading import Reading, read_near
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS
from analysis.engine.session import Kind, Turn
from analysis.engine.text._folding import stem
from analysis.engine.text._words import folded_words

# People reword and shorten what they bring forward, so a share of the words is enough.
_SHARE, _ENOUGH_WORDS, _FEWEST_IN_COMMON = 1 / 3, 4, 2
_COURTESY = ("lead_in", "social", "approval", "request")
_FAILURE = ("fault", "error_text")


class Edit:
    def __init__(self, kind: Kind, original: str, edited: str) -> None:
        self._kind = kind
        self._was, self._now = self._read(original), self._read(edited)
        self._had, self._has = _stems([self._was.text]), _stems([self._now.text])

    @property
    def adds_something(self) -> bool:
        """A "please" can tip a turn over the judge's line, and mends nothing."""
        return bool(self._has - self._had - _stems(self._now.words_for(*_COURTESY)))

    @property
    def tells_of_a_failure(self) -> bool:
        says_it_failed = _stems(self._now.words_for(*_FAILURE)) - self._had
        has_error = any(paste.is_error for paste in self._now.pastes)
        return bool(says_it_failed or has_error) and len(_telling(self._now) - self._had) >= _FEWEST_IN_COMMON

    def says(self, later: str) -> bool:
        """Whether it has the words that `later` added to the original: the telling ones, if there are any."""
        reading = self._read(later)
        supplied = _telling(reading) - self._had or _stems([reading.text]) - self._had
        return len(supplied & self._has) >= max(1, min(_ENOUGH_WORDS, ceil(len(supplied) * _SHARE)))

    def is_about(self, others: Iterable[str]) -> bool:
        """Whether what it adds speaks of the same things as those turns."""
        added = {word for word in _telling(self._now) - self._had if not word.isdigit()}
        known = _stems(other[:MAX_TURN_CHARACTERS] for other in others)
        return len(added & known) >= max(_FEWEST_IN_COMMON, len(added) * _SHARE)

    def _read(self, text: str) -> Reading:
        turn = redact_turn(1, Turn.model_construct(text=text)).clipped(2 * MAX_TURN_CHARACTERS)
        return read_near(self._kind, [turn], 1)[0]


def _stems(texts: Iterable[str]) -> set[str]:
    return {stem(word) for text in texts for word in folded_words(text)}


def _telling(reading: Reading) -> set[str]:
    return {*reading.terms, *_stems(reading.text[slice(*paste.span)] for paste in reading.pastes)}
