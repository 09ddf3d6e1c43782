import re

import pytest

from analysis.engine.documents.grading import Grader
from analysis.engine.documents.rubric import load_document_rubric
from analysis.engine.model.settings import model_settings
from analysis.engine.rubric_file import RubricError
from tests.support.documents import judged
from tests.support.needs import PROJECT_DIR

RUNBOOK = r"""name: runbook
least_mean: 3
dimensions:
  - key: commands
    weight: 1.5
    pattern: '^\$ '
    thresholds: [0, 1, 2, 3, 4]
  - key: loose_ends
    weight: 0.5
    pattern: TODO
    thresholds: {0: 5, 1: 3, 3: 1}
  - key: copy
    weight: 2
    question: Is the wording plain?
"""
TEXT = "Restart it.\n$ stop\n$ start\n$ check\nTODO TODO TODO\n"


@pytest.fixture
def load(tmp_path):
    def load(source):
        (tmp_path / "own.yaml").write_text(source)
        return load_document_rubric(tmp_path / "own.yaml")

    return load


def test_weights_and_falling_thresholds_with_no_model(load):
    report = Grader(load(RUNBOOK)).check(TEXT)
    assert report.scores == {"commands": 4, "loose_ends": 1, "copy": None}
    assert (report.total, report.needs_revision) == (3.25, False)
    assert report.suggestions == ("Improve loose ends: the count is 3.",)


def test_a_model_judges_only_the_judged_dimensions(load, model_server):
    model_server.script(judged(3))
    report = Grader(load(RUNBOOK), model_settings()).check(TEXT)
    assert (report.scores["copy"], report.total) == (3, 3.13)
    assert "loose_ends" not in model_server.sent_text


def test_a_counter_function_by_name_or_in_place():
    def questions(text):
        return text.count("?")

    def rubric(counter):
        return {"name": "faq", "dimensions": [{"key": "asks", "counter": counter, "thresholds": {1: 2, 2: 5}}]}

    for loaded in (load_document_rubric(rubric(questions)), load_document_rubric(rubric("q"), {"q": questions})):
        assert [Grader(loaded).check("?" * count).total for count in range(3)] == [1, 2, 5]
    with pytest.raises(RubricError, match="must return a finite number"):
        Grader(load_document_rubric(rubric(str.split))).check("?")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("weight: 0.5", "wieght: 0.5", "line 9: dimensions.1.wieght: there is no such key"),
        ("weight: 0.5", "weight: 0", "line 9: dimensions.1.weight: "),
        ("weight: 0.5", "weight: 0.5\n    weight: 1", "line 10: weight: it is given twice"),
        ("pattern: TODO", "pattern: (TODO", "line 10: dimensions.1.pattern: this is not a regular expression"),
        ("pattern: TODO", "pattern: x*", "line 10: dimensions.1.pattern: it matches empty text"),
        ("pattern: TODO", r'pattern: "\d"', "line 10: this is not valid YAML .* single quotes"),
        ("pattern: TODO", "counter: todos", "line 10: dimensions.1.counter: there is no such counter"),
        ("pattern: TODO", "pattern: TODO\n    counter: lines", "line 8: dimensions.1: give either"),
        ("pattern: TODO", "pattren: TODO", "line 10: dimensions.1.pattren: there is no such key"),
        ("pattern: TODO", "pattern: !!python/name:os.getcwd", "line 10: this is not valid YAML"),
        ("[0, 1, 2, 3, 4]", "[0, 1, 2]", "line 7: dimensions.0.thresholds: list five minimums"),
        ("[0, 1, 2, 3, 4]", "[0, 2, 1, 3, 4]", "line 7: dimensions.0.thresholds: the minimums must ascend"),
        ("3: 1}", "3: 9}", "line 11: dimensions.1.thresholds.3: "),
        ("    thresholds: [0, 1, 2, 3, 4]\n", "", "line 4: dimensions.0.thresholds: this key is missing"),
        ("    question: Is the wording plain?\n", "", "line 12: dimensions.2: give a pattern or a counter"),
        ("key: copy", "key: commands", "line 3: dimensions: two have the key commands"),
        ("  - key: copy", "\t- key: copy", "line 12: this is not valid YAML"),
        ("name: runbook\n", "", "name: this key is missing"),
        ("least_mean: 3", "least_mean: 30", "line 2: least_mean: "),
        ("least_mean: 3", "rules: {low_confidence_cap: mixed}", "line 2: rules: low_confidence_cap must be one of"),
        (RUNBOOK, "", "line 1: the file is empty"),
        (RUNBOOK, "- a list", "line 1: expected keys and values"),
    ],
)
def test_a_faulty_file_names_its_line_and_key(load, old, new, fault):
    with pytest.raises(RubricError, match=fault):
        load(RUNBOOK.replace(old, new))


def test_the_examples_in_the_manual_work(tmp_path, monkeypatch, capsys):
    blocks = re.findall(r"```(\w+)\n(.*?)```", (PROJECT_DIR / "docs/documents.md").read_text(), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runbook.yaml").write_text(next(text for _, text in blocks if text.startswith("name: runbook")))
    assert Grader(load_document_rubric("runbook.yaml")).check(TEXT).counts == {"commands": 3, "loose_ends": 3}
    exec(next(text for language, text in blocks if language == "python"), {})
    assert capsys.readouterr().out == "3.0 True\n"
