"""Using the site from inside the test's process."""

from django.test import Client
from django.utils import timezone

from analysis.jobs.background import run_due_jobs
from analysis.jobs.registry import WORK
from analysis.sessions.models import PromptSession
from tests.support.sessions import session_json

SESSIONS_API = "/api/v1/sessions"
TURNS = (
    "Write a Python function that turns a date like 03/11/2026 into its ISO week, for my bakery's order sheet.",
    "it doesn't work",
    "It raises ValueError on 31/12/2026. Keep the signature and add a test for that date.",
)


class Browser(Client):
    def __init__(self, user=None, **options):
        super().__init__(**options)
        self.user = user
        if user:
            self.force_login(user, backend="django.contrib.auth.backends.ModelBackend")

    def post_json(self, path, body=None, **options):
        return self.post(path, {} if body is None else body, content_type="application/json", **options)

    def upload(self, *turns, **fields):
        """A session that no worker has touched yet."""
        response = self.post_json(SESSIONS_API, session_json(*(turns or TURNS), **fields))
        assert response.status_code == 202, response.text
        return PromptSession.objects.get(pk=response.json()["id"])

    def score(self, *turns, **fields):
        session = self.upload(*turns, **fields)
        run_due_jobs()
        session.refresh_from_db()
        return session


def skip_waits():
    """Makes every pending job due, as if its wait or its lease had run out."""
    for model in WORK:
        model.objects.exclude(due_at=None).update(due_at=timezone.now())
