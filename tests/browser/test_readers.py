"""The reader tests again, with every input given to the worker in Chromium and in Firefox as well as to Python."""

import inspect
from contextlib import suppress
from importlib import import_module

import pytest

from analysis.readers import ReadError, read_folder, tool_name
from tests.readers.hosts import PASTE, as_bytes, checked, read_in_python, write_folder
from tests.readers.records import gpt_chat, prompts
from tests.support.needs import PROJECT_DIR
from tests.support.reader_worker import conversations_in, of_type, ticked_sessions, worker_in

FIXTURE_TYPE = type(pytest.fixture(lambda: None))


def reading_tests_of(holder):
    """The tests of a module or class that use `read` or `read_files`, with what they need, as a class's members."""
    members = vars(holder)
    fixtures = {name: member for name, member in members.items() if isinstance(member, FIXTURE_TYPE)}

    def reads(function):
        names = inspect.signature(function).parameters
        return any(name in ("read", "read_files") or (name in fixtures and reads(fixtures[name])) for name in names)

    tests = {name: member for name, member in members.items() if name.startswith("test_") and reads(member)}
    classes = {name: member for name, member in members.items() if name.startswith("Test") and reading_tests_of(member)}
    if not (tests or classes):
        return {}
    functions = {name: staticmethod(function) for name, function in (fixtures | tests).items()}
    return {**functions, **classes, "pytestmark": members.get("pytestmark", [])}


# A class for each module, so that tests of the same name don't hide each other.
for path in sorted((PROJECT_DIR / "tests" / "readers").rglob("test_*.py")):
    parts = path.relative_to(PROJECT_DIR).with_suffix("").parts
    with suppress(pytest.skip.Exception):
        if found := reading_tests_of(import_module(".".join(parts))):
            class_name = f"Test_{'_'.join(parts[2:]).removeprefix('test_')}"
            globals()[class_name] = type(class_name, (), found)


@pytest.fixture(scope="module")
def ask_worker(page_in_each_browser, tmp_path_factory):
    with worker_in(page_in_each_browser, tmp_path_factory) as ask:
        yield ask


@pytest.fixture
def read(ask_worker):
    def read_in_both(content, name="transcript.json", *, is_one_prompt=False):
        given = {"paste": content} if name is PASTE else {"files": {name.split("/")[-1]: content}}
        messages = ask_worker(**given, is_one_prompt=is_one_prompt)
        if name is not PASTE and name.endswith(".zst") and not conversations_in(messages):
            assert "rubric import" in of_type(messages, "error")[0]["message"]
            return read_in_python(content, name, is_one_prompt=is_one_prompt)
        return same_in_python(messages, lambda: read_in_python(content, name, is_one_prompt=is_one_prompt))

    return read_in_both


@pytest.fixture
def read_files(ask_worker, tmp_path):
    def read_in_both(files):
        messages = ask_worker(folder=write_folder(tmp_path, files))
        return same_in_python(messages, lambda: checked(read_folder(tmp_path)))

    return read_in_both


def same_in_python(messages, read):
    errors = [message["message"] for message in of_type(messages, "error")]
    try:
        reading = read()
    except ReadError as error:
        assert_same_refusal(messages, errors, str(error))
        raise
    assert (list(ticked_sessions(messages)), errors) == (reading.sessions, [])
    # The preview shows doubts beside their turns; only the command line needs them as notices.
    notices = [notice for notice in reading.notices if not notice.startswith(("Held back", "Kept "))]
    assert [message["message"] for message in of_type(messages, "notice")] == notices
    assert all(each["tool"] == tool_name(each["session"]["source"]) for each in conversations_in(messages))
    return reading


def assert_same_refusal(messages, errors, refusal):
    assert list(ticked_sessions(messages)) == []
    assert errors == ([] if "Held back" in refusal else [refusal])


def test_one_bad_file_does_not_stop_the_others(ask_worker):
    messages = ask_worker({"empty.json": "", "good.json": [gpt_chat("One"), gpt_chat()]})
    assert of_type(messages, "error") == [{"type": "error", "file": "empty.json", "message": "It is empty."}]
    assert [notice["file"] for notice in of_type(messages, "notice")] == ["good.json"]
    assert [conversation["tool"] for conversation in conversations_in(messages)] == ["ChatGPT"]


def test_a_large_export_comes_in_batches_with_progress(ask_worker):
    export = as_bytes([gpt_chat(f"Prompt {number}") for number in range(450)])
    messages = ask_worker({"conversations.json": export})
    assert [len(batch["conversations"]) for batch in of_type(messages, "conversations")] == [200, 200, 50]
    assert messages[-2:] == [{"type": "progress", "done": len(export), "total": len(export)}, {"type": "done"}]


def test_held_back_text_reaches_the_preview_unticked(ask_worker):
    [conversation] = conversations_in(ask_worker(paste="User: Hi\nAssistant: Say:\nUser: Example"))
    assert [turn["text"] for turn in conversation["session"]["turns"]] == ["Hi", "Example"]
    assert {index: doubt["send"] for index, doubt in conversation["doubts"].items()} == {"1": False}


def test_a_fuller_copy_in_another_file_replaces_one_that_was_posted(ask_worker):
    early, later = gpt_chat("One", id="a"), gpt_chat("One", "Two", id="a")
    messages = ask_worker({"a.json": [gpt_chat("Other"), early], "b.json": [later], "c.json": [early]})
    assert [len(session["turns"]) for session in ticked_sessions(messages)] == [1, 2]
    assert [notice["message"][:20] for notice in of_type(messages, "notice")] == ["Skipped 2 duplicates"]


@pytest.mark.parametrize("name", [PASTE, "chat.txt"])
def test_the_worker_takes_text_for_one_prompt_when_told_to(read, name):
    text = "Fix this dialogue.\nUser: Hi\nAssistant: Hello"
    assert prompts(read(text, name, is_one_prompt=True)) == [[text]]
