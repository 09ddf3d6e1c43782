"""Inputs in the shape of faults that other redactors' users reported."""

import json

import pytest

from analysis.engine.redaction import redact
from tests.support.needs import shared_data

FOLDER = shared_data("cases")
CASES = [case for case in json.loads((FOLDER / "cases.json").read_text(encoding="utf-8")) if case["kind"] == "redact"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_the_secrets_go_and_the_rest_stays(case):
    redacted = redact((FOLDER / case["file"]).read_text(encoding="utf-8"))
    assert [secret for secret in case["hidden"] if secret in redacted] == []
    assert [words for words in case["kept"] if words not in redacted] == []
