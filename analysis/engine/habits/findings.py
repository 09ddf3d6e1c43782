"""What one report says about each habit."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from analysis.engine.habits.catalogue import HabitKind, dimension_habit, habit_kinds
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import DimensionScore, Evidence, Report
from analysis.engine.totals import points_lost

LONGEST_QUOTE = 280
# A model to follow has to say something, in a dimension that went well.
_FEWEST_BYTES_OF_A_MODEL = 30


class Lapse(NamedTuple):
    times: int  # in the habit's unit
    cost: float  # points of the session's weighted mean


class Passage(NamedTuple):
    turn: int
    quote: str  # redacted, as in the report
    dimension: str
    why: str


class Findings(NamedTuple):
    """Each by the habit's key."""

    lapses: dict[str, Lapse]
    examples: dict[str, Passage]
    done_well: dict[str, Passage]
    merits: dict[str, int]  # how good a model each of `done_well` is


def find_habits(report: Report) -> Findings:
    kinds = habit_kinds(report.rubric_version)
    scores = [score for score in report.dimensions if score.needed and not score.is_gap]
    costs: defaultdict[str, float] = defaultdict(float)
    turns: defaultdict[str, set[int]] = defaultdict(set)
    examples: dict[str, Passage] = {}
    for key, cost, hit_turns, example in sorted(_faults(report, scores, kinds), key=lambda fault: -fault[1]):
        costs[key] += cost
        turns[key].update(hit_turns)
        if example:
            examples.setdefault(key, example)
    lapses = {
        key: Lapse(1 if kinds[key].unit == "sessions" else len(turns[key]), round(costs[key], 2)) for key in costs
    }

    done_well: dict[str, Passage] = {}
    merits: Counter[str] = Counter()
    for key, merit, model in _models(report, scores, kinds):
        if merit > merits[key] and model.turn not in turns[key]:
            merits[key], done_well[key] = merit, model
    return Findings(lapses, examples, done_well, dict(merits))


def _faults(
    report: Report, scores: list[DimensionScore], kinds: Mapping[str, HabitKind]
) -> Iterator[tuple[str, float, list[int], Passage | None]]:
    """A habit's key, cost, turns and example, once for each dimension that it lowered."""
    rubric = load_rubric(version=report.rubric_version)
    all_weights = sum(rubric.dimension(score.dimension).weight for score in report.dimensions if not score.is_gap)
    for score in scores:
        cited = [evidence for evidence in score.evidence_refs if evidence.effect == "weakness"]
        if cited and not score.signals:
            cost = points_lost(rubric, score) / all_weights
            yield dimension_habit(score.dimension), cost, score.turns_cited_as("weakness"), _passage(score, cited[0])
        for effect in score.signals:
            if effect.points < 0 and (kind := kinds.get(effect.signal)):
                cost = -effect.points * rubric.dimension(score.dimension).weight / all_weights
                example = next((_passage(score, evidence) for evidence in cited if evidence.note == kind.note), None)
                yield kind.key, cost, list(effect.turns), example


def _models(
    report: Report, scores: list[DimensionScore], kinds: Mapping[str, HabitKind]
) -> Iterator[tuple[str, int, Passage]]:
    """Strengths, each with the habit that it is the opposite of, and its merit."""
    neutral = load_rubric(version=report.rubric_version).not_needed_value
    for score in scores:
        value = score.value or 0
        for evidence in score.evidence_refs:
            if evidence.effect != "strength" or len(evidence.quote.encode()) < _FEWEST_BYTES_OF_A_MODEL:
                continue
            if not score.signals:
                yield dimension_habit(score.dimension), value, _passage(score, evidence)
                continue
            for kind in kinds.values():
                if evidence.note in kind.opposite_notes and value >= neutral:
                    # Between equally good sessions, the more direct opposite wins.
                    yield kind.key, value - 5 * kind.opposite_notes.index(evidence.note), _passage(score, evidence)


def _passage(score: DimensionScore, evidence: Evidence) -> Passage:
    # A model gives its reason for the dimension as a whole, which explains the quote only if nothing pulls against it.
    is_one_sided = all(other.effect == evidence.effect for other in score.evidence_refs)
    why = evidence.note or (score.rationale if is_one_sided else "")
    return Passage(evidence.turn, _shortened(evidence.quote), score.dimension, _shortened(why))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1].rstrip() + "…"
