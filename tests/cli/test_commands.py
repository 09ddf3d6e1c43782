import json
import socket
import subprocess

import pytest

from analysis.engine.session import MAX_TEXT_BYTES, MAX_TURNS
from tests.support.model_server import Reply
from tests.support.processes import BIN, user_environment
from tests.support.sessions import session_json

CHAT = "You said:\nName three rivers in Peru.\nChatGPT said:\nUcayali, Marañón, Huallaga.\nYou said:\nSort by length.\n"


@pytest.fixture
def rubric(tmp_path):
    (tmp_path / "chat.txt").write_text(CHAT)

    def run(*arguments, stdin=b"", **settings):
        env = user_environment(tmp_path / "data", **settings)
        done = subprocess.run([BIN / "rubric", *arguments], input=stdin, capture_output=True, cwd=tmp_path, env=env)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def lines_of(*sessions):
    return "\n".join(map(json.dumps, sessions)).encode()


def test_parse_prints_the_persons_turns_and_reads_its_own_output(rubric):
    status, printed, _ = rubric("parse", "chat.txt")
    (session,) = json.loads(printed)["sessions"]
    assert (status, [turn["text"] for turn in session["turns"]]) == (
        0,
        ["Name three rivers in Peru.", "Sort by length."],
    )
    assert "Ucayali" not in printed
    assert rubric("parse", "-", stdin=printed.encode())[1] == printed


def test_parse_reads_a_folder_and_counts_what_is_no_transcript(rubric, tmp_path):
    (tmp_path / "README.md").write_text("Notes on rivers.")
    assert rubric("parse", ".") == (0, rubric("parse", "chat.txt")[1], "rubric: .: Skipped 1 other file.\n")


def test_parse_prints_valid_json_for_any_text_in_any_locale(rubric):
    text = "河 \0 \\ \ud83d end"
    printed = rubric("parse", "-", stdin=lines_of(session_json(text)), PYTHONIOENCODING="ascii")[1]
    assert json.loads(printed)["sessions"][0]["turns"][0]["text"] == text


def test_score_prints_a_readable_report_and_needs_no_database(rubric, tmp_path):
    (report,) = json.loads(rubric("score", "chat.txt", "--json")[1])["reports"]
    status, printed, complaints = rubric("score", "chat.txt")
    assert (status, complaints) == (0, "")
    advice = report["next_step"]["advice"][:40]
    for words in (f"Score {report['score']}/100", advice, "Verification", "“Name three rivers in Peru"):
        assert words in printed
    assert not (tmp_path / "data").exists()


def test_a_prompt_cannot_drive_the_terminal(rubric):
    printed = rubric("score", "-", stdin=lines_of(session_json("Explain [/bold] and \x1b[2J to me")))[1]
    assert "[/bold]" in printed
    assert "\x1b" not in printed


def test_a_session_that_cannot_be_scored_keeps_its_place(rubric):
    sessions = lines_of(session_json("Rivers"), session_json(*["a"] * (MAX_TURNS + 1)), session_json("Lakes"))
    status, printed, _ = rubric("score", "-", "--json", stdin=sessions)
    first, refused, third = json.loads(printed)["reports"]
    assert (status, list(refused)) == (0, ["error"])
    assert "5,000" in refused["error"]
    assert [report["dimensions"][0]["evidence_refs"][0]["quote"] for report in (first, third)] == ["Rivers", "Lakes"]


def test_one_bad_file_does_not_sink_the_rest(rubric):
    status, printed, complaints = rubric("score", "absent.json", "chat.txt", "--json")
    assert (status, ["error" in each for each in json.loads(printed)["reports"]]) == (2, [True, False])
    assert "absent.json" in complaints


def test_score_waits_out_a_rate_limit_and_uses_the_model(rubric, model_server):
    model_server.script(Reply.error(429, headers={"Retry-After": "1"}))
    (report,) = json.loads(rubric("score", "chat.txt", "--json", **model_server.env)[1])["reports"]
    assert (report["judge"], report["model"], len(model_server.requests)) == ("llm", "test-model", 2)


def test_a_failing_model_is_never_replaced_by_the_built_in_judge(rubric, model_server):
    model_server.default = Reply.error(401)
    status, printed, _ = rubric("score", "chat.txt", "--json", **model_server.env)
    assert status == 2
    assert "OPENAI_API_KEY" in json.loads(printed)["reports"][0]["error"]


def test_redact_changes_only_the_secrets(rubric):
    assert rubric("redact", stdin="é me@example.com\r\n v1.2.3".encode()) == (0, "é [EMAIL]\r\n v1.2.3", "")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ([], b"", "COMMAND"),
        (["grade"], b"", "invalid choice"),
        (["score"], b"", "FILE"),
        (["serve", "--port", "99999"], b"", "--port"),
        (["parse", "absent.json"], b"", "absent.json"),
        (["parse", "-"], b"", "empty"),
        (["score", "-", "--json"], CHAT.encode("utf-16"), "UTF-8"),
        (["redact"], b"caf\xe9", "UTF-8"),
        pytest.param(["redact"], b"a" * (MAX_TEXT_BYTES + 1), "10 MB", id="huge"),
    ],
)
def test_bad_input_gets_one_plain_line(rubric, arguments, stdin, cause):
    status, printed, complaints = rubric(*arguments, stdin=stdin)
    assert (status, printed, complaints.count("\n")) == (2, "", 1)
    assert cause in complaints


@pytest.mark.parametrize("setting", ["RUBRIC_WORKER_THREADS", "DATABASE_URL", "RUBRIC_URL"])
def test_serve_names_a_bad_setting(rubric, setting):
    status, _, complaints = rubric("serve", "--no-browser", **{setting: "wrong"})
    assert (status, complaints.count("\n")) == (2, 1)
    assert setting in complaints


@pytest.mark.slow
def test_serve_says_when_its_port_is_taken(rubric):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, complaints = rubric("serve", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert (status, complaints.count("\n")) == (2, 1)
    assert "--port" in complaints
