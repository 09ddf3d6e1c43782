"""The manual's own commands, and what a backup holds."""

import re
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest

from tests.support.manual import commands_under, shell
from tests.support.metrics import read_metrics
from tests.support.model_server import Reply
from tests.support.needs import missing
from tests.support.processes import Site, postgresql, wait_for
from tests.support.remote import import_over_http
from tests.support.secrets import sample_secrets
from tests.support.sessions import session_json
from tests.support.site import TURNS
from tests.support.smtp import Smtp, link_in

PLACES = ("Upload", "Trial", "Complaint", "Note", "Import", "Document", "Related")


@contextmanager
def empty(database):
    """The settings for a new database, both for Rubric and for its own tools."""
    if database == "SQLite":
        shutil.which("sqlite3") or missing("sqlite3", "install it (Debian: apt-get install sqlite3)")
        yield {}
        return
    with postgresql() as url:
        shell(f"createdb --maintenance-db {url} rubric")
        port = str(urlsplit(url).port)
        yield {"DATABASE_URL": url.removesuffix("postgres") + "rubric", "PGHOST": "127.0.0.1", "PGPORT": port}


def follow(commands, site, folder):
    """The tests stop and start the site themselves."""
    plain = re.sub(r"(?m)^docker compose (exec -T postgres |(stop|up) .*)", "", commands)
    shell(plain, env=site.env, cwd=folder)


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_a_backup_of_a_running_site_restores_here_and_on_a_new_machine(database, tmp_path, model_server):
    back_up, restore = commands_under(database)
    model_server.script(Reply(), Reply(delay=600))
    settings = {**model_server.env, "RUBRIC_LEASE_SECONDS": "2"}
    with empty(database) as first, empty(database) as second:
        with Site(tmp_path / "first", **first, **settings) as site:
            token = site.manage("create_token", "someone@example.com")
            scored = site.finished(token, site.api(token, "/sessions", session_json(*TURNS))["id"])
            unfinished = site.api(token, "/sessions", session_json(*TURNS[:2]))["id"]
            wait_for(lambda: len(model_server.requests) == 2, "the model call")
            follow(back_up, site, tmp_path)
            site.api(token, "/sessions", session_json("This came after the backup."))
            site.kill()
        for folder, where in (("first", first), ("second", second)):
            site = Site(tmp_path / folder, **where, **settings)
            follow(restore, site, tmp_path)
            with site:
                assert site.api(token, f"/sessions/{scored['id']}") == scored
                assert site.finished(token, unfinished)["status"] == "done"
                site.api(token, "/sessions", session_json("And new rows get ids of their own."))
                assert len(site.api(token, "/sessions")["items"]) == 3
    if database == "SQLite":
        assert (tmp_path / "second/secret_key").read_text() == (tmp_path / "first/secret_key").read_text()


def type_secrets_everywhere(site, smtp, sentences):
    short, whole = "\n".join(sentences[:8]), "\n".join(sentences)
    token = site.manage("create_token", "someone@example.com", "--premium")
    site.manage("make_staff", "someone@example.com")
    upload = session_json(f"Upload: {whole}", *TURNS, f"No, I said: {short}")
    path = f"/sessions/{site.finished(token, site.api(token, '/sessions', upload)['id'])['id']}"
    turn = site.api(token, path)["report"]["weakest_turns"][0]
    site.api(token, f"{path}/rewrites", {"turn": turn})
    site.api(token, f"{path}/rewrites/{turn}/trials", {"text": f"Trial: {whole}"})
    new = {"dimension": "context", "reason": "other", "complaint": f"Complaint: {short}", "email": "me@example.com"}
    dispute = site.api(token, f"{path}/disputes", new)
    site.api("", f"{urlsplit(link_in(smtp.last_to(new['email']))).path}confirm", {})
    site.api(token, f"/staff/disputes/{dispute['id']}/uphold", {"note": f"Note: {short}"})
    import_over_http(site, token, [session_json(f"Import: {whole}", *TURNS)])
    found = wait_for(lambda: metrics_when_idle(site), "every job to end")
    assert not any(count for name, count in found.items() if name.startswith("rubric_failures"))
    return token


def metrics_when_idle(site):
    with urlopen(Request(f"{site.url}/metrics", headers={"Authorization": "Bearer t"})) as response:
        found = read_metrics(response.read().decode())
    return not any(count for name, count in found.items() if name.startswith("rubric_queue_depth")) and found


@pytest.mark.parametrize(("database", "redacts"), [("SQLite", True), ("PostgreSQL", True), ("SQLite", False)])
def test_with_redacted_storage_a_dump_holds_no_planted_secret(database, redacts, tmp_path, model_server):
    sentences, secrets = zip(*sample_secrets(), strict=True)
    model_server.default = Reply.error(401)
    with Smtp() as smtp, empty(database) as where:
        settings = {"RUBRIC_STORE_REDACTED_ONLY": str(redacts), "RUBRIC_METRICS_TOKEN": "t", **where, **smtp.env}
        with Site(tmp_path, **settings) as site:
            token = type_secrets_everywhere(site, smtp, sentences)
        with Site(tmp_path, **settings, **model_server.env) as site:  # only a model's documents are stored
            text = "\n".join(sentences)
            related = [{"name": secrets[0], "text": f"Related: {text}"}]
            site.api(token, "/documents", {"rubric": "context", "text": f"Document: {text}", "related": related})
            wait_for(lambda: metrics_when_idle(site), "the document")
        # SQLite's own files, so that free pages and the write-ahead log are searched too.
        files = b"".join(path.read_bytes() for path in tmp_path.glob("rubric.sqlite3*"))
        dump = shell("pg_dump -U rubric rubric", env=site.env) if where else files.decode(errors="replace")
    assert all(f"{place}: Send the report to" in dump for place in PLACES)
    assert [secret for secret in secrets if secret.lower() in dump.lower()] == ([] if redacts else list(secrets))
