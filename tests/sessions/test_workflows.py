"""The writes that span features, called by their released names, and the signals that tell other apps of them."""

import pytest
from django.db import connection, transaction

from accounts import quotas
from accounts.deletion import claim_guests, delete_account
from accounts.models import User
from accounts.signals import guest_claimed, user_being_deleted
from analysis.engine.judges.configured import configured_judge
from analysis.engine.scoring import score_session
from analysis.engine.session import Session
from analysis.history.models import Entry
from analysis.imports.models import Version
from analysis.jobs.background import run_due_jobs
from analysis.jobs.signals import job_ran
from analysis.sessions.actions import add_report, submit_session
from analysis.sessions.models import PromptSession, StoredReport
from analysis.sessions.signals import report_added, session_submitted
from tests.support.sessions import session_json
from tests.support.site import TURNS

# Real commits, so that a test can tell inside a transaction from outside.
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def connect(request):
    def connect(signal, receiver):
        signal.connect(receiver, weak=False)
        request.addfinalizer(lambda: signal.disconnect(receiver))

    return connect


@pytest.fixture
def listen(connect):
    """Gives a list of each call's arguments, with whether it came in a transaction and what `look` saw then."""

    def listen(to, look=lambda: None):
        calls = []
        connect(to, lambda signal, **given: calls.append((given, connection.in_atomic_block, look())))
        return calls

    return listen


def conversation(turns):
    return Session.model_validate(session_json(*TURNS[:turns], source_id="one"))


def test_a_script_that_uses_the_released_names_gets_history_and_replaced_versions(owner):
    sessions = [submit_session(owner=owner.user, upload=conversation(turns)) for turns in (2, 3)]
    for session in sessions:
        with transaction.atomic():
            add_report(session=session, report=score_session(session.as_uploaded(), configured_judge()))

    earlier, latest = sessions
    assert dict(PromptSession.objects.values_list("pk", "replaced_by")) == {earlier.pk: latest.pk, latest.pk: None}
    assert {entry.session for entry in Entry.objects.all()} == {earlier, latest}
    assert quotas.allowances(owner.user)[0].used == 2


def test_receivers_hear_of_a_session_after_rubrics_own_writes(owner, listen):
    submitted, added = listen(session_submitted, Version.objects.count), listen(report_added, Entry.objects.count)
    ran, upload = listen(job_ran), conversation(3)
    session = submit_session(owner=owner.user, upload=upload)
    run_due_jobs()

    assert submitted == [({"sender": PromptSession, "session": session, "upload": upload}, True, 1)]
    assert added == [({"sender": PromptSession, "session": session, "stored": StoredReport.objects.get()}, True, 1)]
    assert ran == [({"sender": PromptSession, "job": session}, False, None)]


def test_a_receiver_that_raises_undoes_the_submission(owner, connect):
    connect(session_submitted, lambda **given: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        submit_session(owner=owner.user, upload=conversation(3))
    assert (PromptSession.objects.count(), Version.objects.count()) == (0, 0)


def test_a_receiver_that_raises_undoes_the_report_and_its_history(owner, connect):
    connect(report_added, lambda **given: 1 / 0)
    assert owner.score().error
    assert (StoredReport.objects.count(), Entry.objects.count()) == (0, 0)


def test_receivers_hear_of_a_claimed_guest_and_of_each_deleted_user(owner, listen):
    guest = User.objects.create()
    submit_session(owner=guest, upload=conversation(3))
    claimed = listen(guest_claimed, owner.user.prompt_sessions.count)
    deleted = listen(user_being_deleted, User.objects.count)
    claim_guests([guest], account=owner.user)
    delete_account(user=owner.user)

    assert claimed == [({"sender": User, "guest": guest, "account": owner.user}, True, 1)]
    assert deleted == [({"sender": User, "user": guest}, True, 2), ({"sender": User, "user": owner.user}, True, 1)]


def test_a_settings_file_may_still_give_the_judges_cost_by_a_dotted_path(settings, model_server):
    assert quotas.judge_is_model()
    settings.JUDGE_IS_MODEL = "builtins.bool"
    assert not quotas.judge_is_model()
