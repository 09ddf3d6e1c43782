"""Cuts a turn into the runs of text that a page marks up. All offsets are in the original turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from analysis.engine.scorecard import Evidence, HiddenSpan


@dataclass(frozen=True)
class Quote:
    """One piece of evidence on the page."""

    anchor: str
    dimension_key: str
    dimension_name: str
    evidence: Evidence
    text: str


@dataclass(frozen=True)
class Run:
    text: str
    hidden_as: str  # what the judge saw in its place, if not these words
    quotes: tuple[Quote, ...]
    opens: tuple[Quote, ...]

    @property
    def effect(self) -> str:
        effects = {quote.evidence.effect for quote in self.quotes} - {"neutral"}
        if len(effects) > 1:
            return "both"
        return effects.pop() if effects else "neutral"


def runs(
    text: str,
    quotes: Sequence[Quote],
    hidden: Sequence[HiddenSpan],
    *,
    as_judged: bool,
    within: tuple[int, int] | None = None,
) -> Iterator[Run]:
    """Evidence never starts or ends inside a hidden span, so each of those is a single run."""
    first, last = within or (0, len(text))
    labels = {max(span.start, first): span.label for span in hidden if span.end > first}
    edges = {edge for span in hidden for edge in (span.start, span.end)}
    edges.update(edge for quote in quotes for edge in (quote.evidence.start, quote.evidence.end))
    for start, end in pairwise([first, *sorted(edge for edge in edges if first < edge < last), last]):
        covering = tuple(quote for quote in quotes if quote.evidence.start <= start < quote.evidence.end)
        label = labels.get(start, "")
        yield Run(
            text=label if label and as_judged else text[start:end],
            hidden_as=label,
            quotes=covering,
            opens=tuple(quote for quote in covering if quote.evidence.start == start),
        )
