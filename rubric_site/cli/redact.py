import argparse
import sys

from analysis.engine._controls import without_controls
from analysis.engine.redaction import redact
from analysis.engine.session import MAX_MEGABYTES, MAX_TEXT_BYTES
from rubric_site.cli.exits import DONE, UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"The input is UTF-8 text of at most {MAX_MEGABYTES} MB."


def run(args: argparse.Namespace) -> int:
    data = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise UsageError(f"The input is larger than the limit of {MAX_MEGABYTES} MB.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError("The input is not UTF-8 text. Save it as UTF-8 and try again.") from None
    text = redact(text)
    # A file or a pipe gets the rest of the text exactly as it came.
    sys.stdout.buffer.write((without_controls(text) if sys.stdout.isatty() else text).encode())
    return DONE
