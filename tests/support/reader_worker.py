"""Gives files and pastes to the upload page's worker, in any browser."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.readers.hosts import write_folder
from tests.support.firefox import Page as FirefoxPage
from tests.support.needs import PROJECT_DIR

# Text crosses as JSON, so that a driver can't mend a lone surrogate on the way.
_ASK = """([chooser, json]) => new Promise((resolve, reject) => {
  const worker = (window.worker ??= new Worker("/upload/reading/worker.js"));
  const messages = [];
  worker.onerror = (event) => reject(new Error(event.message));
  worker.onmessage = ({ data }) => {
    messages.push(data);
    if (data.type === "done") resolve(JSON.stringify(messages));
  };
  worker.postMessage({ ...JSON.parse(json), files: chooser && [...document.querySelector(chooser).files] });
})"""


class _StrictHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", "default-src 'self'")
        super().end_headers()

    def log_message(self, *args):
        pass


@contextmanager
def worker_in(page, tmp_path_factory):
    """Gives a function that takes {name: content}, a paste or a folder, and returns the worker's messages."""

    def ask(files=None, paste=None, folder=None, is_one_prompt=False):
        request, chooser = {"text": paste, "isOnePrompt": is_one_prompt}, None
        if files:
            folder = write_folder(tmp_path_factory.mktemp("upload"), files)
            page.set_input_files(chooser := "[multiple]", [folder / name for name in files])
        elif folder and isinstance(page, FirefoxPage):
            # Its driver can't choose a folder, so the files come with paths, as from a drop.
            paths = [path for path in folder.rglob("*") if path.is_file()]
            page.set_input_files(chooser := "[multiple]", paths)
            request["paths"] = [path.relative_to(folder.parent).as_posix() for path in paths]
        elif folder:
            page.set_input_files(chooser := "[webkitdirectory]", folder)
        return json.loads(page.evaluate(_ASK, [chooser, json.dumps(request)]))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_StrictHandler, directory=PROJECT_DIR / "static")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/readers/")
            page.evaluate(
                "() => { document.body.innerHTML = '<input type=file multiple><input type=file webkitdirectory>' }"
            )
            yield ask
        finally:
            server.shutdown()


def of_type(messages, message_type):
    return [message for message in messages if message["type"] == message_type]


def conversations_in(messages):
    posted = [conversation for batch in of_type(messages, "conversations") for conversation in batch["conversations"]]
    replaced = {number for message in of_type(messages, "replaced") for number in message["numbers"]}
    return [conversation for number, conversation in enumerate(posted) if number not in replaced]


def ticked_sessions(messages):
    for conversation in conversations_in(messages):
        unticked = {int(index) for index, doubt in conversation["doubts"].items() if not doubt["send"]}
        turns = [turn for index, turn in enumerate(conversation["session"]["turns"]) if index not in unticked]
        if turns:
            yield {**conversation["session"], "turns": turns}
