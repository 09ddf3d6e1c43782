import json
import shutil

import pytest

from analysis.engine.judges import _builtin_data
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.configured import configured_judge
from analysis.engine.model import _saved
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from analysis.evaluation.figures import Estimate, Measure, Section
from analysis.evaluation.manual import with_figures
from analysis.evaluation.published import Published, Target, load_published
from rubric_site.cli import figures
from tests.support.graded import suite_sessions, write_graded, write_lines


@pytest.fixture
def manual(monkeypatch, tmp_path, add_version):
    """Copies of all that `rubric figures` writes, and a smaller run."""
    monkeypatch.setattr("analysis.evaluation.evaluate._MOST_GAMED", 2)
    monkeypatch.setattr("analysis.evaluation.out_of_fold.FOLDS", 2)
    monkeypatch.setattr(_builtin_data, "DATA_DIR", shutil.copytree(_builtin_data.DATA_DIR, tmp_path / "data"))
    monkeypatch.setattr(figures, "MANUAL_PAGE", shutil.copy(figures.MANUAL_PAGE, tmp_path / "evaluation.md"))
    return figures.MANUAL_PAGE


def test_the_manual_shows_the_shipped_figures():
    page = figures.MANUAL_PAGE.read_text(encoding="utf-8")
    assert with_figures(page, load_published(load_rubric())) == page, "run `rubric figures`"


def test_the_shipped_figures_and_percentiles_are_the_current_revisions():
    assert load_published(load_rubric()).figures.judge_revision == BuiltinJudge.facts.revision, "run `rubric figures`"
    assert score_session(suite_sessions(1, 0)[0], BuiltinJudge()).percentile is not None, "run `rubric figures`"


@pytest.mark.slow
@pytest.mark.only_on("sqlite")
def test_one_command_refreshes_the_table_the_page_and_the_manual(
    command, manual, add_version, revise_builtin, tmp_path, visitor
):
    old, sessions = load_rubric(), suite_sessions(64, 12)
    sessions = [it.model_copy(update={"turns": [it.turns[0], *it.turns]}) for it in sessions]  # a resend to criticise
    old_figures = load_published(old)
    add_version("9.0.0")
    revise_builtin(7)
    folder = write_graded(tmp_path / "graded", sessions)
    # A refitted judge criticises only where the labels bear it out.
    retry = {"move": "retry", "back_to": 1, "faults": ["iteration"]}
    labels = [{"move": "task", "faults": ["context", "specificity"]}, *[retry] * 20]
    write_lines(
        folder / "turns.jsonl", [{"id": f"s{n}", "turns": labels[: len(it.turns)]} for n, it in enumerate(sessions)]
    )
    assert command("eval", "--data", folder, "--criticisms", tmp_path / "criticisms.json")[0] == 0
    criticised = json.loads((tmp_path / "criticisms.json").read_text(encoding="utf-8"))["sessions"]
    answers = [{"id": it["id"], "verdict": "wrong"} for session in criticised for it in session["criticisms"]]
    write_lines(_builtin_data.DATA_DIR / "revisions/7/readings.jsonl", answers)
    status, printed, complaints = command("figures", folder)
    assert (status, "Not every criticism" in complaints) == (0, False)
    assert "MISSED Criticisms read as wrong, chat: 100% (cross-validated: 100%), for a target of under 10%" in printed

    published = load_published(load_rubric())
    for target in published.notes.targets:
        section = getattr(published.figures, target.part)[target.section]
        assert target.measure in (None, *section.measures), target.label
        assert {target.column, target.beside} <= {None, *section.columns}, target.label
    assert score_session(sessions[0], BuiltinJudge()).reference_group.sessions == 64
    for text in (manual.read_text(encoding="utf-8"), visitor.get("/methodology/").text):
        for words in ("(revision 7) on rubric 9.0.0", "Chat, held out", "Chat, cross-validated", "WildChat-1M"):
            assert words in text
        in_order = ("Criticisms that the labels bear out", "0 not read", "A criticism is", "The shipped suite")
        assert sorted(in_order, key=text.index) == list(in_order)
    assert manual.read_text(encoding="utf-8").count("## Running it") == 1
    assert load_published(old) == old_figures


def test_a_released_revisions_percentiles_do_not_change(command, manual, tmp_path):
    table = _builtin_data.measured_files("percentiles.yaml")[BuiltinJudge.facts.revision]
    before = table.read_bytes(), manual.read_bytes()
    status, _, complaints = command("figures", write_graded(tmp_path / "graded", suite_sessions(20, 0)))
    assert (status, (table.read_bytes(), manual.read_bytes())) == (2, before)
    assert "takes a new revision" in complaints


def test_the_first_revisions_page_shows_what_was_published(visitor):
    published, page = load_published(load_rubric(version="0.1.0")), visitor.get("/methodology/0.1.0/").text
    assert len(published.standings) == 17
    assert all(f"<summary>{section.title}</summary>" in page for section in published.figures.data.values())
    assert "22 public GitHub repositories" in page
    assert "Is what a report says true?" not in page


def test_a_maintainers_saved_judge_is_left_out_of_the_figures(command, manual, tmp_path, model_server, monkeypatch):
    monkeypatch.delenv("RUBRIC_MODEL")
    _saved.save(_saved.SavedModel(provider="other", address=model_server.base_url, model="theirs"))
    assert configured_judge().model == "theirs"
    complaints = command("figures", write_graded(tmp_path / "graded", suite_sessions(20, 0)))[2]
    assert f"percentiles of revision {BuiltinJudge.facts.revision} would change" in complaints
    assert model_server.requests == []


def test_a_models_figures_are_never_shipped(command, manual, tmp_path, model_server):
    assert (command("figures", tmp_path)[0], model_server.requests) == (2, [])


@pytest.mark.parametrize(
    ("target", "standing"),
    [
        ({"measure": "a", "least": 0.5}, ("0.50 or more", "0.50", True)),
        ({"least": 0.5}, ("0.50 or more", "0.40 (b)", False)),
        ({"measure": "a", "least": 0.501}, ("0.50 or more", "0.50 when rounded", False)),
        ({"measure": "a", "most_of": "ctxray"}, ("0.20 or less", "0.50", False)),
        ({"measure": "a", "under": 0.5}, ("under 0.50", "0.50", False)),
        ({"measure": "a", "under": 0.501}, ("under 0.50", "0.50 when rounded", True)),
        ({"measure": "a", "column": "ctxray", "least": 0.3}, ("0.30 or more", "0.20", False)),
        ({"most": 0.45}, ("0.45 or less", "0.50 (a)", False)),
        ({"measure": "b", "least": 0.3, "most": 0.45}, ("0.30 to 0.45", "0.40", True)),
    ],
)
def test_a_target_is_held_against_the_worst_figure_that_it_covers(target, standing):
    shipped = load_published(load_rubric(version="0.1.0"))
    measures = {
        key: Measure(
            label=key, unit="coefficient", n=9, figures={"judge": Estimate(value=value), "ctxray": Estimate(value=0.2)}
        )
        for key, value in (("a", 0.5), ("b", 0.4))
    }
    (found,) = Published(
        shipped.figures.model_copy(update={"suite": {"s": Section(title="", note="", measures=measures)}}),
        shipped.notes.model_copy(update={"targets": [Target(label="", part="suite", section="s", **target)]}),
    ).standings
    assert (found.wanted, found.measured, found.is_met) == standing
