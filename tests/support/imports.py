"""Importing through the API, as a script does."""

from analysis.jobs.background import run_due_jobs
from tests.support.sessions import session_json

IMPORTS_API = "/api/v1/imports"


def chat(name, turns=2, **fields):
    """A conversation that is known by its id, unless source_id is None. More turns make a later version of it."""
    texts = [f"Plan step {step} of the {name} trip for four people, as a table." for step in range(1, turns + 1)]
    return session_json(*texts, **{"source_id": str(name), **fields})


def open_import(browser, **opening):
    judge = browser.get(f"{IMPORTS_API}/ledger").json()["judge"]
    response = browser.post_json(IMPORTS_API, {"judge": judge, **opening})
    assert response.status_code == 201, response.text
    return f"{IMPORTS_API}/{response.json()['id']}"


def send(browser, *sessions, again=False, **opening):
    """The import's API path. No worker has run yet."""
    path = open_import(browser, **opening)
    batch = {"number": 1, "conversations": [{"session": session, "again": again} for session in sessions]}
    response = browser.post_json(f"{path}/batches", batch)
    assert response.status_code == 202, response.text
    return path


def counts(browser, path):
    """Those that aren't zero, with each reason for a skip in the place of their sum."""
    progress = browser.get(path).json()
    parts = {
        name: progress[name] for name in ("scored", "failed", "in_line", "waiting", "deleted_since", "not_received")
    }
    assert sum(parts.values()) + progress["skipped"] == progress["found"]
    reasons = {tally["reason"]: tally["count"] for tally in progress["skipped_because"]}
    assert sum(reasons.values()) == progress["skipped"]
    return {name: count for name, count in (parts | reasons).items() if count}


def bring(browser, *sessions, **options):
    path = send(browser, *sessions, **options)
    run_due_jobs()
    return counts(browser, path)


def trend(user):
    """(source_id, turns) of each session that the history counts."""
    counted = user.prompt_sessions.filter(current_report__isnull=False, is_replaced=False)
    return sorted(counted.values_list("source_id", "turn_count"))
