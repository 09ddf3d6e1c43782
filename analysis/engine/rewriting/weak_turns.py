"""Which turns a report cites as a weakness, and what it holds against each."""

from collections.abc import Sequence
from dataclasses import dataclass

from analysis.engine.habits.catalogue import habit_kinds
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import Report

MAX_TURN_CHARACTERS = 20_000


@dataclass(frozen=True)
class Weakness:
    dimension: str
    name: str  # the dimension's
    quote: str  # redacted
    reason: str
    finding: str = ""  # the key of the built-in judge's test; a model names none
    better: str | None = None  # redacted
    rework: Sequence[int] | None = None  # the later turns about the same ask; None if the report has no moves


def weak_turns(report: Report) -> dict[int, list[Weakness]]:
    """The weakest first. Rubric 0.1.0 also ranked turns that it didn't cite, and those are left out."""
    rubric = load_rubric(report.rubric, report.rubric_version)
    # Before findings were named, each of the built-in judge's had a note of its own.
    by_note = {} if rubric.only_on_evidence else {kind.note: key for key, kind in habit_kinds(rubric.version).items()}
    found: dict[int, list[Weakness]] = {number: [] for number in report.weakest_turns}
    for score in report.dimensions:
        name = rubric.dimension(score.dimension).name
        for cited in score.evidence_refs:
            if cited.effect == "weakness":
                finding = cited.finding or (by_note.get(cited.note, "") if cited.note else "")
                reason, rework = cited.note or score.rationale, _rework_after(report, cited.turn)
                weakness = Weakness(score.dimension, name, cited.quote, reason, finding, cited.better, rework)
                found.setdefault(cited.turn, []).append(weakness)
    return {number: weaknesses for number, weaknesses in found.items() if weaknesses}


def _rework_after(report: Report, number: int) -> list[int] | None:
    """The later turns that go back to this one, or to the ask that it goes back to."""
    if not report.moves:
        return None
    asks = {number, *(move.back_to for move in report.moves if move.turn == number and move.back_to)}
    return [move.turn for move in report.moves if move.turn > number and move.back_to in asks]
