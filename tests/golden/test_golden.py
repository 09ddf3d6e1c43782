"""A judge's results change only with its revision."""

import shutil
from dataclasses import replace

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import Rubric
from tests.golden import results as golden

STORE = "python -m tests.golden.results"


def check(judge):
    results = list(golden.RESULTS[judge]())
    path = golden.golden_file(judge, results)
    assert path.exists(), f"This revision has no golden file. Run `{STORE}`."
    changed = golden.changed_sessions(path, results)
    assert not changed, f"{len(changed)} results changed. If meant, raise the judge's revision and run `{STORE}`."


@pytest.mark.parametrize("judge", golden.RESULTS)
def test_results_are_those_of_the_stated_revision(judge):
    check(judge)


def test_changed_results_pass_only_under_a_new_revision(monkeypatch, tmp_path):
    monkeypatch.setattr(golden, "FOLDER", shutil.copytree(golden.FOLDER, tmp_path / "golden"))
    monkeypatch.setattr(Rubric, "curve", lambda rubric, raw: round(raw))
    assert "already stored" in golden.store("builtin")
    with pytest.raises(AssertionError, match="raise the judge's revision"):
        check("builtin")

    monkeypatch.setattr(BuiltinJudge, "facts", replace(BuiltinJudge.facts, revision=BuiltinJudge.facts.revision + 1))
    with pytest.raises(AssertionError, match="no golden file"):
        check("builtin")
    golden.store("builtin")
    check("builtin")
    assert len(list(golden.FOLDER.glob("builtin-*"))) == 1
