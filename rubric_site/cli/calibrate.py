import argparse
import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from analysis.engine.percentiles import FEWEST_SESSIONS, PercentileTable, local_folder
from analysis.engine.rubric import RUBRICS_DIR
from analysis.engine.session import Kind, Session, describe_invalid, storable
from analysis.evaluation.calibration import Calibration, calibrate, one_of_each, transcript_files
from analysis.evaluation.corpus import LABELS_FILE
from analysis.evaluation.graded import load_graded
from analysis.evaluation.runner import Runner
from analysis.readers import Reading
from rubric_site.cli.eval_terminal import add_run_arguments, console, count, print_failures, print_sections, running
from rubric_site.cli.exits import DONE, UsageError, one_line, warn
from rubric_site.cli.files import read_each

LONGEST_NAME = 100


def group_name(text: str) -> str:
    if not 0 < len(name := one_line(storable(text))) <= LONGEST_NAME:
        raise argparse.ArgumentTypeError(f"must have 1 to {LONGEST_NAME} characters")
    return name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help=f"transcripts, and {LABELS_FILE} if they are graded"
    )
    parser.add_argument(
        "--name",
        type=group_name,
        default="a local sample",
        help="reports will say `120 chat sessions from NAME`; default: %(default)s",
    )
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the table here, not in the data folder")
    parser.add_argument("--json", action="store_true", help="print the table and the figures as JSON")
    parser.add_argument("--limit", type=count, metavar="N", help="score at most N sessions, chat and agent evenly")
    add_run_arguments(parser)


def run(args: argparse.Namespace) -> int:
    _check_destination(args.output)  # before any call is paid for
    with running(args.parallel, dry_run=args.dry_run) as runner:
        calibration = _calibrate_folder(runner, args.folder, dict.fromkeys(get_args(Kind), args.name), args.limit)
    path = _write(calibration.table, args.output)
    if args.json:
        sections = {key: section.model_dump(mode="json") for key, section in calibration.sections.items()}
        table = calibration.table.model_dump(mode="json")
        found = {"version": calibration.table.version, "table": table, "failures": calibration.failures}
        print(json.dumps({"path": str(path), **found, "graded": sections}, indent=2))
    else:
        _print(calibration, path)
    return DONE


def _calibrate_folder(runner: Runner, folder: Path, sources: Mapping[Kind, str], limit: int | None) -> Calibration:
    files = transcript_files(folder)
    corpus = load_graded(folder, runner.rubric) if (folder / LABELS_FILE).exists() else None
    graded = [*corpus.development, *corpus.held_out] if corpus else []
    return calibrate(runner, one_of_each(_read_sessions(files)), graded, sources, limit)


def _read_sessions(files: list[Path]) -> list[Session]:
    sessions = []
    for path, reading in zip(files, read_each([str(path.absolute()) for path in files]), strict=True):
        for entry in reading.sessions if isinstance(reading, Reading) else ():
            try:
                sessions.append(Session.model_validate(entry))
            except ValidationError as error:
                warn(f"{path}: A session was left out. {describe_invalid(error)}")
    return sessions


def _check_destination(output: Path | None) -> None:
    folder = output.parent if output else local_folder()
    try:
        if folder.resolve().is_relative_to(RUBRICS_DIR.resolve()):
            raise UsageError("A rubric version never changes, so a table can't be written into one.")
        if output and output.exists():
            raise UsageError(f"{output} already exists, and a table is never overwritten. Name a new file.")
        if not output:
            folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UsageError(f"Can't write in {folder}: {error.strerror}.") from None


def _write(table: PercentileTable, output: Path | None) -> Path:
    path = output or local_folder() / f"{table.version}-{table.judge}.yaml"
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(table.as_yaml())
    except OSError as error:
        raise UsageError(f"Can't write {path}: {error.strerror}.") from None
    return path


def _print(calibration: Calibration, path: Path) -> None:
    output, table = console(), calibration.table
    output.print(one_line(f"Table {table.version} for {table.judge_title}"), style="bold")
    for kind, scores in table.kinds.items():
        if group := table.groups.get(kind):
            output.print(f"  {one_line(group.description)}")
        else:
            output.print(
                f"  Nothing changes for {kind} sessions: there are {scores.sessions}, and {FEWEST_SESSIONS} are needed."
            )
    print_failures(output, calibration.failures)
    output.print(one_line(f"Written to {path}"), soft_wrap=True)
    if path.parent == local_folder() and path.suffix == ".yaml":
        output.print("New reports use it. Reports already made keep their percentiles.")
    else:
        output.print(one_line(f"To use it, put it in {local_folder()} with a name that ends in .yaml."), soft_wrap=True)
    print_sections(output, calibration.sections.values())
