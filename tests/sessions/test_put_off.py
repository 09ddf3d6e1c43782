"""A page for many jobs says why some are put off, and until when."""

import pytest
from django.utils import timezone

from analysis.jobs.background import run_due_jobs
from analysis.sessions.models import PromptSession, Rescore
from tests.support.imports import chat, send
from tests.support.model_server import Reply
from tests.support.rescoring import HISTORY_PAGE, old_sessions, rescore_all


@pytest.mark.parametrize("model", [PromptSession, Rescore])
def test_it_gives_the_cause_and_the_soonest_try(owner, request, model):
    old_sessions(owner, 2)
    request.getfixturevalue("model_server").default = Reply(status=429, headers={"Retry-After": "50"})
    if model is Rescore:
        rescore_all(owner, change_judge=True)
        page = HISTORY_PAGE
    else:
        page = owner.get(send(owner, chat("a"), chat("b"))).json()["url"]
    assert "put off" not in owner.get(page).text
    run_due_jobs()
    soonest = model.objects.filter(status="queued").earliest("due_at")
    shown = owner.get(page).text
    assert f"The next try is at {timezone.localtime(soonest.due_at):%H:%M:%S}" in shown
    assert soonest.error[:15] in shown
