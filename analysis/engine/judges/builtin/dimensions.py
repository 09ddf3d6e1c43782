"""From the signals' hits to one dimension's value, evidence and rationale."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.hits import Finding, Hit
from analysis.engine.judges.builtin.reading import Reading
from analysis.engine.judges.builtin.settings import DimensionWeights, NotNeeded, Settings
from analysis.engine.judges.builtin.wording import name_turns, quote
from analysis.engine.rubric import Dimension
from analysis.engine.scorecard import Confidence, DimensionScore, Effect, Evidence, SignalEffect


class _Part(NamedTuple):
    finding: Finding
    points: int

    @property
    def turns(self) -> tuple[int, ...]:
        return tuple(hit.reading.number for hit in self.finding.hits)


@dataclass(frozen=True)
class DimensionJudge:
    brief: Brief
    settings: Settings
    readings: Sequence[Reading]
    findings: Mapping[str, Finding]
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
        effects += (
            SignalEffect(signal=it.finding.signal.key, label=it.finding.signal.label, points=it.points, turns=it.turns)
            for it in parts
        )
        excuse = self.settings.dimensions[key].not_needed
        if ask_is_clear and excuse and self._is_excused(excuse, _total(effects)):
            return self._not_needed(excuse, effects)
        evidence, confidence = self._evidence(parts), self._confidence(parts)
        self._apply_caps(effects, evidence, confidence)
        value = _total(effects)
        return DimensionScore(
            dimension=key,
            value=value,
            band=rubric.band_for(value).key,
            confidence=confidence,
            rationale=self._rationale(parts, value),
            suggestion=self._suggestion(parts),
            evidence_refs=evidence,
            signals=tuple(effects),
        )

    def _lacks_follow_ups(self, *, ask_is_clear: bool) -> bool:
        """A greeting or thanks is no evidence. Beside a clear ask, it shows that no steering was needed."""
        if sum(it.is_work for it in self.readings) >= self.dimension.fewest_turns or self.dimension.fewest_turns == 1:
            return False
        all_plain = not any(it.text.padding or not it.text.sentences for it in self.readings if not it.is_work)
        return not (ask_is_clear and all_plain) and self.dimension.key not in self.brief.struck

    def _parts(self) -> list[_Part]:
        """The signals that moved the value, the largest first."""
        findings = [self._without_struck(self.findings[key]) for key in self.weights.points]
        parts = [_Part(it, round(it.level * self.weights.points[it.signal.key])) for it in findings]
        return sorted((part for part in parts if part.points), key=lambda part: -abs(part.points))

    def _without_struck(self, finding: Finding) -> Finding:
        disputed = {faulty.turn for faulty in self.brief.struck.get(self.dimension.key, ())}
        standing = [it for it in finding.hits if it.reading.number not in disputed or not self._struck(self._cite(it))]
        return replace(finding, hits=standing)

    def _struck(self, evidence: Evidence) -> bool:
        return self.brief.is_struck(self.dimension.key, evidence)

    def _cite(self, hit: Hit) -> Evidence:
        return quote(hit.reading, hit.span, hit.signal.effect, hit.signal.note, self.settings.quote_characters)

    def _is_excused(self, excuse: NotNeeded, value: int) -> bool:
        rubric = self.brief.rubric
        return (
            value <= rubric.band_for(rubric.not_needed_value).high
            and all(reading.task in excuse.tasks for reading in self.readings if reading.is_work)
            and not any(self.findings[key].hits for key in excuse.unless)
            and any(not self._struck(evidence) for evidence in self._plain_citations("neutral", excuse.note))
        )

    def _not_needed(self, excuse: NotNeeded, effects: list[SignalEffect]) -> DimensionScore:
        rubric = self.brief.rubric
        value = rubric.not_needed_value
        working = [reading.number for reading in self.readings if reading.is_work] or [1]
        return DimensionScore(
            dimension=self.dimension.key,
            value=value,
            band=rubric.band_for(value).key,
            confidence="medium",
            needed=False,
            rationale=_sentence(excuse.says.format(turns=name_turns(working, len(self.readings)))),
            evidence_refs=(self._fallback(excuse.note),),
            signals=(SignalEffect(signal="not_needed", label="Not needed for this task", points=value),),
        )

    def _evidence(self, parts: Sequence[_Part]) -> tuple[Evidence, ...]:
        """The clearest hit of each signal, starting with the largest strength and the largest weakness."""
        leading = [*[part for part in parts if part.points > 0][:1], *[part for part in parts if part.points < 0][:1]]
        cited: list[Evidence] = []
        for part in (*leading, *(part for part in parts if part not in leading)):
            clearest = sorted(part.finding.hits, key=lambda hit: -hit.level)[: self.settings.most_quotes]
            options = [self._cite(hit) for hit in clearest]
            fresh = [option for option in options if not any(option.overlaps(other) for other in cited)]
            cited += (fresh or (options if part in leading else []))[:1]
            if len(cited) == self.settings.most_quotes:
                break
        return tuple(cited) or (self._fallback("Nothing here counts for or against."),)

    def _fallback(self, note: str) -> Evidence:
        neutral = (it for it in self._plain_citations("neutral", note) if not self._struck(it))
        return next(neutral, None) or next(self._plain_citations("weakness", note))

    def _plain_citations(self, effect: Effect, note: str) -> Iterator[Evidence]:
        for reading in sorted(self.readings, key=lambda reading: not reading.is_work):
            for span in (reading.text.gist, *(sentence.span for sentence in reading.text.sentences)):
                yield quote(reading, span, effect, note, self.settings.quote_characters)

    def _confidence(self, parts: Sequence[_Part]) -> Confidence:
        if self.poorly_read:
            return "low"
        turns = {number for part in parts for number in part.turns}
        return "high" if len(turns) >= self.settings.confident_turns else "medium"

    def _apply_caps(self, effects: list[SignalEffect], evidence: Sequence[Evidence], confidence: Confidence) -> None:
        rubric = self.brief.rubric
        caps = [("scale", "The scale ends here", rubric.top)]
        if (band := rubric.rules.low_confidence_cap) and confidence == "low":
            caps.append(("low_confidence", "Capped because confidence is low", rubric.band(band).high))
        if (band := rubric.rules.strength_needed_above) and not any(it.effect == "strength" for it in evidence):
            caps.append(("no_strength", "Capped because no strength was found", rubric.band(band).high))
        for key, label, cap in caps:
            if change := max(0, min(cap, _total(effects))) - _total(effects):
                effects.append(SignalEffect(signal=key, label=label, points=change))

    def _rationale(self, parts: Sequence[_Part], value: int) -> str:
        said = [self._says(part) for part in parts[:2]]
        return " ".join(map(_sentence, said)) or self.settings.dimensions[self.dimension.key].nothing_found

    def _says(self, part: _Part) -> str:
        return part.finding.signal.says.format(turns=name_turns(part.turns, len(self.readings)))

    def _suggestion(self, parts: Sequence[_Part]) -> str:
        return next((part.finding.signal.suggestion for part in parts if part.points < 0), self.dimension.advice)


def _total(effects: Sequence[SignalEffect]) -> int:
    return sum(effect.points for effect in effects)


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
