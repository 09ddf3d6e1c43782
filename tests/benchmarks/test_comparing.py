"""What the comparison with the release rests on. Nothing here is timed."""

import subprocess
import sys

import pytest

from analysis.documents.schemas import Submission
from analysis.engine.session import MAX_TEXT_BYTES, MAX_TURNS, Session
from tests.benchmarks import versions
from tests.benchmarks.bench_release import MOST_DOCUMENT_BYTES, MoreThan, Table, times, under
from tests.benchmarks.measuring import MemoryPeaks, cpu_seconds
from tests.benchmarks.workload import long_document, long_session
from tests.support.needs import PROJECT_DIR

CHILD = """
import time
held = b"x" * 100 * 2**20
while time.process_time() < 0.5:
    pass
print(flush=True)
input()
"""
PARENT = f"""
import subprocess, sys
held = b"x" * 60 * 2**20
subprocess.run([sys.executable, "-c", {CHILD!r}])
print(flush=True)
input()
"""


class Named(str):
    name = property(str)


@pytest.mark.parametrize(
    ("figures", "target", "shown", "is_missed"),
    [
        ([40, 10], times(1 / 3, "a third"), "old 40 s, new 10 s, ×0.25", False),
        ([40, 20], times(1 / 3, "a third"), "×0.50 (target: a third, ×0.33)  MISSED", True),
        ([MoreThan(30), 1], under(2, "s"), "old more than 30 s, new 1 s, less than ×0.03", False),
        ([MoreThan(30), MoreThan(30)], under(60, "s"), "no ratio", True),
    ],
)
def test_a_row_gives_its_ratio_and_says_no_more_than_was_measured(capsys, figures, target, shown, is_missed):
    table = Table([Named("old"), Named("new")])
    table.row("work", "{:.0f} s", figures, target)
    assert shown in capsys.readouterr().out
    assert table.missed == is_missed


@pytest.mark.slow
def test_a_child_that_has_ended_still_counts_in_cpu_and_memory():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        with MemoryPeaks(parent.pid) as peaks:
            parent.stdout.readline()
            parent.stdin.write(b"\n")
            parent.stdout.readline()
        cpu = cpu_seconds(parent.pid)
        parent.stdin.write(b"\n")
    assert cpu > 0.45
    assert 100 < peaks.largest < 160 < peaks.together


@pytest.mark.slow
def test_the_largest_inputs_are_just_within_the_limits_and_hardly_repeat():
    texts = [turn.text for turn in Session.model_validate(long_session(MAX_TURNS, seed=0)).turns]
    assert sum(map(len, texts)) > 0.99 * MAX_TEXT_BYTES
    assert len(set(texts)) == MAX_TURNS
    document = Submission(text=long_document(MOST_DOCUMENT_BYTES, seed=0), rubric="context")
    assert len(document.text) > 0.98 * MOST_DOCUMENT_BYTES


@pytest.mark.slow
def test_the_release_runs_its_own_code_even_from_inside_the_checkout():
    script = "import analysis.engine.session as module; print(module.__file__)"
    try:
        with versions.release() as release:
            command = [sys.executable, "-c", script]
            found = subprocess.check_output(command, env=release.env, cwd=PROJECT_DIR, text=True)
    except versions.NoReleaseError as error:
        pytest.skip(str(error))
    assert found == f"{release.folder}/analysis/engine/session.py\n"


@pytest.mark.slow
def test_a_folder_with_no_history_is_told_so(monkeypatch, tmp_path):
    monkeypatch.setattr(versions, "PROJECT_DIR", tmp_path)
    with pytest.raises(versions.NoReleaseError, match="history"), versions.release():
        pass
