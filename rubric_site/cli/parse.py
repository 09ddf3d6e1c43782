import argparse
from typing import Any

from analysis.engine._controls import readable_json
from analysis.readers import Reading
from rubric_site.cli._held_back import Choices, add_choice_arguments
from rubric_site.cli.exits import BAD_INPUT, DONE
from rubric_site.cli.files import add_files_argument, read_each


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files_argument(parser)
    add_choice_arguments(parser)


def run(args: argparse.Namespace) -> int:
    readings = [reading for reading in read_each(args.files, Choices.of(args)) if isinstance(reading, Reading)]
    sessions = [session for reading in readings for session in reading.sessions]
    if sessions:
        _print_sessions(sessions)
    return DONE if sessions and len(readings) == len(args.files) else BAD_INPUT


def _print_sessions(sessions: list[dict[str, Any]]) -> None:
    """One at a time: a whole history as one string would take several times its size."""
    print('{\n  "sessions": [', end="")
    for index, session in enumerate(sessions):
        text = f"\n{readable_json(session, indent=2)}".replace("\n", "\n    ")
        print("," if index else "", text, sep="", end="")
    print("\n  ]\n}")
