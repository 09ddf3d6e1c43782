"""What `eval` and `calibrate` share: the judge's run with its progress bar, and tables of figures."""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from analysis.engine._controls import without_controls
from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.engine.rubric import load_rubric
from analysis.evaluation.corpus import CorpusError
from analysis.evaluation.figures import Section
from analysis.evaluation.runner import Outcome, Runner, RunStoppedError
from rubric_site.cli.exits import DONE, UsageError, one_line, warn
from rubric_site.cli.terminal_report import WIDEST


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, at least 1")
    return int(text)


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--parallel", type=count, default=4, metavar="N", help="model calls at once; default: 4")
    parser.add_argument("--dry-run", action="store_true", help="say how many sessions would be scored, and stop")


@contextmanager
def running(parallel: int = 1, *, dry_run: bool = False, judge: Judge | None = None) -> Iterator[Runner]:
    """That judge or the configured one, with a progress bar. A fault in the data or the server ends the run."""
    judge = judge or configured_judge()
    progress = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))

    def track(arrivals: Iterator[tuple[int, Outcome]], total: int) -> Iterator[tuple[int, Outcome]]:
        title = facts_of(judge).title
        if dry_run:
            print(one_line(f"{total:,} sessions would be scored by {title}."))
            raise SystemExit(DONE)
        if judge.host:
            warn(
                f"Making {total:,} calls to {title} at {judge.host}, and more for answers that need repair. "
                "Ctrl+C stops, and --limit makes a smaller run."
            )
        stack.enter_context(progress)
        task = progress.add_task("Scoring", total=total)
        for arrival in arrivals:
            yield arrival
            progress.advance(task)
        stack.callback(progress.remove_task, progress.add_task("Measuring", total=None))

    try:
        with ExitStack() as stack:
            yield Runner(load_rubric(), judge, parallel, track)
    except (CorpusError, RunStoppedError) as error:
        raise UsageError(str(error)) from None


def console() -> Console:
    output = Console(highlight=False, markup=False, emoji=False)
    output.width = min(output.width, WIDEST)
    return output


def print_sections(output: Console, sections: Iterable[Section]) -> None:
    for section in sections:
        output.print()
        output.print(one_line(section.title), style="bold")
        output.print(without_controls(section.note), style="dim")
        output.print(_table(section))


def print_failures(output: Console, failures: Mapping[str, int]) -> None:
    for reason, sessions in failures.items():
        output.print(f"No report for {sessions:,}: {one_line(reason)}", style="yellow")


def _table(section: Section) -> Table:
    table = Table(box=None, header_style="underline", padding=(0, 0, 0, 2))
    table.add_column("Measure")
    if has_n := not section.has_counts:
        table.add_column("n", justify="right", no_wrap=True)
    for title in section.column_titles:
        table.add_column(without_controls(title), no_wrap=True)
    for measure, cells in section.rows:
        table.add_row(without_controls(measure.label), *[f"{measure.n:,}"] * has_n, *(_cell(*cell) for cell in cells))
    return table


def _cell(figure: str, interval: str = "", *more: str) -> Text:
    return Text.assemble((figure, "bold"), ("\n".join([f" ({interval})" if interval else "", *more]), "dim"))
