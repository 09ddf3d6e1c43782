"""A signal is something countable in a text: a pattern or a counter, a threshold table and a suggestion."""

import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from analysis.engine.frozen import Frozen

Subject = TypeVar("Subject")


class Span(NamedTuple):
    start: int
    end: int


class Tally(NamedTuple):
    """How much of something there is, and the place that shows it best."""

    amount: float
    span: Span


class Signal(Frozen):
    key: str
    label: str
    pattern: re.Pattern[str] | None = None
    counter: str | None = Field(default=None, description="The name of a function, for what no pattern can count.")
    thresholds: dict[float, float] = Field(min_length=1, description="The score that each minimum count earns.")
    suggestion: str = ""

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if (self.pattern is None) == (self.counter is None):
            raise ValueError("give either a pattern or a counter")
        if any(low[0] >= high[0] or low[1] > high[1] for low, high in pairwise(self.thresholds.items())):
            raise ValueError("the thresholds must ascend")
        return self

    def tally(
        self, text: str, subject: Subject, counters: Mapping[str, Callable[[Subject], Tally | None]]
    ) -> Tally | None:
        """A pattern counts its matches in the text. A counter is handed the subject that the text belongs to."""
        if self.pattern is None:
            return counters[str(self.counter)](subject)
        matches = self.pattern.finditer(text)
        first = next(matches, None)
        return Tally(1 + sum(1 for _ in matches), Span(*first.span())) if first else None

    def score(self, amount: float) -> float:
        """The highest step whose minimum the amount reaches, or 0 below the first."""
        return max((score for minimum, score in self.thresholds.items() if amount >= minimum), default=0)
