"""The two tiers hold every test between them, and a quick test can reach nothing but Python."""

import shutil
import subprocess
import sys

import pytest

from tests.support.needs import PROJECT_DIR
from tests.support.processes import Redis, postgresql_server


def collected(*arguments):
    command = [sys.executable, "-m", "pytest", "--collect-only", "--quiet", *arguments]
    listing = subprocess.run(command, cwd=PROJECT_DIR, capture_output=True, text=True, check=True).stdout
    return {line for line in listing.splitlines() if line.startswith("tests/") and "::" in line}


@pytest.mark.only_on("sqlite")
def test_a_quick_test_that_wants_another_program_is_told_to_change_tier(monkeypatch):
    monkeypatch.setenv("CI", "true")  # or a missing program would skip this test
    assert shutil.which("sh") is None
    for start in (Redis, postgresql_server().__enter__):
        with pytest.raises(pytest.fail.Exception, match=r"pytest\.mark\.slow"):
            start()


@pytest.mark.slow
def test_every_test_is_in_a_tier_and_a_named_path_runs_whole():
    quick, rest = collected("--tier=quick"), collected("--tier=rest")
    assert quick | rest == collected("--tier=quick", "tests")
    assert quick & rest == collected("-m", "sampled")
