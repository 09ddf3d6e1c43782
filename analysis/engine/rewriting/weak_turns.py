"""Which turns a report offers for rewriting, and what it holds against each."""

from dataclasses import dataclass

from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import Report

MAX_TURN_CHARACTERS = 20_000


@dataclass(frozen=True)
class Weakness:
    dimension: str
    name: str  # the dimension's
    quote: str  # redacted
    reason: str


def weak_turns(report: Report) -> dict[int, list[Weakness]]:
    """The weakest turns first, then every other turn that is cited for a weakness."""
    rubric = load_rubric(report.rubric, report.rubric_version)
    found: dict[int, list[Weakness]] = {number: [] for number in report.weakest_turns}
    for score in report.dimensions:
        name = rubric.dimension(score.dimension).name
        for cited in score.evidence_refs:
            if cited.effect == "weakness":
                weakness = Weakness(score.dimension, name, cited.quote, cited.note or score.rationale)
                found.setdefault(cited.turn, []).append(weakness)
    return found
