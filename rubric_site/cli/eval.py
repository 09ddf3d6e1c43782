import argparse
from pathlib import Path

from analysis.evaluation.evaluate import QUICK_LIMIT, evaluate
from analysis.evaluation.figures import Evaluation
from rubric_site.cli.eval_terminal import add_run_arguments, console, count, print_failures, print_sections, running
from rubric_site.cli.exits import DONE, one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="also measure against the graded sessions in DIR")
    add_development_only_argument(parser)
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
    with running(args.parallel, dry_run=args.dry_run) as runner:
        evaluation = evaluate(
            runner, data=args.data, held_out=not args.development_only, limit=args.limit, seed=args.seed
        )
    if args.json:
        print(evaluation.model_dump_json(indent=2))
    else:
        _print(evaluation)
    return DONE


def _print(evaluation: Evaluation) -> None:
    output = console()
    output.print(one_line(evaluation.summary))
    print_failures(output, evaluation.failures)
    output.print("Brackets hold 95% bootstrap intervals. Length is the mean length of a session’s turns.")
    for title, sections in (("The shipped suite", evaluation.suite), ("The data folder", evaluation.data)):
        if sections:
            output.print()
            output.rule(title, align="left")
            print_sections(output, sections.values())
