"""Evidence as a history shows it, away from its session."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from analysis.engine.redaction.turn import Cut, apply_cuts
from analysis.engine.scorecard import DimensionScore, Evidence, Report

LONGEST_QUOTE = 280
_FEWEST_BYTES = 12
_MOST_SYMBOLS = 0.04
_SYMBOL = re.compile(r"[{}()<>=;_\\|/$*#]")


class Passage(NamedTuple):
    turn: int
    quote: str  # redacted
    why: str
    clarity: int  # from 0 to 3: how well it reads by itself


def passage(report: Report, turns: Sequence[str], score: DimensionScore, evidence: Evidence) -> Passage:
    """The whole turn where it is short, since a phrase out of it often makes no sense."""
    text = turns[evidence.turn - 1]
    is_whole = len(text) <= LONGEST_QUOTE
    quote = evidence.quote
    if is_whole:
        hidden = (Cut(span.start, span.end, span.label) for span in report.hidden_spans if span.turn == evidence.turn)
        quote = apply_cuts(text, hidden)
    quote = _shortened(quote)
    is_prose = len(quote.encode()) >= _FEWEST_BYTES and len(_SYMBOL.findall(quote)) <= _MOST_SYMBOLS * len(quote)
    # A model gives one reason for the whole dimension, which explains the quote only if nothing pulls against it.
    is_one_sided = all(other.effect == evidence.effect for other in score.evidence_refs)
    why = evidence.note or (score.rationale if is_one_sided else "")
    return Passage(evidence.turn, quote, _shortened(why), 2 * is_prose + is_whole)


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1].rstrip() + "…"
