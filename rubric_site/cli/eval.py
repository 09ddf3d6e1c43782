import argparse
import tempfile
from functools import partial
from pathlib import Path

from analysis.engine._controls import readable_json
from analysis.evaluation._answered_briefs import evaluate_answers
from analysis.evaluation._blind_reading import load_readings
from analysis.evaluation.evaluate import QUICK_LIMIT, evaluate
from analysis.evaluation.figures import Evaluation
from rubric_site.cli.eval_terminal import add_run_arguments, console, count, print_failures, print_sections, running
from rubric_site.cli.exits import DONE, UsageError, one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="also measure against the graded sessions in DIR")
    add_development_only_argument(parser)
    parser.add_argument(
        "--criticisms", type=Path, metavar="FILE", help="with --data: write each criticism to FILE, for a blind reader"
    )
    parser.add_argument(
        "--readings", type=Path, metavar="FILE", help="with --data: count that reader's answers, which are in FILE"
    )
    parser.add_argument(
        "--briefs",
        type=Path,
        metavar="DIR",
        help="with --data: write briefs to DIR, and measure the answers saved there",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--limit", type=count, metavar="N", help="take at most N pairs or sessions from each set")
    size.add_argument(
        "--quick", dest="limit", action="store_const", const=QUICK_LIMIT, help=f"the same as --limit {QUICK_LIMIT}"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="seeds every random choice; default: 0")
    add_run_arguments(parser)


def add_development_only_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--development-only", action="store_true", help="skip the quarter of the graded sessions kept for final tests"
    )


def run(args: argparse.Namespace) -> int:
    if (args.criticisms or args.readings) and not args.data:
        raise UsageError("--criticisms and --readings need --data, whose sessions are the ones criticised.")
    if args.briefs and (args.dry_run or not args.data):
        raise UsageError("--briefs needs --data, and has no use for --dry-run, since it calls no model.")
    if args.criticisms:
        _check_destination(args.criticisms, args.readings)  # before any call is paid for
    with running(args.parallel, dry_run=args.dry_run) as runner:
        measure = partial(evaluate_answers, runner.rubric, args.briefs) if args.briefs else partial(evaluate, runner)
        evaluation = measure(
            data=args.data,
            held_out=not args.development_only,
            limit=args.limit,
            seed=args.seed,
            readings=load_readings(args.readings) if args.readings else None,
            keep_criticisms=partial(_write, args.criticisms) if args.criticisms else None,
        )
    if args.json:
        print(readable_json(evaluation.model_dump(mode="json"), indent=2))
    else:
        _print(evaluation)
    return DONE


def _check_destination(path: Path, readings: Path | None) -> None:
    try:
        if path.is_dir():
            raise UsageError(f"{path} is a folder. Name a file for the criticisms.")
        if readings and path.resolve() == readings.resolve():
            raise UsageError("The criticisms would overwrite the readings. Name another file.")
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise UsageError(f"Can't write {path}: {error.strerror}.") from None


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"Can't write {path}: {error.strerror}.") from None


def _print(evaluation: Evaluation) -> None:
    output = console()
    output.print(one_line(evaluation.summary))
    print_failures(output, evaluation.failures)
    baseline = " Length is the mean length of a session’s turns." if evaluation.suite else ""
    output.print(f"Brackets hold 95% bootstrap intervals.{baseline}")
    if evaluation.headline:
        output.print()
        output.rule("Is what a report says true?", align="left")
        print_sections(output, evaluation.headline.values())
        output.print()
        output.print(one_line(" ".join(evaluation.method)), style="dim")
        print_sections(output, evaluation.behind_headline.values())
    for title, sections in (("The shipped suite", evaluation.suite), ("The data folder", evaluation.other_data)):
        if sections:
            output.print()
            output.rule(title, align="left")
            print_sections(output, sections.values())
