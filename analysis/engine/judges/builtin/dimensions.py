"""One dimension's score. Levels give its value, and only sure findings are said for or against a turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from analysis.engine.judges.builtin.evidence import Quoter
from analysis.engine.judges.builtin.findings import Finding
from analysis.engine.judges.builtin.levels import Counted, find_levels
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.judges.builtin.settings import DimensionWeights, Settings
from analysis.engine.judges.builtin.study import Study
from analysis.engine.judges.builtin.wording import name_turns
from analysis.engine.rubric import Dimension
from analysis.engine.scorecard import Confidence, DimensionScore, Evidence, SignalEffect
from analysis.engine.text._session import working_turns

_LOW_BY_WORDING = "The value is an estimate from the wording of the whole session."


@dataclass(frozen=True)
class DimensionJudge:
    study: Study
    turns: Sequence[JudgedTurn]
    counted: Counted
    findings: Sequence[Finding]  # those in this dimension, the first to cite first
    quoter: Quoter
    settings: Settings
    dimension: Dimension
    weights: DimensionWeights
    poorly_read: bool

    def score(self, *, ask_is_clear: bool) -> DimensionScore:
        brief, key = self.study.brief, self.dimension.key
        if len(self.turns) < self.dimension.fewest_turns:
            return DimensionScore.gap(key, "You sent a single prompt, so there is no follow-up to judge.")
        if self._lacks_follow_ups(ask_is_clear=ask_is_clear):
            return DimensionScore.gap(key, "You made one real ask, so there is no follow-up to judge.")
        effects, told = self._effects(), self._told()
        if ask_is_clear and not told and (excused := self._not_needed(_total(effects))):
            return excused
        if told:
            rationale, evidence = " ".join(self._remarks(told)), [self.quoter.finding(it.found) for it in told]
        else:
            rationale = self.settings.dimensions[key].nothing_found
            evidence = [self.quoter.neutral(key, first=self.dimension.fewest_turns)]
            rationale += f" {_LOW_BY_WORDING}" if _total(effects) <= brief.rubric.bands[1].high else ""
        confidence = self._confidence(told)
        effects += self._limits(_total(effects), evidence, confidence)
        advice = (it.found.test.advice for it in told if it.found.test.advice)
        return DimensionScore(
            dimension=key,
            value=_total(effects),
            band=brief.rubric.band_for(_total(effects)).key,
            confidence=confidence,
            rationale=rationale,
            suggestion=next(advice, self.settings.dimensions[key].general_advice[brief.kind]),
            evidence_refs=tuple(evidence),
            signals=tuple(effects),
        )

    @cached_property
    def _struck(self) -> set[tuple[int, str]]:
        return {(cited.turn, cited.effect) for cited in self.study.brief.struck.get(self.dimension.key, ())}

    def _lacks_follow_ups(self, *, ask_is_clear: bool) -> bool:
        """Whether too few turns do work. Thanks after a clear ask show that it needed no steering."""
        fewest, readings = self.dimension.fewest_turns, self.study.readings
        if fewest == 1 or sum(turn.is_work for turn in readings) >= fewest:
            return False
        all_plain = not any(turn.has_padding or not turn.size for turn in readings if not turn.is_work)
        return not (ask_is_clear and all_plain) and self.dimension.key not in self.study.brief.struck

    def _effects(self) -> list[SignalEffect]:
        """The starting value, then what moved it, the largest first."""
        brief = self.study.brief
        levels = find_levels(self.dimension.key, self.counted, brief.grader_turns, self._struck)
        moved = [
            SignalEffect(signal=key, label=label, points=points, turns=turns)
            for key, (label, level, turns) in levels.items()
            if (points := round(level * self.weights.points.get(key, 0)))
        ]
        start = SignalEffect(signal="start", label="Starting value", points=self.weights.start[brief.kind])
        return [start, *sorted(moved, key=lambda effect: -abs(effect.points))]

    def _told(self) -> list[Finding]:
        """The findings to cite: weaknesses, then strengths."""
        struck, told = self._struck, list[Finding]()
        for effect in ("weakness", "strength"):
            standing = (
                it
                for it in self.findings
                if it.found.test.effect == effect and (it.found.turn.number, effect) not in struck
            )
            chosen = islice(standing, self.settings.most_quotes)
            told += sorted(chosen, key=lambda it: (not it.found.test.in_hindsight, it.found.turn.number))
        return told

    def _remarks(self, told: Sequence[Finding]) -> Iterator[str]:
        """A sentence for each test that found something."""
        for test in dict.fromkeys(it.found.test for it in told):
            found = [it.found for it in told if it.found.test is test]
            turns, later = sorted({it.turn.number for it in found}), sorted({it.shown_by.number for it in found})
            said = test.says.format(turns=self._name(turns), later=self._name(later))
            yield said[0].upper() + said[1:]

    def _not_needed(self, value: int) -> DimensionScore | None:
        """The score for a dimension that the tasks had no use for, unless the person shone at it."""
        rubric, key = self.study.brief.rubric, self.dimension.key
        excuse, band = self.settings.dimensions[key].not_needed, rubric.band_for(rubric.not_needed_value)
        working = working_turns(self.study.readings)
        if excuse is None or value > band.high or any(turn.task not in excuse.tasks for turn in working):
            return None
        if any(self.study.signals[signal].level > most for signal, most in excuse.unless.items()):
            return None
        if self.dimension.fewest_turns > 1 and any(turn.back_to for turn in self.turns):
            return None
        return DimensionScore(
            dimension=key,
            value=rubric.not_needed_value,
            band=band.key,
            confidence="low" if self.poorly_read else excuse.confidence,
            needed=False,
            rationale=excuse.says.format(turns=self._name([turn.number for turn in working])),
            evidence_refs=(self.quoter.neutral(key, excuse.note),),
            signals=(SignalEffect(signal="not_needed", label="Not needed here", points=rubric.not_needed_value),),
        )

    def _name(self, numbers: Sequence[int]) -> str:
        return name_turns(numbers, len(self.turns), goes_on=self.study.brief.goes_on)

    def _confidence(self, told: Sequence[Finding]) -> Confidence:
        precision = 0 if self.poorly_read or not told else sum(it.precision for it in told) / len(told)
        return next(level for level, least in self.settings.least_precision.items() if precision >= least)

    def _limits(self, value: int, evidence: Sequence[Evidence], confidence: Confidence) -> Iterator[SignalEffect]:
        """The ends of the scale take evidence: the top bands a strength, and the lowest a weakness."""
        rubric, effects = self.study.brief.rubric, {cited.effect for cited in evidence}
        limits = [("scale", "The scale ends here", 0, rubric.top)]
        if (band := rubric.rules.strength_needed_above) and "strength" not in effects:
            limits.append(("no_strength", "Capped because no strength was sure", 0, rubric.band(band).high))
        if (band := rubric.rules.low_confidence_cap) and confidence == "low":
            limits.append(("low_confidence", "Capped because confidence is low", 0, rubric.band(band).high))
        if "weakness" not in effects:
            limits.append(("no_weakness", "Raised because no weakness was sure", rubric.bands[1].low, rubric.top))
        for key, label, least, most in limits:
            if change := max(least, min(most, value)) - value:
                value += change
                yield SignalEffect(signal=key, label=label, points=change)


def _total(effects: Sequence[SignalEffect]) -> int:
    return sum(effect.points for effect in effects)
