"""SQLite's own limit stands in for a full disk here. tests/faults/test_full_disk.py fills a real one."""

import pytest
from django.db import DatabaseError, connection

from analysis.engine._full_disk import is_full_disk
from analysis.sessions.consent import offered_judge
from rubric_site.logs import JsonFormatter
from tests.support.sessions import session_json
from tests.support.site import SESSIONS_API


def limit_pages(most):
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA max_page_count = {most}")


@pytest.mark.only_on("sqlite")
@pytest.mark.django_db(transaction=True)
def test_the_api_a_page_readiness_and_the_log_name_it(owner, model_server, caplog, monkeypatch):
    for name, value in model_server.env.items():
        monkeypatch.setenv(name, value)
    text = "Name three rivers in Peru. " * 2_000
    connection.cursor().execute("VACUUM")
    limit_pages(1)  # which means as many as it has
    try:
        answer = owner.post_json(SESSIONS_API, session_json(text))
        page = owner.post("/documents/", {"text": text, "rubric": "context", "judge": offered_judge()})
        assert (answer.status_code, "disk is full" in answer.json()["detail"]) == (503, True)
        assert (page.status_code, "<h1>The disk is full</h1>" in page.text) == (503, True)
        assert owner.get("/readyz").json() == {"status": "disk full"}
        assert owner.get("/healthz").status_code == 200
    finally:
        limit_pages(2**32 - 2)
    assert owner.get("/readyz").status_code == 200
    assert "The disk is full. A request" in "".join(map(JsonFormatter().format, caplog.records))


def test_an_error_that_only_quotes_those_words_is_something_else(db):
    assert not is_full_disk(ValueError("No space left on device"))
    with pytest.raises(DatabaseError) as error, connection.cursor() as cursor:
        cursor.execute('SELECT * FROM "No space left on device"')
    assert not is_full_disk(error.value)
