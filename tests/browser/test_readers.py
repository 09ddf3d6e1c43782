"""The reader tests again, with every input given to the worker in Chromium as well as to Python."""

import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from analysis.readers import ReadError, read_folder, tool_name
from tests.readers.hosts import PASTE, as_bytes, checked, read_in_python, write_folder
from tests.readers.records import gpt_chat
from tests.readers.test_agent_logs import *  # noqa: F403
from tests.readers.test_bad_input import *  # noqa: F403
from tests.readers.test_chat_apps import *  # noqa: F403
from tests.readers.test_chat_exports import *  # noqa: F403
from tests.readers.test_editor_logs import *  # noqa: F403
from tests.readers.test_folders import *  # noqa: F403
from tests.readers.test_gemini import *  # noqa: F403
from tests.readers.test_pasted_text import *  # noqa: F403
from tests.readers.test_samples import *  # noqa: F403
from tests.readers.test_terminal_logs import *  # noqa: F403
from tests.readers.test_zips import *  # noqa: F403
from tests.support.needs import PROJECT_DIR

# Text crosses as JSON, so that Playwright can't mend a lone surrogate on the way.
ASK_WORKER = """([input, paste]) => new Promise((resolve, reject) => {
  const worker = (window.worker ??= new Worker("/upload/reading/worker.js"));
  const messages = [];
  worker.onerror = (event) => reject(new Error(event.message));
  worker.onmessage = ({ data }) => {
    messages.push(data);
    if (data.type === "done") resolve(JSON.stringify(messages));
  };
  worker.postMessage(paste ? { text: JSON.parse(paste) } : { files: [...document.querySelector(input).files] });
})"""


class StrictHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", "default-src 'self'")
        super().end_headers()

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def ask_worker(browser, tmp_path_factory):
    handler = functools.partial(StrictHandler, directory=PROJECT_DIR / "static")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/readers/")
        page.evaluate(
            "() => { document.body.innerHTML = '<input type=file multiple><input type=file webkitdirectory>' }"
        )

        def ask(files=None, paste=None, folder=None):
            chooser = "[webkitdirectory]" if folder else "[multiple]"
            if folder:
                page.set_input_files(chooser, folder)
            elif files:
                folder = write_folder(tmp_path_factory.mktemp("upload"), files)
                page.set_input_files(chooser, [folder / name for name in files])
            return json.loads(page.evaluate(ASK_WORKER, [chooser, None if folder else json.dumps(paste)]))

        yield ask
        server.shutdown()


def of_type(messages, message_type):
    return [message for message in messages if message["type"] == message_type]


def conversations_in(messages):
    return [conversation for batch in of_type(messages, "conversations") for conversation in batch["conversations"]]


def ticked_sessions(messages):
    for conversation in conversations_in(messages):
        unticked = {int(index) for index, doubt in conversation["doubts"].items() if not doubt["send"]}
        turns = [turn for index, turn in enumerate(conversation["session"]["turns"]) if index not in unticked]
        if turns:
            yield {**conversation["session"], "turns": turns}


@pytest.fixture
def read(ask_worker):
    def read_in_both(content, name="transcript.json"):
        messages = ask_worker(paste=content) if name is PASTE else ask_worker({name.split("/")[-1]: content})
        return same_in_python(messages, lambda: read_in_python(content, name))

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
