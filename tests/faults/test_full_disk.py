"""A small filesystem is really filled. That takes the right to mount one, so these skip without it."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.support.imports import chat
from tests.support.model_server import Reply
from tests.support.processes import BIN, Site, free_port, postgresql, user_environment, wait_for
from tests.support.sessions import session_json

ONE_LINE = "rubric: The disk is full. Make room, then run this again.\n"
LARGE = session_json("Name three rivers in Peru. " * 30_000)


@pytest.fixture
def disk():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are closed to PostgreSQL's user
        mount = ["mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", folder]
        if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("can't mount a tmpfs")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk, *, but=0):
    ballast = disk / "ballast"
    with ballast.open("wb", buffering=0) as file:
        with suppress(OSError):
            while file.write(bytes(2**20)):
                pass
        file.truncate(file.tell() - but)
    yield
    ballast.unlink()


def outcome(call, *arguments):
    try:
        return 200, call(*arguments)
    except HTTPError as error:
        with error:
            return error.code, json.load(error)


def readiness(site):
    return outcome(lambda: json.load(urlopen(f"{site.url}/readyz")))


def is_named_and_then_mends(site, disk, session):
    token = site.manage("create_token", "ana@example.com")
    assert readiness(site) == (200, {"status": "ok"})
    with filled(disk):
        assert readiness(site) == (503, {"status": "disk full"})
        answers = (outcome(site.api, token, "/sessions", session) for _ in range(50))
        status, body = next(answer for answer in answers if answer[0] != 200)
        assert (status, "disk is full" in body["detail"]) == (503, True)
        assert "The disk is full. A request" in site.output
    assert readiness(site) == (200, {"status": "ok"})
    assert site.finished(token, site.api(token, "/sessions", chat("Lima"))["id"])["status"] == "done"


def test_under_sqlite(disk):
    with Site(disk) as site:
        is_named_and_then_mends(site, disk, session_json(os.urandom(100_000).hex()))


def test_under_postgresql(disk, tmp_path, monkeypatch):
    with ExitStack() as stack:
        with monkeypatch.context() as patch:
            patch.setattr(tempfile, "tempdir", str(disk))
            patch.setattr(tempfile, "TemporaryFile", partial(tempfile.TemporaryFile, dir=tmp_path))  # for its log
            url = stack.enter_context(postgresql())
        site = stack.enter_context(Site(tmp_path, DATABASE_URL=url))
        is_named_and_then_mends(site, disk, session_json(os.urandom(100_000).hex()))


def test_under_the_web_servers_temporary_files(disk, tmp_path):
    with Site(tmp_path, TMPDIR=str(disk)) as site:
        is_named_and_then_mends(site, disk, LARGE)


def test_a_worker_names_it_and_keeps_what_it_paid_for(disk, model_server):
    model_server.default = Reply(delay=3)
    with Site(disk, **model_server.env) as site:
        token = site.manage("create_token", "ana@example.com")
        session = site.api(token, "/sessions", chat("Lima"))["id"]
        wait_for(lambda: model_server.requests, "the call")
        with filled(disk):
            wait_for(lambda: "The disk is full. A job waits for room" in site.output, "the log to name it")
        assert site.finished(token, session)["status"] == "done"
        assert len(model_server.requests) == 1


def run(disk, *arguments, **options):
    options.setdefault("stdout", subprocess.DEVNULL)
    env = user_environment(disk / "data")
    done = subprocess.run(
        [BIN / "rubric", *arguments], env=env, stderr=subprocess.PIPE, text=True, timeout=100, **options
    )
    return done.returncode, done.stderr


def test_commands_end_with_one_line_and_an_import_goes_on_later(disk, tmp_path):
    chats = tmp_path / "chats.json"
    chats.write_text(json.dumps({"sessions": [chat(number) for number in range(40)]}))
    serve = ("serve", "--no-browser", "--port", str(free_port()))
    with filled(disk), (disk / "out").open("w") as out:
        assert run(disk, *serve) == (2, ONE_LINE)
        assert run(disk, "parse", chats, stdout=out) == (2, ONE_LINE)
    assert run(disk, "migrate") == (0, "")
    with filled(disk):
        assert run(disk, *serve) == (2, ONE_LINE)
    for room in (100_000, 1_000_000):  # too little to store them, and too little to score them
        with filled(disk, but=room):
            assert run(disk, "import", chats, "--yes") == (2, ONE_LINE)
    assert run(disk, "import", chats, "--yes") == (0, "")
