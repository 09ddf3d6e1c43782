"""Puts the built-in judge's verdict together."""

from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.judges.builtin.dimensions import DimensionJudge
from analysis.engine.judges.builtin.hits import find_signals
from analysis.engine.judges.builtin.reading import read_session
from analysis.engine.judges.builtin.settings import load_settings, load_weights
from analysis.engine.scorecard import ArchetypeChoice, DimensionScore


class BuiltinJudge:
    name = "builtin"
    model: str | None = None
    host: str | None = None

    def assess(self, brief: Brief) -> Verdict:
        settings, weights = load_settings(brief.rubric.folder), load_weights(brief.rubric.folder)
        readings = read_session(brief.rubric, brief.kind, brief.turns, brief.grader_turns)
        findings = find_signals(settings, readings, brief.grader_turns)
        scores: list[DimensionScore] = []
        for dimension in brief.rubric.dimensions:
            judge = DimensionJudge(
                brief, settings, readings, findings, dimension, weights.dimensions[dimension.key], False
            )
            scores.append(judge.score(ask_is_clear=bool(scores) and (scores[0].value or 0) >= settings.clear_ask_value))
        weak = [turn for score in scores for turn in score.turns_cited_as("weakness")]
        return Verdict(
            shown=brief.turns,
            dimensions=tuple(scores),
            archetype=ArchetypeChoice(
                key=brief.candidates[0],
                candidates=brief.candidates,
                reason=f"The closest shape for a session of this length ({len(readings)} in turns).",
                turns=(1,),
            ),
            weakest_turns=tuple(sorted(set(weak), key=lambda turn: (-weak.count(turn), turn))[:3]),
        )
