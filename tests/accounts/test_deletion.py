from pathlib import Path

import pytest
from django.db import connection

from accounts.models import Counter
from accounts.tokens import create_token
from analysis.jobs.background import run_due_jobs
from analysis.operations.models import Tally
from tests.support.sign_in import ask, who
from tests.support.site import Browser


def every_row():
    with connection.cursor() as cursor:
        return {
            table: cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}").fetchall()
            for table in connection.introspection.table_names()
            if table not in (Counter._meta.db_table, Tally._meta.db_table)  # a tally is the whole site's sum
        }


@pytest.mark.parametrize("route", ["post /account/delete/", "delete /api/v1/account"])
def test_deletion_leaves_every_table_as_if_the_account_had_never_been(stranger, staff, visitor, smtp, route):
    stranger.score("Name three rivers in Peru.")
    staff.post("/admin/accounts/user/", {"action": "grant_premium", "_selected_action": stranger.user.pk})
    before = every_row()

    visitor.post(ask(visitor, smtp, "ana@example.com")[0])
    session = visitor.score()
    staff.post("/admin/accounts/user/", {"action": "grant_premium", "_selected_action": session.owner_id})
    create_token(user=session.owner)
    Browser(session.owner)
    ask(Browser(), smtp, "ana@example.com")
    dispute = {"dimension": "specificity", "reason": "other", "complaint": "Too low.", "email": "ana@example.com"}
    rewrite = {"turn": session.current_report.report.weakest_turns[0]}
    for feature, body in (("share", {}), ("rewrites", rewrite), ("disputes", dispute)):
        assert visitor.post_json(f"/api/v1/sessions/{session.pk}/{feature}", body).status_code < 300
    run_due_jobs()
    grown = {table for table, rows in every_row().items() if len(rows) > len(before[table])}
    assert {"django_admin_log", "accounts_signin", "sharing_share", "rewrites_rewrite", "disputes_dispute"} <= grown
    counters = Counter.objects.count()

    method, path = route.split()
    getattr(visitor, method)(path)
    assert every_row() == before
    assert Counter.objects.count() == counters - 3  # scores, rewrites and sign-in mails
    assert who(visitor) is None


@pytest.mark.only_on("sqlite")
@pytest.mark.django_db(transaction=True)
def test_deleted_text_leaves_sqlites_files(owner):
    def stored():
        database = Path(connection.settings_dict["NAME"])
        return b"".join(
            path.read_bytes() for path in database.parent.glob(f"{database.name}*") if "-shm" not in path.name
        )

    owner.score("Plan a zeppelin trip.")
    assert b"zeppelin" in stored()
    owner.delete("/api/v1/account")
    assert b"zeppelin" not in stored()
