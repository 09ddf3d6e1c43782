"""Puts the built-in judge's verdict together."""

from collections.abc import Sequence

from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.judges.builtin.dimensions import DimensionJudge
from analysis.engine.judges.builtin.hits import find_signals
from analysis.engine.judges.builtin.lexicon import UNKNOWN
from analysis.engine.judges.builtin.reading import Reading, read_session
from analysis.engine.judges.builtin.settings import Weights, load_settings, load_weights
from analysis.engine.judges.builtin.style import choose_archetype
from analysis.engine.judges.builtin.weakest import weakest_turns
from analysis.engine.scorecard import Caveat, DimensionScore

_UNREAD = "The built-in judge has no word lists for the language of this session, so it went mostly by shape."


class BuiltinJudge:
    name = "builtin"
    model: str | None = None
    host: str | None = None

    def __init__(self, weights: Weights | None = None) -> None:
        """Uses the weights that ship with the brief's rubric, unless it is given others to try."""
        self._weights = weights

    def assess(self, brief: Brief) -> Verdict:
        rubric = brief.rubric
        settings, weights = load_settings(rubric.folder), self._weights or load_weights(rubric.folder)
        readings = read_session(rubric, brief.kind, brief.turns, brief.grader_turns)
        findings = find_signals(settings, readings, brief.grader_turns)
        unread = unread_share(readings)
        poorly_read = unread >= settings.unread_language_share
        scores: list[DimensionScore] = []
        ask_is_clear = False
        for dimension in rubric.dimensions:
            judge = DimensionJudge(
                brief, settings, readings, findings, dimension, weights.dimensions[dimension.key], poorly_read
            )
            scores.append(judge.score(ask_is_clear=ask_is_clear))
            ask_is_clear |= dimension.always_needed and (scores[-1].value or 0) >= settings.clear_ask_value
        return Verdict(
            shown=brief.turns,
            dimensions=tuple(scores),
            archetype=choose_archetype(settings, weights.archetypes, readings, brief.candidates),
            weakest_turns=weakest_turns(weights.weakest_turn, readings, findings),
            caveats=(Caveat(reason=_UNREAD, cost=round(settings.unread_language_cost * unread)),)
            if poorly_read
            else (),
        )


def unread_share(readings: Sequence[Reading]) -> float:
    """Of the person's own words, those in a language with no word lists."""
    words = sum(reading.text.size for reading in readings)
    return sum(reading.text.size for reading in readings if reading.text.language == UNKNOWN) / words if words else 0
