import argparse
import json

from analysis.readers import Reading
from rubric_site.cli.exits import BAD_INPUT, DONE
from rubric_site.cli.files import add_files_argument, read_each

add_arguments = add_files_argument


def run(args: argparse.Namespace) -> int:
    readings = [reading for reading in read_each(args.files) if isinstance(reading, Reading)]
    sessions = [session for reading in readings for session in reading.sessions]
    if sessions:
        text = json.dumps({"sessions": sessions}, ensure_ascii=False, indent=2)
        # UTF-8 can't hold a lone surrogate; its backslash form is also its JSON escape.
        print(text.encode(errors="backslashreplace").decode())
    return DONE if sessions and len(readings) == len(args.files) else BAD_INPUT
