"""Writes docs/commands.md from what each command's --help prints.

python -m tests.cli.write_reference
"""

import os
import re
from unittest.mock import patch

import django

from rubric_site.cli import COMMANDS
from tests.support.commands import manage_parsers, printed_by
from tests.support.needs import PROJECT_DIR

PAGE = PROJECT_DIR / "docs" / "commands.md"
REFRESH = ".venv/bin/python -m tests.cli.write_reference"
OPENING = f"""<!-- Generated from --help. Edit the help texts, then run: {REFRESH} -->

# Command reference

Every command takes `-h` or `--help`, and `rubric --version` prints the version. The `manage.py` commands also take
Django's usual options. [Command line](cli.md) covers installing, exit statuses and text that is held back."""


def reference():
    # Unwrapped and uncoloured, help differs between terminals and Python versions only in its padding.
    with patch.dict(os.environ, COLUMNS="10000", PYTHON_COLORS="0"):
        helps = {f"rubric {name}": printed_by(name, "--help") for name in COMMANDS}
        helps |= {name: parser.format_help() for name, parser in manage_parsers().items()}
    return "\n\n".join([OPENING, *(part for name, text in helps.items() for part in _section(name, text))]) + "\n"


def _section(name, help_text):
    usage, description, *blocks = help_text.strip().split("\n\n")
    yield f"## {name}"
    yield f"{description[0].upper()}{description[1:].removesuffix('.')}."
    yield f"```\n{usage.removeprefix('usage: ').replace(' [-h]', '')}\n```"
    lists = [block for block in blocks if re.match(r".*:\n  ", block)]
    if rows := [row for block in lists for row in _rows(block)]:
        yield "\n".join(["| Argument | Meaning |", "|---|---|", *rows])
    yield from (block for block in blocks if block not in lists)


def _rows(block):
    """A long argument has its help on the next line, and a short one beside it."""
    for entry in re.split(r"\n  (?=\S)", block)[1:]:
        argument, meaning = re.match(r"(.+?)(?:\s{2,}|$)(.*)", entry).groups()
        if argument != "-h, --help":
            yield f"| `{argument}` | {meaning} |"


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    PAGE.write_text(reference(), encoding="utf-8")
    print(f"Wrote {PAGE}")
