"""200 uploads race for the quotas, and those that get in race for the site's tokens."""

from collections import Counter
from contextlib import ExitStack

import pytest

from analysis.operations.budget import USED_UP
from tests.faults.flight import EVERY, Flight, together
from tests.faults.gated_model import TOKENS_PER_CALL
from tests.faults.rigs import LONG_LEASE, Laptop, Server, started
from tests.support.clock import SAME_CLOCK

OWNERS, OWN_QUOTA, SHARED_QUOTA, BUDGET = 5, 15, 30, 40_000
OUTPUT_CAP = 2_000
LIMITS = {
    **SAME_CLOCK,
    "RUBRIC_QUOTA_FREE": str(OWN_QUOTA),
    "RUBRIC_QUOTA_ALL_FREE": str(SHARED_QUOTA),
    "RUBRIC_DAILY_TOKENS": str(BUDGET),
    "RUBRIC_OUTPUT_TOKENS": str(OUTPUT_CAP),
}


@pytest.fixture(params=[Laptop, Server])
def rig(request, tmp_path):
    with ExitStack() as running:
        rig = running.enter_context(started(request.param, tmp_path, premium=False, **LIMITS, **LONG_LEASE))
        for _ in range(2 if request.param is Server else 0):
            running.enter_context(rig.worker())
        yield rig


def is_settled(row):
    return row.status == "done" or (row.status, row.error) == ("queued", USED_UP)


def test_quotas_and_the_budget_hold(rig):
    flight = Flight(rig, owners=OWNERS)
    # One person races for their own quota, and then the rest for what is left of the shared one.
    first = {number for number in EVERY if flight.token(number) == flight.token(0)}
    assert Counter(together(flight.send, first).values()) == {202: OWN_QUOTA, 429: len(first) - OWN_QUOTA}
    rest = Counter(together(flight.send, EVERY - first).values())
    assert (rest.keys(), len(flight.ids)) == ({202, 429}, SHARED_QUOTA)
    for token in map(flight.token, range(OWNERS)):
        accepted = sum(flight.token(number) == token for number in flight.ids)
        used, stored = (rig.ask(token, "GET", path)[1] for path in ("/account", "/sessions"))
        assert used["quotas"][0]["used"] == stored["count"] == accepted <= OWN_QUOTA

    # More jobs want to call than could all be paid for, and nothing has been spent yet to stop them.
    most_at_once = BUDGET // (OUTPUT_CAP + TOKENS_PER_CALL)
    rig.model.holding(2)
    flight.wait_until(lambda rows: sum(row.attempt > 0 for row in rows.values()) > most_at_once, "a crowd of jobs")
    assert len(rig.model.calls) <= most_at_once
    rig.model.open()
    rows = flight.wait_until(lambda rows: all(map(is_settled, rows.values())), "the budget to run out")
    spent = rig.model.calls.total() * TOKENS_PER_CALL
    assert BUDGET / 2 < rig.metrics()["rubric_tokens_today"] == spent <= BUDGET
    assert rig.model.calls == Counter(number for number, row in rows.items() if row.status == "done")
    assert flight.that_are("queued")

    # A new day, which has room for the rest.
    rig.query("DELETE FROM operations_tokenday")
    rig.query("UPDATE prompt_sessions_promptsession SET due_at = '2020-01-01' WHERE status = 'queued'")
    flight.assert_one_report_each(set(flight.ids))
