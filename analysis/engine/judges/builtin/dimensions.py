"""From the signals' hits to one dimension's value, evidence and rationale."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.evidence import Quoter, excerpt
from analysis.engine.judges.builtin.hits import Finding, Hit, findings_for
from analysis.engine.judges.builtin.settings import DimensionWeights, Settings, TurnSignal
from analysis.engine.judges.builtin.wording import Remark, name_turns, rationale
from analysis.engine.rubric import Dimension
from analysis.engine.scorecard import Confidence, DimensionScore, Evidence, SignalEffect
from analysis.engine.text._session import Reading, working_turns

_NOTHING_EITHER_WAY = "Nothing here counts for or against."
_WORTH_A_REMARK = 2  # points
_CLEAR_HIT = 0.4  # the level from which a hit is worth setting against the rest
_AWAY_FROM_HOME = 0.6  # how much less a signal is worth speaking of outside its own dimension


class _Part(NamedTuple):
    signal: TurnSignal
    hits: Sequence[Hit]
    points: int
    turns: tuple[int, ...]


@dataclass(frozen=True)
class DimensionJudge:
    brief: Brief
    settings: Settings
    readings: Sequence[Reading]
    findings: Mapping[str, Finding]
    quoter: Quoter
    dimension: Dimension
    weights: DimensionWeights
    poorly_read: bool

    def score(self, *, ask_is_clear: bool) -> DimensionScore:
        rubric, key = self.brief.rubric, self.dimension.key
        if len(self.readings) < self.dimension.fewest_turns:
            return DimensionScore.gap(key, "You sent a single prompt, so there is no follow-up to judge.")
        if self._lacks_follow_ups(ask_is_clear=ask_is_clear):
            return DimensionScore.gap(key, "You made one real ask, so there is no follow-up to judge.")
        parts = self._parts()
        effects = [SignalEffect(signal="start", label="Starting value", points=self.weights.start[self.brief.kind])]
        if ask_is_clear and (excused := self._not_needed(_total(effects) + sum(part.points for part in parts))):
            return excused
        effects += (
            SignalEffect(signal=part.signal.key, label=part.signal.label, points=part.points, turns=part.turns)
            for part in parts
        )
        told = self._worth_telling(parts)
        reasons, evidence = self._explain(told)
        confidence = self._confidence(parts)
        self._apply_caps(effects, evidence, confidence)
        value = _total(effects)
        advice = (part.signal.suggestion for part in (*told, *parts) if part.points < 0)
        return DimensionScore(
            dimension=key,
            value=value,
            band=rubric.band_for(value).key,
            confidence=confidence,
            rationale=reasons,
            suggestion=next(advice, self.dimension.advice),
            evidence_refs=evidence,
            signals=tuple(effects),
        )

    def _name_working_turns(self) -> str:
        return name_turns([turn.number for turn in working_turns(self.readings)], len(self.readings))

    def _lacks_follow_ups(self, *, ask_is_clear: bool) -> bool:
        """Whether too few turns do work. Thanks after a clear ask show that it needed no steering."""
        fewest = self.dimension.fewest_turns
        if fewest == 1 or sum(turn.is_work for turn in self.readings) >= fewest:
            return False
        all_plain = not any(turn.padding or not turn.sentences for turn in self.readings if not turn.is_work)
        return not (ask_is_clear and all_plain) and self.dimension.key not in self.brief.struck

    def _parts(self) -> list[_Part]:
        """The signals that moved the value, the largest first."""
        findings, parts = findings_for(self.dimension.key, self.findings), []
        for key, size in self.weights.points.items():
            if findings[key].hits:
                finding = self.quoter.standing(self.dimension.key, findings[key])
                if points := round(finding.level * size):
                    parts.append(
                        _Part(finding.signal, finding.hits, points, tuple(hit.turn.number for hit in finding.hits))
                    )
        return sorted(parts, key=lambda part: -abs(part.points))

    def _not_needed(self, value: int) -> DimensionScore | None:
        """The score for a dimension that the tasks had no use for, unless the person shone at it."""
        rubric, key = self.brief.rubric, self.dimension.key
        excuse, band = self.settings.dimensions[key].not_needed, rubric.band_for(rubric.not_needed_value)
        if excuse is None or value > band.high:
            return None
        if any(turn.task not in excuse.tasks for turn in working_turns(self.readings)):
            return None
        if any(self.findings[signal].level > most for signal, most in excuse.unless.items()):
            return None
        if not (cited := self.quoter.plain(key, excuse.note)):
            return None
        return DimensionScore(
            dimension=key,
            value=rubric.not_needed_value,
            band=band.key,
            confidence="low" if self.poorly_read else "medium",
            needed=False,
            rationale=excuse.says.format(turns=self._name_working_turns()),
            evidence_refs=(cited,),
            signals=(SignalEffect(signal="not_needed", label="Not needed here", points=rubric.not_needed_value),),
        )

    def _worth_telling(self, parts: Sequence[_Part]) -> list[_Part]:
        """Two parts from the side that weighs more, then one from the other."""

        def worth(part: _Part) -> float:
            return abs(part.points) * (1 if part.signal.home == self.dimension.key else _AWAY_FROM_HOME)

        ranked = sorted(parts, key=worth, reverse=True)
        is_praise = sum(part.points for part in parts) >= 0
        main, other = ([part for part in ranked if (part.points > 0) == side] for side in (is_praise, not is_praise))
        # A faint hit would only seem to contradict what was just said.
        other = [part for part in other if max(hit.level for hit in part.hits) >= _CLEAR_HIT]
        return [*main[:1], *(part for part in main[1:2] if worth(part) >= _WORTH_A_REMARK), *other[:1]]

    def _explain(self, told: Sequence[_Part]) -> tuple[str, tuple[Evidence, ...]]:
        key = self.dimension.key
        remarks: list[Remark] = []
        evidence: list[Evidence] = []
        for part in told:
            hit, cited = self.quoter.quote(part.hits, evidence)
            evidence += filter(None, [cited])
            says = part.signal.says[key]
            words = excerpt(hit.turn, hit.span, exact=part.signal.exact_words) if "{words}" in says else ""
            remarks.append(Remark(says, part.turns, words, is_praise=part.points > 0))
        if remarks:
            return rationale(remarks, len(self.readings)), tuple(evidence)
        plain = self.quoter.plain(key, _NOTHING_EITHER_WAY) or self.quoter.plain(key, _NOTHING_EITHER_WAY, "weakness")
        reason = self.settings.dimensions[key].nothing_found.format(turns=self._name_working_turns())
        return reason, (plain,) if plain else ()

    def _confidence(self, parts: Sequence[_Part]) -> Confidence:
        """Confidence is high when many turns and most signals agree."""
        if self.poorly_read:
            return "low"
        turns = {number for part in parts for number in part.turns}
        agree = 2 * abs(sum(part.points for part in parts)) >= sum(abs(part.points) for part in parts)
        return "high" if agree and len(turns) >= self.settings.confident_turns else "medium"

    def _apply_caps(self, effects: list[SignalEffect], evidence: Sequence[Evidence], confidence: Confidence) -> None:
        rubric = self.brief.rubric
        caps = [("scale", "The scale ends here", rubric.top)]
        if (band := rubric.rules.low_confidence_cap) and confidence == "low":
            caps.append(("low_confidence", "Capped because confidence is low", rubric.band(band).high))
        if (band := rubric.rules.strength_needed_above) and not any(cited.effect == "strength" for cited in evidence):
            caps.append(("no_strength", "Capped because no strength was found", rubric.band(band).high))
        for key, label, cap in caps:
            if change := max(0, min(cap, _total(effects))) - _total(effects):
                effects.append(SignalEffect(signal=key, label=label, points=change))


def _total(effects: Sequence[SignalEffect]) -> int:
    return sum(effect.points for effect in effects)
