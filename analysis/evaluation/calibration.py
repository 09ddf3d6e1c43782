"""`rubric calibrate`: percentile tables from a judge's scores, and how those scores sit against grades."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from analysis.engine.judges.base import facts_of
from analysis.engine.percentiles import FEWEST_SESSIONS, PercentileTable, Scores, tables_for
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind, Session
from analysis.evaluation.corpus import LABELS_FILE, TURNS_FILE, CorpusError, GradedSession
from analysis.evaluation.figures import Measure, Section, section
from analysis.evaluation.graded import plain_faults, require_folder
from analysis.evaluation.labelled_sets import FOLDER_NAME as LABELLED_SETS
from analysis.evaluation.results import JUDGE, Results, distinct
from analysis.evaluation.runner import Runner
from analysis.evaluation.sampling import sample
from analysis.evaluation.statistics import mean

_EXPONENTS = (0.25, 4.0)
_EXPONENT_PRECISION = 0.002


@dataclass(frozen=True)
class Calibration:
    table: PercentileTable
    failures: dict[str, int]
    sections: dict[str, Section]  # empty without graded sessions


def transcript_files(folder: Path) -> list[Path]:
    """Everything under the folder but hidden files, and those that describe or label the sessions."""
    require_folder(folder)
    with plain_faults(folder):
        names = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
        of_turns = (TURNS_FILE, "TURNS.md") if (folder / LABELS_FILE).exists() else ()
    return [
        folder / name
        for name in names
        if name.parts[0] not in (LABELS_FILE, LABELLED_SETS, *of_turns)
        and name.stem.upper() not in ("README", "LICENSE")
        and not any(part.startswith(".") for part in name.parts)
    ]


def one_of_each(sessions: Sequence[Session]) -> list[Session]:
    """A conversation that was exported twice counts once, at its longest."""
    by_length = sorted(enumerate(sessions), key=lambda item: len(item[1].turns))
    return distinct({(session.source, session.source_id or index): session for index, session in by_length}.values())


def calibrate(
    runner: Runner,
    sessions: Sequence[Session],
    graded: Sequence[GradedSession],
    sources: Mapping[Kind, str],
    limit: int | None = None,
) -> Calibration:
    """The table is the next edition for this rubric version. Nothing is written."""
    rubric = runner.rubric
    sessions = distinct([*sessions, *(it.session for it in graded)])
    _require_enough(sessions, "were found")
    sessions = sample(sessions, limit, seed=0, evenly_by=lambda session: session.kind)
    _require_enough(sessions, "are within the limit")
    outcomes = runner.score_all(sessions)
    results = Results(sessions, outcomes, baselines={}, seed=0)
    scored = list(filter(results.scored, sessions))
    _require_enough(scored, "got a report")
    counts = {kind: Counter(results.report(it).score for it in scored if it.kind == kind) for kind in sources}
    table = PercentileTable(
        rubric=rubric.name,
        rubric_version=rubric.version,
        edition=1 + max((table.edition for table in tables_for(rubric)), default=0),
        date=datetime.datetime.now(datetime.UTC).date(),
        judge=runner.judge.name,
        judge_revision=facts_of(runner.judge).revision,
        model=runner.judge.model,
        kinds={kind: Scores(source=sources[kind], counts=dict(sorted(counts[kind].items()))) for kind in sources},
    )
    compared = [it for it in graded if results.scored(it.session)]
    sections = (
        {"bias": _bias(rubric, compared, results), "curve": _curve(rubric, compared, results)} if compared else {}
    )
    return Calibration(table, dict(Counter(it.failure for it in outcomes if it.failure).most_common()), sections)


def best_exponent(rows: Sequence[tuple[float, float]], top: int) -> float:
    """The exponent that takes each weighted mean nearest to its wanted score, by least squares."""

    def loss(exponent: float) -> float:
        return float(sum((top * (raw / top) ** exponent - wanted) ** 2 for raw, wanted in rows))

    low, high = _EXPONENTS
    while high - low > _EXPONENT_PRECISION:
        middle = (low + high) / 2
        low, high = (middle, high) if loss(middle + 1e-6) < loss(middle) else (low, middle)
    return (low + high) / 2


def _require_enough(sessions: Sequence[Session], what_happened: str) -> None:
    sizes = Counter(session.kind for session in sessions)
    if max(sizes.values(), default=0) < FEWEST_SESSIONS:
        raise CorpusError(
            f"A table needs {FEWEST_SESSIONS} different sessions of one kind, "
            f"but only {sizes['chat']} chat and {sizes['agent']} agent sessions {what_happened}."
        )


def _bias(rubric: Rubric, graded: Sequence[GradedSession], results: Results) -> Section:
    def bias(name: str, key: str) -> Measure:
        gaps = [
            (it.group, results.values(it.session)[key] - grade)
            for it in graded
            if (grade := it.label.values[key]) is not None and results.has_value(key, it.session)
        ]
        return results.measure(name, "change", gaps, lambda _, gap: gap, mean, [JUDGE])

    measures = {dimension.key: bias(dimension.name, dimension.key) for dimension in rubric.dimensions}
    return section("Bias", "The judge’s value less the grade, on average. Above zero, the judge is generous.", measures)


def _curve(rubric: Rubric, graded: Sequence[GradedSession], results: Results) -> Section:
    rows = [(it.group, (results.report(it.session).raw, rubric.unrounded_curve(it.label.raw(rubric)))) for it in graded]
    best = rubric.model_copy(update={"curve_exponent": best_exponent([row for _, row in rows], rubric.top)})

    def miss(label: str, curved: Rubric) -> Measure:
        return results.measure(
            label, "number", rows, lambda _, row: abs(curved.unrounded_curve(row[0]) - row[1]), mean, [JUDGE]
        )

    measures = {
        "exponent": results.measure(
            "Best-fitting exponent", "coefficient", rows, lambda _, it: it, lambda it: best_exponent(it, rubric.top)
        ),
        "miss_now": miss(f"Points from the grade, at {rubric.curve_exponent}", rubric),
        "miss_at_best": miss("Points from the grade, at the best fit", best),
    }
    note = (
        "The exponent that brings the judge’s scores nearest to those that the grades would show. "
        "It is only reported: another curve is another rubric version."
    )
    return section("The curve", note, measures)
