import argparse
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from analysis.engine._controls import readable_json
from analysis.engine.errors import ScoringError
from analysis.engine.judges.base import Judge
from analysis.engine.judges.configured import configured_judge
from analysis.engine.retry import with_retries
from analysis.engine.scorecard import Report
from analysis.engine.scoring import score_session
from analysis.engine.session import Session, describe_invalid
from analysis.readers import ReadError, Reading, Refused
from rubric_site.cli._answer import score_with_answer
from rubric_site.cli._held_back import Choices, add_choice_arguments
from rubric_site.cli._one_session import add_pick_argument
from rubric_site.cli.exits import BAD_INPUT, DONE, UsageError, warn
from rubric_site.cli.files import add_files_argument, read_each


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files_argument(parser)
    parser.add_argument("--json", action="store_true", help='print {"reports": [...]}, in input order')
    parser.add_argument(
        "--answer", metavar="ANSWER", help="make the report from your own AI's reply to `rubric brief`; - reads stdin"
    )
    add_pick_argument(parser)
    add_choice_arguments(parser)


def run(args: argparse.Namespace) -> int:
    # A program that builds its own arguments may know neither of these.
    if getattr(args, "answer", None) is not None:
        return score_with_answer(args)
    if getattr(args, "pick", None):
        raise UsageError("--pick needs --answer. Without it, every session is scored.")
    judge = configured_judge()
    results: list[dict[str, Any]] = []
    unread_files = 0
    holds_sessions = False
    for reading in read_each(args.files, Choices.of(args)):
        if isinstance(reading, ReadError):
            unread_files += 1
            results += [{"error": entry.reason} for entry in reading.refused] or [{"error": str(reading)}]
            holds_sessions |= bool(reading.refused)
        else:
            results += _score_each(reading, judge, show=not args.json)
            holds_sessions = True
    if args.json and holds_sessions:
        print(readable_json({"reports": results}, indent=2))
    return DONE if not unread_files and any("error" not in result for result in results) else BAD_INPUT


def _score_each(reading: Reading, judge: Judge, *, show: bool) -> Iterator[dict[str, Any]]:
    for position, entry in enumerate(reading.entries, start=1):
        if isinstance(entry, Refused):
            yield {"error": entry.reason}
            continue
        try:
            yield _score(Session.model_validate(entry), judge, show=show).model_dump(mode="json")
        except (ValidationError, ScoringError) as error:
            reason = describe_invalid(error) if isinstance(error, ValidationError) else str(error)
            warn(f"session {position}: {reason}")
            yield {"error": reason}


def _score(session: Session, judge: Judge, *, show: bool) -> Report:
    report = with_retries(lambda: score_session(session, judge))
    if show:
        from rubric_site.cli.terminal_report import print_report  # rich is slow to import, and --json has no use for it

        print_report(session, report)
    return report
