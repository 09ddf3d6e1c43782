"""Some of 200 sessions meet a bad model, are deleted, or kill their worker."""

import threading
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from analysis.engine.retry import MAX_TRIES
from analysis.jobs.quarantine import SET_ASIDE
from analysis.jobs.runner import CRASHED
from tests.faults.flight import EVERY, Flight, together
from tests.faults.gated_model import SOUND
from tests.faults.rigs import LONG_LEASE, LONG_LEASE_SECONDS, THREADS, errors_logged, outcomes
from tests.support.model_server import Reply
from tests.support.processes import wait_for

HANG = Reply(delay=600)
# Each with words of the failure that it ends in, and the calls that it takes to get there.
MODEL_FAULTS = (
    (HANG, "took too long", MAX_TRIES),
    (Reply(trickle=600), "took too long", MAX_TRIES),
    (Reply(hang_up=True), "could not be reached", MAX_TRIES),
    (Reply.error(429, headers={"Retry-After": "1"}), "HTTP 429", MAX_TRIES),
    (Reply.error(500), "HTTP 500", MAX_TRIES),
    (Reply("Certainly! Here is a poem about \0 bread."), "broke the rules", 3),
    (Reply({"dimensions": [None], "score": 1e999}), "broke the rules", 3),
    (Reply(body="<html>Welcome to our hotel</html>"), "did not come from a model API", 1),
)


def test_the_model_hangs_refuses_and_talks_rubbish(server, flight):
    def fault_of(number):
        return MODEL_FAULTS[number % kinds]

    def behaviour(number, call):
        return fault_of(number)[0] if number in lasting or (number in passing and call == 1) else SOUND

    kinds = len(MODEL_FAULTS)
    # Two of each kind, far apart: a stall of the machine may turn one into a timeout.
    lasting = {*range(2 * kinds, 3 * kinds), *range(8 * kinds, 9 * kinds)}
    passing = {number for number in range(3 * kinds, 8 * kinds) if fault_of(number)[2] > 1}
    server.model.behaviour = behaviour
    server.model.open()
    flight.upload()
    flight.assert_in_flight(set())
    with server.worker(**LONG_LEASE, RUBRIC_MODEL_TIMEOUT="3") as worker:
        flight.assert_one_report_each(EVERY - lasting)
        calls = server.model.calls
        assert all(calls[number] > 1 for number in passing)
        assert flight.that_are("failed") == lasting
        errors = {number: flight.ask(number)[1]["error"] for number in lasting}
        for kind, (_, words, call_count) in enumerate(MODEL_FAULTS):
            endings = [(errors[number], calls[number]) for number in lasting if number % kinds == kind]
            assert any(words in error and count == call_count for error, count in endings), endings

        server.model.behaviour = lambda number, call: SOUND
        flight.retry(lasting)
        flight.assert_one_report_each()
        assert errors_logged(worker) == []


def test_sessions_and_accounts_are_deleted_while_they_are_scored(server):
    def delete(number):
        if number in (1, 3):
            return server.ask(flight.token(number), "DELETE", "/account")[0]
        return flight.ask(number, "DELETE")[0]

    flight = Flight(server, owners=5)
    # By owner. An account goes whole, and the others' sessions go one by one.
    early_sessions, early_account, late_sessions, late_account, kept = (
        {number for number in EVERY if number % 5 == owner} for owner in range(5)
    )
    early = early_sessions | early_account
    with server.worker(**LONG_LEASE) as worker:
        struck = flight.fill(THREADS)
        assert set(together(delete, early_sessions | {1}).values()) == {204}

        # A bad answer would be sent back with the session's text, and a fault would be tried again.
        replies = (SOUND, Reply("rubbish"), Reply.error(500))
        server.model.behaviour = lambda number, call: replies[number % 3] if number in early else SOUND
        server.model.open()
        # These race with the saving of their reports.
        assert set(together(delete, late_sessions | {3}).values()) == {204}
        flight.assert_one_report_each(kept)
        wait_for(lambda: outcomes(worker).count("dropped") >= len(struck & early), "the deleted jobs to end")
        worker.stop()
        assert errors_logged(worker) == []
    assert Counter(number for number in server.model.calls.elements() if number in early) == Counter(struck & early)
    assert flight.rows().keys() == kept
    assert [flight.ask(min(each))[0] for each in (early_sessions, early_account, late_account)] == [404, 401, 401]


def test_a_session_that_kills_its_worker_is_set_aside_and_its_neighbours_are_not(server, flight):
    threads, poison = 4, 0
    neighbours = set(range(1, threads))
    poisoned = threading.Event()

    def behaviour(number, call):
        if number == poison:
            time.sleep(0.5)  # for its neighbours to join it, if they are let in
            poisoned.set()
            return HANG
        # They linger, so that they die with it whenever they can.
        return HANG if number in neighbours and (call == 1 or poisoned.wait(1.5)) else SOUND

    def kill_and_start():
        worker.kill()
        last_lease_ends = datetime.now(UTC) + timedelta(seconds=LONG_LEASE_SECONDS)
        poisoned.clear()
        worker.start()
        # The dead worker's leases run out now, and no other ever does, so crashes can be counted exactly.
        server.query(
            "UPDATE prompt_sessions_promptsession SET due_at = '2020-01-01' "
            f"WHERE status = 'running' AND due_at <= '{last_lease_ends}'"
        )

    def deaths_until_set_aside():
        for deaths in range(2 * SET_ASIDE):
            rows = flight.wait_until(lambda rows: poisoned.is_set() or rows[poison].status == "failed", "its return")
            if rows[poison].status == "failed":
                return deaths
            kill_and_start()
        return pytest.fail("It was never set aside.")

    with server.worker(**LONG_LEASE, RUBRIC_WORKER_THREADS=str(threads)) as worker:
        flight.fill(threads)
        server.model.behaviour = behaviour
        server.model.open()
        assert deaths_until_set_aside() == SET_ASIDE
        flight.assert_one_report_each(EVERY - {poison})
        assert all(flight.rows()[number].crashes for number in neighbours)
        assert flight.ask(poison)[1]["error"] == CRASHED

        server.model.behaviour = lambda number, call: SOUND
        flight.retry({poison})
        flight.assert_one_report_each()
