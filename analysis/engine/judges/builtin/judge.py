"""Puts the built-in judge's verdict together."""

from dataclasses import replace

from analysis.engine._reach import turns_within_reach
from analysis.engine.judges._builtin_data import MOST_READ, REVISION
from analysis.engine.judges.base import Brief, JudgeFacts, Verdict
from analysis.engine.judges.builtin.caveats import find_caveats, language_shares
from analysis.engine.judges.builtin.dimensions import DimensionJudge
from analysis.engine.judges.builtin.evidence import Quoter
from analysis.engine.judges.builtin.findings import find_candidates, sure_findings
from analysis.engine.judges.builtin.levels import without_chores
from analysis.engine.judges.builtin.settings import Weights, load_settings, load_weights
from analysis.engine.judges.builtin.study import Study
from analysis.engine.judges.builtin.style import choose_archetype
from analysis.engine.scorecard import DimensionScore, TurnMove
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.wording import judge_title

_MOST_WEAKEST = 3


class BuiltinJudge:
    name = "builtin"
    model: str | None = None
    host: str | None = None
    facts = JudgeFacts(
        judge_title(name, model), REVISION, costs=False, is_repeatable=True, is_fitted=True, most_read=MOST_READ
    )

    def __init__(self, weights: Weights | None = None) -> None:
        """Uses the shipped weights, unless it is given others to try."""
        self._weights = weights

    def assess(self, brief: Brief) -> Verdict:
        read = turns_within_reach((it.text for it in brief.turns), MOST_READ)
        brief = replace(brief, turns=brief.turns[:read], goes_on=brief.goes_on or read < len(brief.turns))
        settings, weights, study = load_settings(), self._weights or load_weights(), Study.of(brief)
        turns, shares = study.judge_turns(weights.turns), language_shares(study.readings)
        findings = sure_findings(find_candidates(turns, study.signals, brief.grader_turns), weights.findings)
        poorly_read = shares.get(UNKNOWN, 0) >= settings.caveats.poorly_read_share
        weakest = [it.found.turn.number for it in findings if it.found.test.effect == "weakness"]
        quoter, counted = Quoter(brief, turns, set(weakest)), without_chores(turns, study.signals)
        scores: list[DimensionScore] = []
        ask_is_clear = False
        for dimension in brief.rubric.dimensions:
            its_own = [finding for finding in findings if finding.found.dimension == dimension.key]
            points = weights.dimensions[dimension.key]
            judge = DimensionJudge(study, turns, counted, its_own, quoter, settings, dimension, points, poorly_read)
            scores.append(judge.score(ask_is_clear=ask_is_clear))
            ask_is_clear |= dimension.always_needed and (scores[-1].value or 0) >= settings.clear_ask_value
        faulted = {turn for score in scores for turn in score.turns_cited_as("weakness")}
        moves = (TurnMove(turn=it.number, move=it.move, back_to=it.back_to and it.back_to.number) for it in turns)
        return Verdict(
            shown=brief.turns,
            dimensions=tuple(scores),
            archetype=choose_archetype(weights.archetypes, turns, brief),
            weakest_turns=tuple(number for number in weakest if number in faulted)[:_MOST_WEAKEST],
            caveats=tuple(find_caveats(settings.caveats, shares)),
            moves=tuple(moves) if brief.rubric.moves else (),
        )
