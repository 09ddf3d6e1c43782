import argparse
import json
import os
import sys
from pathlib import Path

from analysis.engine.rubric import RubricCore
from analysis.engine.rubric_file import RubricError
from analysis.engine.session import storable
from analysis.engine.validation import RUBRICS, NoScorecardError, Validation, named_rubric, own_rubric, validate
from rubric_site.cli.exits import DONE, GATE_FAILED, UsageError, one_line

_MOST_MEGABYTES = 200  # the reports of a long history, in one file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a scorecard as JSON, or the --json of score or check; - is stdin")
    parser.add_argument(
        "--rubric", metavar="NAME", help=f"{', '.join(RUBRICS)}, or a FILE.yaml; default: the scorecard's own"
    )
    parser.add_argument("--json", action="store_true", help='print {"valid": ..., "scorecards": [...]}')
    parser.epilog = "Exits 1 when a rule is broken, and 2 for something that is no scorecard."


def run(args: argparse.Namespace) -> int:
    try:
        rubric = _rubric(args.rubric)
    except RubricError as error:
        raise UsageError(str(error)) from None
    try:
        results = validate(_read(args.file), rubric)
    except (NoScorecardError, RubricError) as error:
        raise UsageError(f"{args.file}: {str(error).removesuffix('.')}.") from None
    is_valid = not any(result.breaches for result in results)
    if args.json:
        print(json.dumps({"valid": is_valid, "scorecards": [result.model_dump() for result in results]}, indent=2))
    else:
        for result in results:
            _print(result, args.file)
    return DONE if is_valid else GATE_FAILED


def _rubric(name: str | None) -> RubricCore | None:
    if name is None:
        return None
    is_file = name not in RUBRICS and (name.endswith((".yaml", ".yml")) or os.path.isfile(name))  # noqa: PTH113
    return own_rubric(Path(name)) if is_file else named_rubric(name)


def _read(name: str) -> object:
    most = _MOST_MEGABYTES * 1024 * 1024
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(most + 1)
        if len(data) > most:
            raise NoScorecardError(f"this is larger than the limit of {_MOST_MEGABYTES} MB")
        return json.loads(data)
    except OSError as error:
        raise NoScorecardError(error.strerror) from None
    except json.JSONDecodeError as error:
        raise NoScorecardError(f"this is not JSON (line {error.lineno}: {error.msg}), so it is no scorecard") from None
    except UnicodeDecodeError:
        raise NoScorecardError("this is not UTF-8 text. Save it as UTF-8 and try again") from None
    except NoScorecardError:
        raise
    except (RecursionError, ValueError):
        raise NoScorecardError("this JSON is nested too deeply or holds too long a number to be a scorecard") from None


def _print(result: Validation, file: str) -> None:
    count = len(result.breaches)
    outcome = f"{count} breach{'' if count == 1 else 'es'} of" if count else "keeps every rule of"
    carried = ", as the scorecard itself defines it" if result.carries_its_rubric else ""
    lines = [
        f"{result.scorecard or file}: {outcome} {result.rubric} {result.rubric_version}{carried}",
        *(f"{it.dimension or 'scorecard'}: {it.message} [{it.rule}]" for it in result.breaches),
    ]
    print("\n  ".join(one_line(storable(line)) for line in lines))
