"""`rubric serve --workers`, with real processes."""

import http.client
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from django.conf import settings

from rubric_site.cli import main
from rubric_site.cli.serve import WEB_THREADS
from tests.support.processes import BIN, PATIENCE_SECONDS, Site, wait_for
from tests.support.sessions import session_json
from tests.support.sign_in import owner_link
from tests.support.site import TURNS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the processes in /proc")


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), "--workers", "2") as site:
        yield site


@pytest.fixture
def site(shared_site):
    if not shared_site.is_running:
        shared_site.start()
    return shared_site


def web_processes(site):
    return {int(pid) for pid in Path(f"/proc/{site.pid}/task/{site.pid}/children").read_text().split()}


def has_ended(pid):
    try:
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


def health(site):
    with urlopen(f"{site.url}/healthz", timeout=PATIENCE_SECONDS) as response:
        return response.status


def send(site, data):
    client = socket.create_connection(("127.0.0.1", urlsplit(site.url).port), PATIENCE_SECONDS)
    client.sendall(data.encode())
    return client


def upload_headers(length):
    return f"POST /account/sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n"


def status_of(client):
    with client, closing(http.client.HTTPResponse(client)) as response:
        response.begin()
        return response.status


def test_killed_processes_are_replaced_by_ones_that_serve_and_score(site):
    links, first = site.output.count("Sign in as the owner"), web_processes(site)
    assert len(first) == 2
    for pid in first:
        os.kill(pid, signal.SIGKILL)
    wait_for(lambda: len(web_processes(site) - first) == 2, "two new processes")

    token = site.manage("create_token", "someone@example.com")
    assert site.finished(token, site.api(token, "/sessions", session_json(*TURNS))["id"])["status"] == "done"
    assert all(f"(pid:{pid}) was sent SIGKILL" in site.output for pid in first)
    assert site.output.count("Sign in as the owner") == links
    with urlopen(owner_link(site)) as page:
        assert page.status == 200


def test_slow_clients_hold_no_thread(site):
    form = "Content-Type: application/x-www-form-urlencoded\r\nCookie: csrftoken=" + "a" * 32
    with ExitStack() as slow:
        for _ in range(4 * WEB_THREADS):
            slow.enter_context(send(site, "GET / HTTP/1.1\r\nHo"))
            slow.enter_context(send(site, f"{upload_headers(1000)}{form}\r\n\r\nemail="))
        assert health(site) == 200


def test_bad_requests_are_refused_unread_and_unlogged(site):
    assert status_of(send(site, f"{upload_headers(3 * settings.MAX_BODY_BYTES)}\r\n")) == 413
    assert status_of(send(site, "GET /bakery HTTP/1.1\r\nbakery bakery\r\n\r\n")) == 400
    assert "bakery" not in site.output


def test_a_port_in_use_is_named_in_one_line(site):
    command = [BIN / "rubric", "serve", "--workers", "2", "--no-browser", "--port", str(urlsplit(site.url).port)]
    second = subprocess.run(command, env=site.env, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (second.returncode, second.stdout) == (2, "")
    assert re.fullmatch(r"rubric: Can't listen on .* Try another --port.\n", second.stderr)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL], ids=lambda each: each.name)
def test_no_process_outlives_the_command(site, ending):
    processes, said = web_processes(site), site.output
    site.send(ending)
    wait_for(lambda: not site.is_running and all(map(has_ended, processes)), "every process to end")
    assert site.exit_status == (-ending if ending == signal.SIGKILL else 0)
    assert site.output == said


@pytest.mark.parametrize(("platform", "workers", "said"), [("win32", "2", "Windows"), ("linux", "0", "--workers")])
def test_what_cannot_be_run_is_refused(monkeypatch, capsys, platform, workers, said):
    monkeypatch.setattr(sys, "platform", platform)
    assert main(["serve", "--workers", workers]) == 2
    assert said in capsys.readouterr().err
