"""Inputs in the shape of real faults, kept beside the checkout."""

import json
import subprocess
from contextlib import suppress

import pytest

from analysis.readers import ReadError
from tests.support.needs import shared_data
from tests.support.processes import BIN, user_environment

FOLDER = shared_data("cases")
CASES = [case for case in json.loads((FOLDER / "cases.json").read_bytes()) if case["kind"] == "parse"]

pytestmark = pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])


def turns_of(sessions):
    return [[turn["text"] for turn in session["turns"]] for session in sessions]


def test_the_readers_give_its_turns(read, case):
    sessions = []
    with suppress(ReadError):
        sessions = read((FOLDER / case["file"]).read_bytes(), case["file"]).sessions
    assert turns_of(sessions) == case["turns"]
    assert case["canary"] not in json.dumps(sessions)


def test_parse_prints_its_turns(case, tmp_path):
    command = [BIN / "rubric", "parse", FOLDER / case["file"]]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=user_environment(tmp_path))
    assert done.returncode == (0 if case["turns"] else 2), done.stderr
    assert turns_of(json.loads(done.stdout)["sessions"] if done.stdout else []) == case["turns"]
    assert case["canary"] not in done.stdout + done.stderr
