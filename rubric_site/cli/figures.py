"""Refreshes all that is published about the built-in judge from one run, so that the pages can't disagree."""

import argparse
from pathlib import Path

from analysis.engine.environment import env_text
from analysis.engine.judges import _builtin_data
from analysis.engine.judges.base import facts_of
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.percentiles import PercentileTable
from analysis.engine.rubric import load_rubric
from analysis.evaluation._blind_reading import READINGS_FILE, load_readings
from analysis.evaluation.calibration import calibrate
from analysis.evaluation.evaluate import evaluate
from analysis.evaluation.figures import Evaluation
from analysis.evaluation.graded import load_graded
from analysis.evaluation.manual import has_marks, with_figures
from analysis.evaluation.out_of_fold import can_fit
from analysis.evaluation.published import FIGURES_FILE, Notes, Published, load_notes
from analysis.evaluation.runner import Runner
from rubric_site.cli.eval import add_development_only_argument
from rubric_site.cli.eval_terminal import running
from rubric_site.cli.exits import DONE, UsageError, warn

MANUAL_PAGE = Path(__file__).parents[2] / "docs" / "evaluation.md"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DIR", help="the graded sessions named in figure_notes.yaml")
    parser.add_argument(
        "--unreleased", action="store_true", help="the judge's revision isn't out yet, so its percentiles may change"
    )
    add_development_only_argument(parser)


def run(args: argparse.Namespace) -> int:
    _check_setup()
    judge = BuiltinJudge()  # whatever the maintainer has saved on their own Judge page
    notes, revision = load_notes(load_rubric()), facts_of(judge).revision
    folder = _builtin_data.DATA_DIR / "revisions" / str(revision)
    table_path = folder / "percentiles.yaml"
    with running(judge=judge) as runner:
        readings = load_readings(folder / READINGS_FILE) if (folder / READINGS_FILE).exists() else None
        table = _shipped_table(runner, args.data, notes)
    old = PercentileTable.read(table_path) if table_path.exists() else None
    if old and not args.unreleased and old != table:
        raise UsageError(
            f"The percentiles of revision {revision} would change, which takes a new revision. "
            "If this one isn't out yet, add --unreleased."
        )
    with running(judge=judge) as runner:
        figures = evaluate(runner, data=args.data, held_out=not args.development_only, readings=readings)
    published = Published(figures, notes)
    files = {
        table_path: table.as_yaml(),
        folder / FIGURES_FILE: figures.model_dump_json(indent=1, exclude_defaults=True) + "\n",
        MANUAL_PAGE: with_figures(MANUAL_PAGE.read_text(encoding="utf-8"), published),
    }
    folder.mkdir(exist_ok=True)
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
        print(f"Wrote {path}")
    _builtin_data._measured_files.cache_clear()
    for row in published.standings:
        beside = f" (cross-validated: {row.beside})" if row.beside else ""
        print(
            f"{'met' if row.is_met else 'MISSED':<7}{row.label}: {row.measured}{beside}, for a target of {row.wanted}"
        )
    if readings is None or _has_unread(figures):
        warn(f"Not every criticism has an answer in {folder / READINGS_FILE}. `rubric eval --criticisms` lists them.")
    return DONE


def _has_unread(figures: Evaluation) -> bool:
    return any(any(it.unread.values()) for section in figures.headline.values() for it in section.measures.values())


def _check_setup() -> None:
    if env_text("RUBRIC_MODEL"):
        raise UsageError("The shipped figures are the built-in judge's. Unset RUBRIC_MODEL, or use `rubric eval`.")
    if not MANUAL_PAGE.exists() or not has_marks(MANUAL_PAGE.read_text(encoding="utf-8")):
        raise UsageError("This needs a clone of Rubric, whose docs/evaluation.md marks where the figures go.")
    if not can_fit():
        raise UsageError("Cross-validation needs the `fit` extra: pip install -e '.[fit,peer]'")


def _shipped_table(runner: Runner, folder: Path, notes: Notes) -> PercentileTable:
    """From every session: no label goes into it, so it gives away nothing that is held out."""
    corpus = load_graded(folder, runner.rubric)
    sessions = [graded.session for graded in (*corpus.development, *corpus.held_out)]
    table = calibrate(runner, sessions, [], notes.reference_groups).table
    return table.model_copy(update={"edition": 0, "date": runner.rubric.date})
