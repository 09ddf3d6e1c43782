"""Cheap heuristics on a session's shape, which narrow down the archetypes that a judge may choose from."""

from collections.abc import Sequence

from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind


def archetype_candidates(rubric: Rubric, kind: Kind, turns: Sequence[RedactedTurn]) -> tuple[str, ...]:
    """Three to five keys, the likeliest first."""
    return ("sprinter", "architect", "scholar") if len(turns) <= 2 else ("director", "architect", "scholar", "sprinter")
