"""On PostgreSQL, what comes in the middle of a rescore waits for it, and neither dies in a deadlock."""

from functools import partial

import pytest

from accounts.deletion import delete_account
from analysis.jobs.runner import run_job
from analysis.sessions._admission import advance
from analysis.sessions._rescoring.actions import rescore_session
from analysis.sessions.actions import delete_session
from analysis.sessions.models import PromptSession, Rescore
from tests.hardening.test_lock_order import interrupt, is_saving_a_result
from tests.support.rescoring import old_sessions, quota_used

pytestmark = [pytest.mark.only_on("postgresql"), pytest.mark.django_db(transaction=True)]


def asking(session):
    ask = partial(rescore_session, session=session, shown_judge=None, change_judge=True)
    return ask, lambda sql, parameters: sql.startswith(f'INSERT INTO "{Rescore._meta.db_table}"')


def saving(session):
    asking(session)[0]()
    advance(session.owner_id)
    return partial(run_job, Rescore, session.pk), is_saving_a_result


@pytest.mark.parametrize("prepare", [asking, saving])
@pytest.mark.parametrize("whole_account", [False, True])
def test_a_deletion(owner, caplog, prepare, whole_account):
    caplog.set_level("INFO", "analysis.operations")
    [session] = old_sessions(owner, 1)
    delete = partial(delete_account, user=owner.user) if whole_account else partial(delete_session, session=session)
    interrupt(*prepare(session), delete)
    assert (PromptSession.objects.count(), Rescore.objects.count()) == (0, 0)
    assert {record.fields["outcome"] for record in caplog.records if record.msg == "job"} == {"done"}


def test_a_second_click_spends_nothing(owner, request):
    [session] = old_sessions(owner, 1)
    request.getfixturevalue("model_server")
    ask, is_the_middle = asking(session)
    interrupt(ask, is_the_middle, ask)
    assert (Rescore.objects.count(), quota_used(owner)) == (1, 1)
