"""`rubric score --answer`: a report from what the person's own AI said to a brief."""

import argparse
import sys
from typing import Any

from analysis.engine._controls import readable_json
from analysis.engine.errors import ScoringError
from analysis.engine.judges._own_ai import FaultyAnswerError, answered_session, score_answer
from rubric_site.cli._one_session import pick_session, read_sessions
from rubric_site.cli.exits import BAD_INPUT, DONE, UsageError, one_line, warn


def score_with_answer(args: argparse.Namespace) -> int:
    answer = _read_answer(args)
    if not (sessions := read_sessions(args)):
        return BAD_INPUT
    try:
        named = None if args.pick else answered_session(sessions, answer)
        session = named or pick_session(sessions, args.pick)
        report = score_answer(session, answer)
    except ScoringError as error:
        _refuse(error, as_json=args.json)
        return BAD_INPUT
    if args.json:
        _print_json(report.model_dump(mode="json"))
    else:
        from rubric_site.cli.terminal_report import print_report  # rich is slow to import

        print_report(session, report)
    return DONE


def _read_answer(args: argparse.Namespace) -> str:
    from rubric_site.cli.check_files import STDIN, FileError, read_text  # plain `score` has no use for its imports

    if args.answer == STDIN and STDIN in args.files:
        raise UsageError("Standard input can hold the transcript or the answer, but not both.")
    try:
        return read_text(args.answer)
    except FileError as error:
        raise UsageError(str(error)) from None


def _refuse(error: ScoringError, *, as_json: bool) -> None:
    result: dict[str, Any] = {"error": str(error)}
    if isinstance(error, FaultyAnswerError):
        result |= {"faults": error.faults, "repair": error.repair}
        warn("The answer has faults. Give your AI this message, and try its new reply:")
        print("", *map(one_line, error.repair.splitlines()), sep="\n", file=sys.stderr)
    else:
        warn(str(error))
    if as_json:
        _print_json(result)


def _print_json(result: dict[str, Any]) -> None:
    print(readable_json({"reports": [result]}, indent=2))
