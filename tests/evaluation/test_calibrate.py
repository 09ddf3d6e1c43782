import json

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.configured import configured_judge
from analysis.engine.percentiles import Scores, local_folder
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from tests.support.graded import suite_sessions, write_graded, write_lines
from tests.support.sessions import make_session

ASK = "Name three rivers in Peru."


@pytest.fixture
def folder(tmp_path):
    """Twenty chats in two formats and three agent sessions, among files that are no transcripts."""
    folder = tmp_path / "exports"
    write_lines(folder / "2026/mine.jsonl", [it.model_dump(mode="json") for it in suite_sessions(19, 3)])
    for name in ("chat.txt", "chat (1).txt"):
        (folder / name).write_text(f"You said:\n{ASK}\nChatGPT said:\nUcayali.\nYou said:\nSort by length.\n")
    (folder / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    (folder / ".DS_Store").write_bytes(b"\0\0")
    return folder


def test_a_percentile_counts_ties_as_half_and_never_claims_an_extreme():
    scores = Scores(source="a sample", counts={30: 2, 50: 4, 70: 4})
    assert [scores.percentile(score) for score in (0, 30, 40, 50, 100)] == [1, 10, 20, 40, 99]


def test_the_shipped_table_places_each_kind_among_its_own():
    chat, agent = (score_session(make_session(ASK, kind=kind), BuiltinJudge()) for kind in ("chat", "agent"))
    assert "chat sessions from WildChat" in chat.reference_group.description
    assert "agent sessions from public GitHub" in agent.reference_group.description
    assert chat.reference_group.version == chat.rubric_version
    assert 1 <= chat.percentile <= 99


def test_a_folder_of_transcripts_becomes_the_table_for_new_reports(command, folder):
    status, printed, complaints = command("calibrate", folder, "--name", "our team")
    assert status == 0
    assert "20 chat sessions from our team" in printed
    assert "Nothing changes for agent sessions: there are 3" in printed
    assert ("photo.png" in complaints, ".DS_Store" in complaints) == (True, False)
    assert "among 20 chat sessions from our team" in command("score", folder / "chat.txt")[1]
    assert "GitHub" in score_session(make_session(ASK, kind="agent"), BuiltinJudge()).reference_group.source
    assert "Peru" not in next(local_folder().iterdir()).read_text()


def test_each_run_is_a_new_dated_edition_and_the_newest_is_used(command, folder):
    first, second = (json.loads(command("calibrate", folder, "--json", "--name", name)[1]) for name in "ab")
    assert second["version"] == f"{load_rubric().version}+{second['table']['date']}.2" != first["version"]
    assert len(list(local_folder().iterdir())) == 2
    group = score_session(make_session(ASK), BuiltinJudge()).reference_group
    assert (group.source, group.version) == ("b", second["version"])


def test_a_table_belongs_to_one_model(command, folder, model_server, monkeypatch):
    session = make_session(ASK, "Sort by length.")
    assert score_session(session, configured_judge()).percentile is None
    assert command("calibrate", folder)[0] == 0
    assert score_session(session, configured_judge()).reference_group.source == "a local sample"
    assert score_session(session, BuiltinJudge()).reference_group.source != "a local sample"
    monkeypatch.setenv("RUBRIC_MODEL", "another-model")
    assert score_session(session, configured_judge()).percentile is None


def test_a_table_belongs_to_one_rubric_version(command, folder, add_version):
    command("calibrate", folder)
    add_version("9.0.0")
    assert score_session(make_session(ASK), BuiltinJudge()).percentile is None


def test_a_damaged_table_costs_nobody_a_report(command, folder):
    command("calibrate", folder)
    next(local_folder().iterdir()).write_text("kinds: [")
    assert "WildChat" in score_session(make_session(ASK), BuiltinJudge()).reference_group.source


def test_graded_sessions_give_each_dimensions_bias(command, tmp_path):
    sessions = [
        it for it in suite_sessions(60, 0) if score_session(it, BuiltinJudge()).dimensions[0].value >= 10
    ]  # so that no grade falls below zero
    graded = write_graded(tmp_path / "graded", sessions, lambda key, value: value - 10 * (key == "specificity"))
    found = json.loads(command("calibrate", graded, "--json")[1])
    bias = {key: it["figures"]["judge"]["value"] for key, it in found["graded"]["bias"]["measures"].items()}
    assert bias == {dimension.key: 10 * (dimension.key == "specificity") for dimension in load_rubric().dimensions}
    assert sum(found["table"]["kinds"]["chat"]["counts"].values()) == len(sessions)
    # A generous judge needs a steeper curve.
    assert found["graded"]["curve"]["measures"]["exponent"]["figures"]["judge"]["value"] > 1.17


def test_a_judge_that_matches_the_grades_keeps_the_shipped_exponent(command, tmp_path):
    printed = command("calibrate", write_graded(tmp_path / "graded", suite_sessions(20, 0)))[1]
    assert "Best-fitting exponent 20 1.15" in " ".join(printed.split())


def test_a_limit_caps_the_calls(command, tmp_path, model_server):
    write_lines(tmp_path / "many/all.jsonl", [it.model_dump(mode="json") for it in suite_sessions(40, 0)])
    assert (command("calibrate", tmp_path / "many", "--limit", 21)[0], len(model_server.requests)) == (0, 21)


def test_what_cannot_work_is_refused_before_any_call(command, folder, model_server):
    for arguments, cause in [
        ([folder / "missing"], "There is no folder"),
        ([folder / "chat.txt"], "is not a folder"),
        ([folder / "2026"], "only 19 chat and 3 agent sessions were found"),
        ([folder, "--limit", 5], "are within the limit"),
        ([folder, "--output", folder / "chat.txt"], "already exists"),
        ([folder, "--output", folder / "missing/table.yaml"], "Can't write in"),
        ([folder, "--output", load_rubric().folder / "table.yaml"], "never changes"),
    ]:
        status, printed, complaints = command("calibrate", *arguments)
        assert (status, printed, model_server.requests) == (2, "", [])
        assert cause in complaints.splitlines()[-1]
