"""The sums. Code does them, never a model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.rubric import Rubric, RubricCore
from analysis.engine.scorecard import Caveat, DimensionScore, Evidence, NextStep, Score, TurnMove


def weighted_mean(rubric: RubricCore, scores: Sequence[Score]) -> float:
    """Coverage gaps are left out, and the other weights renormalised."""
    return mean_by_weight((rubric.dimension(score.dimension).weight, score.value) for score in scores)


def mean_by_weight(pairs: Iterable[tuple[float, float | None]]) -> float:
    """Each pair is a weight and a value. One with no value is left out."""
    weighted = [(weight, value) for weight, value in pairs if value is not None]
    return sum(weight * value for weight, value in weighted) / sum(weight for weight, _ in weighted)


def shortfalls(values: Mapping[str, float], mean: float, *, least_mark: float, least_mean: float) -> tuple[str, ...]:
    """What keeps a text from passing: the marks under the floor, or else those that hold the mean down."""
    under_floor = tuple(key for key, value in values.items() if value < least_mark)
    if under_floor or mean >= least_mean:
        return under_floor
    return tuple(key for key, value in values.items() if value < least_mean)


def points_lost(rubric: Rubric, score: DimensionScore) -> int:
    """Weighted points that a better showing could win. None are lost on a gap, or on what was not needed."""
    if score.value is None or not score.needed:
        return 0
    return rubric.dimension(score.dimension).weight * (rubric.top - score.value)


def next_step(rubric: Rubric, scores: Sequence[DimensionScore], moves: Sequence[TurnMove] = ()) -> NextStep | None:
    """The dimension that loses the most. On evidence, one with a weakness comes first, above all if it cost rework."""
    redone = {move.back_to for move in moves}

    def weakness(score: DimensionScore) -> Evidence | None:
        cited = (evidence for evidence in score.evidence_refs if evidence.effect == "weakness")
        return max(cited, key=lambda evidence: (evidence.turn in redone, bool(evidence.better)), default=None)

    def urgency(score: DimensionScore) -> tuple[bool, bool, int]:
        cited = weakness(score) if rubric.only_on_evidence else None
        return cited is not None, cited is not None and cited.turn in redone, points_lost(rubric, score)

    chosen = max((score for score in scores if points_lost(rubric, score)), key=urgency, default=None)
    if chosen is None:
        return None
    evidence = weakness(chosen)
    return NextStep(
        dimension=chosen.dimension,
        advice=chosen.suggestion or rubric.dimension(chosen.dimension).advice,
        evidence=evidence,
        better=evidence.better if evidence else None,
        is_general=rubric.only_on_evidence and evidence is None,
    )


def find_caveats(brief: Brief, verdict: Verdict, *, unread_bytes: int = 0) -> tuple[Caveat, ...]:
    """Everything that lowers analysis_confidence."""
    of_text = _text_caveats(brief, verdict, unread_bytes)
    return (*_dimension_caveats(brief.rubric, verdict.dimensions), *of_text, *verdict.caveats)


def _dimension_caveats(rubric: Rubric, scores: Sequence[DimensionScore]) -> Iterator[Caveat]:
    costs = rubric.confidence_costs
    if gaps := [score.dimension for score in scores if score.is_gap]:
        yield Caveat(reason=f"There was no evidence for {' or '.join(gaps)}.", cost=costs.per_gap * len(gaps))
    if unsure := [score.dimension for score in scores if score.confidence == "low"]:
        cost = costs.per_low_confidence_dimension * len(unsure)
        yield Caveat(reason=f"The judge was unsure about {', '.join(unsure)}.", cost=cost)


def _text_caveats(brief: Brief, verdict: Verdict, unread_bytes: int) -> Iterator[Caveat]:
    costs = brief.rubric.confidence_costs
    written, read = (sum(len(turn.text.encode()) for turn in turns) for turns in (brief.turns, verdict.shown))
    written += unread_bytes
    if read < written:
        cost = max(1, round(costs.all_text_left_out * (1 - read / written)))
        reader = "judge" if any(score.signals for score in verdict.dimensions) else "model"
        yield Caveat(reason=f"Part of the session was left out so that it would fit the {reader}.", cost=cost)
    if (cost := round(costs.no_text * (1 - written / costs.enough_bytes))) > 0:
        yield Caveat(reason="There is little text to go on.", cost=cost)
