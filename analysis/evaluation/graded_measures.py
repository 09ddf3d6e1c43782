"""How a judge compares with graded sessions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class _Part:
    """Graded sessions that got a report, and those reports."""

    name: str
    sessions: Sessions
    results: Results

    @classmethod
    def of(cls, name: str, sessions: Sessions, results: Results) -> "_Part":
        return cls(name, [graded for graded in sessions if results.scored(graded.session)], results)


class GradedMeasures:
    def __init__(
        self, rubric: Rubric, corpus: Corpus, results: Results, *, is_fitted: bool, out_of_fold: Results | None = None
    ) -> None:
        self._rubric, self._results, self._is_fitted = rubric, results, is_fitted
        self._whole = _Part.of("both parts", [*corpus.development, *corpus.held_out], results)
        self._all = self._whole.sessions
        self._parts = {}
        if corpus.held_out:
            self._parts["held_out"] = _Part.of("held out", corpus.held_out, results)
        if out_of_fold:
            self._parts["cross_validated"] = _Part.of("cross-validated", corpus.development, out_of_fold)
        self._parts["development"] = _Part.of("development", corpus.development, results)
        if corpus.held_out:
            self._parts["all"] = self._whole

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
        def raw(scorer: str, part: _Part, graded: GradedSession) -> float:
            # Refitting changes no baseline, so theirs are not worked out a second time.
            return (part.results if scorer == JUDGE else self._results).raw(scorer, graded.session)

        def agreement(name: str, kinds: Sequence[str], part: _Part) -> Measure:
            return part.results.measure(
                f"{name}, {part.name}",
                "coefficient",
                _grouped([graded for graded in part.sessions if graded.session.kind in kinds]),
                lambda by, graded: (raw(by, part, graded), graded.label.raw(self._rubric)),
                spearman,
            )

        groups = {"total": ("All", ("chat", "agent")), "chat": ("Chat", ("chat",)), "agent": ("Agent work", ("agent",))}
        measures = {
            f"{group}_{key}": agreement(name, kinds, part)
            for group, (name, kinds) in groups.items()
            for key, part in self._parts.items()
        }
        return section("Agreement with the labels", " ".join(self._agreement_notes()), measures)

    def _agreement_notes(self) -> Iterator[str]:
        yield "Spearman’s rank correlation with the labels’ weighted mean: 1 is the same order, and 0 is chance."
        if "held_out" in self._parts:
            yield "A quarter of the sessions is held out, and the rest are the development part."
        else:
            yield "Only the development part was measured here, not the quarter that is held out."
        if self._is_fitted:
            yield (
                "The built-in judge was written from and fitted to the development part of Rubric’s own corpus, "
                "so on that corpus only held-out figures show what to expect of new sessions."
            )
        if "cross_validated" in self._parts:
            yield "Cross-validated figures score each development session with a judge that was fitted without it."

    def _dimension(self, dimension: Dimension, part: _Part, columns: Sequence[str] | None = None) -> Measure:
        key, results = dimension.key, part.results
        labelled = [
            (graded.group, (graded.session, value))
            for graded in part.sessions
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
        measures = {dimension.key: self._dimension(dimension, self._whole) for dimension in self._rubric.dimensions}
        over = "both parts" if "all" in self._parts else "the development part"
        note = f"Spearman over {over}. A baseline’s one score stands for every dimension."
        return section("Agreement by dimension", note, measures)

    def _dimensions_by_part(self) -> Section:
        def apart(dimension: Dimension) -> Measure:
            parts = {key: self._dimension(dimension, it, [JUDGE]) for key, it in self._parts.items() if key != "all"}
            return Measure(
                label=dimension.name,
                unit="coefficient",
                n=sum(part.n for key, part in parts.items() if key != "cross_validated"),
                figures={key: part.figures[JUDGE] for key, part in parts.items()},
            )

        measures = {dimension.key: apart(dimension) for dimension in self._rubric.dimensions}
        return section("Agreement by dimension and part", "The judge’s Spearman in each part.", measures)

    def _weakest_turn(self) -> Section:
        def picked(part: _Part) -> Measure:
            def is_picked(scorer: str, graded: GradedSession) -> bool:
                if scorer == JUDGE:
                    return graded.label.weakest_turn in part.results.report(graded.session).weakest_turns[:PICKS]
                scores = self._results.baseline(scorer, graded.session).by_turn
                lowest_first = sorted(range(1, len(scores) + 1), key=lambda number: scores[number - 1])
                return graded.label.weakest_turn in lowest_first[:PICKS]

            with_a_choice = [
                graded
                for graded in part.sessions
                if graded.label.weakest_turn is not None and len(graded.session.turns) >= FEWEST_TURNS_TO_PICK_FROM
            ]
            return part.results.measure(part.name.capitalize(), "share", _grouped(with_a_choice), is_picked, mean)

        note = (
            f"How often the labelled weakest turn is among the first {PICKS} picked, in sessions of "
            f"{FEWEST_TURNS_TO_PICK_FROM} turns or more. A baseline picks the turns that it scores lowest."
        )
        if self._rubric.only_on_evidence:
            note += " The judge picks only turns that it criticises, and picking none counts as a miss."
        return section("The weakest turn", note, {key: picked(part) for key, part in self._parts.items()})

    def _archetype(self) -> Section:
        def archetype(column: str, graded: GradedSession) -> str:
            return self._results.report(graded.session).archetype.key if column == JUDGE else graded.label.archetype

        def matches(part: _Part) -> Measure:
            return part.results.measure(
                f"Matches, {part.name}",
                "share",
                _grouped(part.sessions),
                lambda _, graded: part.results.report(graded.session).archetype.key == graded.label.archetype,
                mean,
                [JUDGE],
            )

        measures = {key: matches(part) for key, part in self._parts.items()}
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
