"""How a judge compares with graded sessions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from analysis.engine.rubric import Dimension, Rubric
from analysis.engine.session import Kind
from analysis.evaluation.corpus import Corpus, GradedSession
from analysis.evaluation.figures import Estimate, Measure, Section, section
from analysis.evaluation.results import JUDGE, Results
from analysis.evaluation.statistics import correlation, mean, quantile, spearman

LABELS = "labels"
FEWEST_TURNS_TO_PICK_FROM = 4
PICKS = 2

Sessions = Sequence[GradedSession]


class GradedMeasures:
    def __init__(self, rubric: Rubric, corpus: Corpus, results: Results, *, is_fitted: bool) -> None:
        self._rubric, self._results, self._is_fitted = rubric, results, is_fitted
        development = [graded for graded in corpus.development if results.scored(graded.session)]
        held_out = [graded for graded in corpus.held_out if results.scored(graded.session)]
        self._all = development + held_out
        self._parts = {
            "held_out": ("held out", held_out),
            "development": ("development (in-sample)" if is_fitted else "development", development),
            "all": ("both parts", self._all),
        }

    def sections(self) -> dict[str, Section]:
        return {
            "agreement": self._agreement(),
            "dimensions": self._dimensions(),
            "dimensions_by_part": self._dimensions_by_part(),
            "weakest_turn": self._weakest_turn(),
            "archetype": self._archetype(),
            "spread": self._spread(),
        }

    def _agreement(self) -> Section:
        kinds = {"total": ("All", ("chat", "agent")), "chat": ("Chat", ("chat",)), "agent": ("Agent work", ("agent",))}
        measures = {
            f"{key}_{part}": self._results.measure(
                f"{name}, {part_name}",
                "coefficient",
                _grouped([graded for graded in sessions if graded.session.kind in included]),
                lambda by, graded: (self._results.raw(by, graded.session), graded.label.raw(self._rubric)),
                spearman,
            )
            for key, (name, included) in kinds.items()
            for part, (part_name, sessions) in self._parts.items()
        }
        note = "Spearman’s rank correlation with the labels’ weighted mean. A quarter of the sessions is held out."
        if self._is_fitted:
            note += (
                " The built-in judge was fitted to the public corpus’s development part, so on that corpus"
                " its in-sample figures, and those for both parts, flatter it."
            )
        return section("Agreement with the labels", note, measures)

    def _dimension(self, dimension: Dimension, sessions: Sessions, columns: Sequence[str] | None = None) -> Measure:
        key, results = dimension.key, self._results
        labelled = [
            (graded.group, (graded.session, value))
            for graded in sessions
            if (value := graded.label.values[key]) is not None and results.has_value(key, graded.session)
        ]
        return results.measure(
            dimension.name,
            "coefficient",
            labelled,
            lambda by, it: (results.value(by, it[0], key), it[1]),
            spearman,
            columns,
        )

    def _dimensions(self) -> Section:
        measures = {dimension.key: self._dimension(dimension, self._all) for dimension in self._rubric.dimensions}
        note = "Spearman over both parts. A baseline’s one score stands for every dimension."
        return section("Agreement by dimension", note, measures)

    def _dimensions_by_part(self) -> Section:
        def apart(dimension: Dimension) -> Measure:
            parts = {
                key: self._dimension(dimension, self._parts[key][1], [JUDGE]) for key in ("development", "held_out")
            }
            figures = {key: part.figures[JUDGE] for key, part in parts.items()}
            return Measure(
                label=dimension.name, unit="coefficient", n=sum(it.n for it in parts.values()), figures=figures
            )

        note = f"The judge’s Spearman in the {self._parts['development'][0]} and held-out parts."
        return section("Agreement by dimension and part", note, {it.key: apart(it) for it in self._rubric.dimensions})

    def _weakest_turn(self) -> Section:
        def is_picked(scorer: str, graded: GradedSession) -> bool:
            if scorer == JUDGE:
                return graded.label.weakest_turn in self._results.report(graded.session).weakest_turns[:PICKS]
            scores = self._results.baseline(scorer, graded.session).by_turn
            return graded.label.weakest_turn in sorted(range(1, len(scores) + 1), key=lambda n: scores[n - 1])[:PICKS]

        def has_a_choice(graded: GradedSession) -> bool:
            return graded.label.weakest_turn is not None and len(graded.session.turns) >= FEWEST_TURNS_TO_PICK_FROM

        measures = {
            part: self._results.measure(
                name.capitalize(), "share", _grouped(list(filter(has_a_choice, sessions))), is_picked, mean
            )
            for part, (name, sessions) in self._parts.items()
        }
        note = (
            f"How often the labelled weakest turn is among the first {PICKS} picked, in sessions of "
            f"{FEWEST_TURNS_TO_PICK_FROM} turns or more. A baseline picks the turns that it scores lowest."
        )
        return section("The weakest turn", note, measures)

    def _archetype(self) -> Section:
        def archetype(column: str, graded: GradedSession) -> str:
            return self._results.report(graded.session).archetype.key if column == JUDGE else graded.label.archetype

        measures = {
            part: self._results.measure(
                f"Matches, {name}",
                "share",
                _grouped(sessions),
                lambda by, graded: archetype(by, graded) == graded.label.archetype,
                mean,
                [JUDGE],
            )
            for part, (name, sessions) in self._parts.items()
        }
        counts = {column: Counter(archetype(column, graded) for graded in self._all) for column in (JUDGE, LABELS)}
        commonest = {column: counts[column].most_common(1) for column in counts}
        measures["commonest"] = self._results.measure(
            "Share of the commonest one",
            "share",
            _grouped(self._all),
            lambda by, graded: archetype(by, graded) == commonest[by][0][0],
            mean,
            list(counts),
        )
        measures["occurring"] = Measure(
            label="Archetypes that occur",
            unit="whole",
            n=len(self._all),
            figures={column: Estimate(value=len(found)) for column, found in counts.items()},
        )
        note = "Always answering with the labels’ commonest archetype would match as often as its share."
        return section("The archetype", note, measures)

    def _spread(self) -> Section:
        def score(column: str, graded: GradedSession) -> tuple[float, Kind]:
            if column == LABELS:
                return self._rubric.curve(graded.label.raw(self._rubric)), graded.session.kind
            return self._results.score(column, graded.session), graded.session.kind

        def values(column: str, graded: GradedSession) -> Mapping[str, int | None]:
            return graded.label.values if column == LABELS else self._results.values(graded.session)

        def median(label: str, sessions: Sessions) -> Measure:
            return measure(label, "whole", _grouped(sessions), score, lambda rows: _balanced(rows, 0.5), columns)

        measure, columns, items = self._results.measure, [*self._results.point_scorers, LABELS], _grouped(self._all)
        measures = {
            "median": median("Median score", self._all),
            "median_chat": median("Median, chat", [it for it in self._all if it.session.kind == "chat"]),
            "median_agent": median("Median, agent work", [it for it in self._all if it.session.kind == "agent"]),
            "range": measure("Points from the 5th to the 95th percentile", "whole", items, score, _range, columns),
            "collapse": measure(
                "Mean correlation between dimensions", "coefficient", items, values, self._collapse, [JUDGE, LABELS]
            ),
        }
        note = (
            "The median and the range weigh chat and agent work equally. "
            "Dimensions that had collapsed into one would correlate at 1."
        )
        return section("Spread", note, measures)

    def _collapse(self, rows: Sequence[Mapping[str, int | None]]) -> float | None:
        columns = [[row.get(dimension.key) for row in rows] for dimension in self._rubric.dimensions]
        correlations = (
            correlation([(x, y) for x, y in zip(xs, ys, strict=True) if x is not None and y is not None])
            for xs, ys in combinations(columns, 2)
        )
        return mean([value for value in correlations if value is not None])


def _grouped(sessions: Sessions) -> list[tuple[str, GradedSession]]:
    return [(graded.group, graded) for graded in sessions]


def _balanced(rows: Sequence[tuple[float, Kind]], share: float) -> float | None:
    sizes = Counter(kind for _, kind in rows)
    return quantile([(score, 1 / sizes[kind]) for score, kind in rows], share)


def _range(rows: Sequence[tuple[float, Kind]]) -> float | None:
    low, high = _balanced(rows, 0.05), _balanced(rows, 0.95)
    return None if low is None or high is None else high - low
