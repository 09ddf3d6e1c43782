import argparse
import sys

from analysis.engine._controls import without_controls
from analysis.engine.errors import ScoringError
from analysis.engine.judges._own_ai import write_brief
from rubric_site.cli._held_back import add_choice_arguments
from rubric_site.cli._one_session import add_pick_argument, pick_session, read_sessions
from rubric_site.cli.exits import BAD_INPUT, DONE, UsageError, warn
from rubric_site.cli.files import add_files_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files_argument(parser)
    add_pick_argument(parser)
    add_choice_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if not (sessions := read_sessions(args)):
        return BAD_INPUT
    try:
        brief = write_brief(pick_session(sessions, args.pick))
    except ScoringError as error:
        raise UsageError(str(error)) from None
    print(without_controls(brief.text))
    if brief.notice:
        warn(brief.notice)
    if sys.stderr.isatty():
        warn("Give the brief to your AI and save its reply. Then run `rubric score FILE --answer REPLY`.")
    return DONE
