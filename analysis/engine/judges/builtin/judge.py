"""Puts the built-in judge's verdict together."""

from analysis.engine.judges._builtin_data import REVISION
from analysis.engine.judges.base import Brief, JudgeFacts, Verdict
from analysis.engine.judges.builtin.caveats import find_caveats, language_shares
from analysis.engine.judges.builtin.dimensions import DimensionJudge
from analysis.engine.judges.builtin.evidence import Quoter
from analysis.engine.judges.builtin.hits import find_signals
from analysis.engine.judges.builtin.settings import Weights, load_settings, load_weights
from analysis.engine.judges.builtin.style import choose_archetype
from analysis.engine.judges.builtin.weakest import levels_by_turn, weakest_turns
from analysis.engine.scorecard import DimensionScore
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.wording import judge_title


class BuiltinJudge:
    name = "builtin"
    model: str | None = None
    host: str | None = None
    facts = JudgeFacts(judge_title(name, model), REVISION, costs=False, is_repeatable=True, is_fitted=True)

    def __init__(self, weights: Weights | None = None) -> None:
        """Uses the shipped weights, unless it is given others to try."""
        self._weights = weights

    def assess(self, brief: Brief) -> Verdict:
        rubric = brief.rubric
        settings, weights = load_settings(), self._weights or load_weights()
        readings, findings = find_signals(brief.kind, brief.turns, brief.grader_turns)
        shares = language_shares(readings)
        poorly_read = shares.get(UNKNOWN, 0) >= settings.caveats.poorly_read_share
        quoter = Quoter(brief, readings, settings.quote_characters)
        scores: list[DimensionScore] = []
        ask_is_clear = False
        for dimension in rubric.dimensions:
            judge = DimensionJudge(
                brief, settings, readings, findings, quoter, dimension, weights.dimensions[dimension.key], poorly_read
            )
            scores.append(judge.score(ask_is_clear=ask_is_clear))
            ask_is_clear |= dimension.always_needed and (scores[-1].value or 0) >= settings.clear_ask_value
        return Verdict(
            shown=brief.turns,
            dimensions=tuple(scores),
            archetype=choose_archetype(weights.archetypes, readings, brief.candidates),
            weakest_turns=weakest_turns(weights.weakest_turn, levels_by_turn(readings, findings), scores),
            caveats=tuple(find_caveats(settings.caveats, shares)),
        )
