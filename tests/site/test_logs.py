import json
import logging

import pytest

from rubric_site.logs import JsonFormatter, TextFormatter

PRIVATE = "a-private-thing"


@pytest.mark.parametrize("formatter", [JsonFormatter(), TextFormatter()])
@pytest.mark.parametrize(
    ("name", "message", "values"),
    [
        ("waitress", f"Exception while serving /account/link/{PRIVATE}", ()),
        ("django.security.SuspiciousOperation", PRIVATE, ()),
        ("celery.app.trace", "Task raised unexpected: %s", (PRIVATE,)),
        ("celery.worker", ValueError(PRIVATE), ()),
    ],
)
def test_a_librarys_values_are_left_out(formatter, name, message, values):
    line = formatter.format(logging.makeLogRecord({"name": name, "levelno": 40, "msg": message, "args": values}))
    assert name in line
    assert PRIVATE not in line


def test_a_crash_behind_a_link_is_logged_by_its_route(visitor, caplog, monkeypatch):
    def crash(*arguments, **options):
        raise ValueError(PRIVATE)

    monkeypatch.setattr("accounts.sign_in_views.render", crash)
    visitor.raise_request_exception = False
    assert visitor.get(f"/account/link/{PRIVATE}").status_code == 500
    (record,) = (record for record in caplog.records if record.name == "django.request")
    line = JsonFormatter().format(record)
    assert PRIVATE in record.getMessage()
    assert PRIVATE not in line
    assert (
        json.loads(line).items() >= {"route": "/account/link/<path:secret>", "exception": "builtins.ValueError"}.items()
    )
