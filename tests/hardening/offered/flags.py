"""The commands that a release offers, and the flags and arguments of each."""

import argparse
from itertools import combinations

from tests.support.commands import command_parsers, printed_by

ADVICE = "Keep each command and flag as it was, as an alias if it was renamed. Make new ones optional."

_DEMANDS = (" requires ", " refuses ")  # A line with one of these is a limit: it may go, but none may be added.
_COUNTS = {0: "no value", None: "one value", "?": "at most one value", "*": "any values", "+": "values"}


def describe():
    assert printed_by("--version").startswith("rubric ")
    yield "rubric --version"
    for command, parser in command_parsers().items():
        yield command
        yield from (f"{command}: {line}" for line in _describe_parser(parser))


def broken(lines):
    current = list(describe())
    yield from (f"No longer true: {line}" for line in lines if line not in current and not _is_demand(line))
    for line in current:
        command, _, demand = line.partition(": ")
        if _is_demand(line) and command in lines and line not in lines:
            flags = [word for word in demand.split() if word.startswith("-")]
            is_about_old_flags = all(any(old.startswith(f"{command}: {flag} ") for old in lines) for flag in flags)
            is_wider_choice = any(_is_demand(old) and line.startswith(f"{old} or ") for old in lines)
            if is_about_old_flags if " refuses " in line else not is_wider_choice:
                yield f"Newly demanded: {line}"


def _is_demand(line):
    return any(word in line for word in _DEMANDS)


def _describe_parser(parser):
    # argparse has no public way to list what a parser takes.
    positions = iter(range(1, len(parser._actions)))
    for action in parser._actions:
        if action.dest == "help":
            continue
        for name in action.option_strings or [f"argument {next(positions)}"]:
            yield f"{name} takes {_COUNTS[action.nargs]}"
            yield from (f"{name} takes the value {choice}" for choice in action.choices or ())
            if isinstance(action, argparse._AppendAction):
                yield f"{name} can be repeated"
            if action.nargs != 0 and action.default not in (None, []):
                yield f"{name} defaults to {action.default}"
        # Before Python 3.12, argparse calls an argument that may be left out required.
        if action.required and action.nargs != "*":
            yield f"requires {name}"
    for group in parser._mutually_exclusive_groups:
        flags = [action.option_strings[0] for action in group._group_actions]
        yield from (f"refuses {first} with {second}" for first, second in combinations(sorted(flags), 2))
        if group.required:
            yield f"requires {' or '.join(flags)}"
