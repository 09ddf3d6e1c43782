"""A judge whose findings, moves and values are made to order."""

from dataclasses import dataclass, field

from analysis.engine.judges.base import JudgeFacts, Verdict
from analysis.engine.scorecard import ArchetypeChoice, DimensionScore, TurnMove

_MOST_QUOTES = 2


@dataclass
class ScriptedJudge:
    """Each table is keyed by a turn's exact text, and applies to any session that has such a turn."""

    faults: dict = field(default_factory=dict)  # the dimension, and fields of the evidence
    back_to: dict = field(default_factory=dict)  # of a turn that is rework
    values: dict = field(default_factory=dict)  # by dimension; others are 40
    is_fitted: bool = True
    name, model, host = "scripted", None, None

    @property
    def facts(self):
        return JudgeFacts("the scripted judge", costs=False, is_fitted=self.is_fitted)

    def assess(self, brief):
        moves = (
            TurnMove(turn=turn.number, move="late_fact" if back_to else "task", back_to=back_to)
            for turn in brief.turns
            for back_to in [self.back_to.get(turn.text)]
        )
        return Verdict(
            shown=brief.turns,
            dimensions=tuple(self._score(brief, dimension) for dimension in brief.rubric.dimensions),
            archetype=ArchetypeChoice(key=brief.candidates[0], candidates=brief.candidates, reason="So.", turns=(1,)),
            weakest_turns=(1,),
            moves=tuple(moves) if brief.rubric.moves else (),
        )

    def _score(self, brief, dimension):
        if len(brief.turns) < dimension.fewest_turns:
            return DimensionScore.gap(dimension.key, "One turn.")
        value, cited = 40, []
        for turn in brief.turns:
            value = self.values.get(turn.text, {}).get(dimension.key, value)
            key, fields = self.faults.get(turn.text, (None, {}))
            if key == dimension.key:
                cited.append(turn.cite(0, len(turn.text), "weakness", "It fell short.").model_copy(update=fields))
        cited = [evidence for evidence in cited if not brief.is_struck(dimension.key, evidence)][:_MOST_QUOTES]
        return DimensionScore(
            dimension=dimension.key,
            value=value,
            band=brief.rubric.band_for(value).key,
            confidence="medium",
            rationale="Because.",
            evidence_refs=(*cited, brief.turns[0].cite(0, 2, "strength" if value > 60 else "neutral")),
        )
