"""Some of 200 sessions meet a bad model, are deleted, or kill their worker."""

import threading
import time
from collections import Counter

import pytest

from analysis.engine.retry import MAX_TRIES
from analysis.jobs.quarantine import SET_ASIDE
from analysis.jobs.runner import CRASHED
from tests.faults.flight import EVERY, Flight, together
from tests.faults.gated_model import SOUND
from tests.faults.rigs import LONG_LEASE, SHORT_LEASE, THREADS, log_lines, outcomes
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


def errors_logged(process):
    return [line for line in log_lines(process) if line["level"] == "error"]


def test_the_model_hangs_refuses_and_talks_rubbish(server, flight):
    kinds = len(MODEL_FAULTS)
    lasting = {number: MODEL_FAULTS[number % kinds] for number in range(2 * kinds)}
    passing = {number: MODEL_FAULTS[number % kinds] for number in range(2 * kinds, 6 * kinds)}
    # A page that is no API is never asked twice, so once is enough to fail.
    failing = lasting | {number: fault for number, fault in passing.items() if fault[2] == 1}

    def behaviour(number, call):
        fault = lasting.get(number) or (call == 1 and passing.get(number))
        return fault[0] if fault else SOUND

    server.model.behaviour = behaviour
    server.model.open()
    flight.upload()
    assert flight.that_are("queued") == EVERY
    with server.worker(**LONG_LEASE, RUBRIC_MODEL_TIMEOUT="4") as worker:
        flight.assert_one_report_each(EVERY - failing.keys())
        calls = server.model.calls
        assert all(calls[number] > 1 for number in passing.keys() - failing.keys())
        for number, (_, words, call_count) in failing.items():
            session = flight.ask(number)[1]
            assert (session["status"], calls[number]) == ("failed", call_count)
            assert words in session["error"]

        server.model.behaviour = lambda number, call: SOUND
        flight.retry(failing)
        flight.assert_one_report_each()
        assert errors_logged(worker) == []


def test_sessions_and_an_account_are_deleted_while_they_are_scored(server):
    flight = Flight(server, owners=2)
    leavers = {number for number in EVERY if flight.token(number) == flight.token(1)}
    with server.worker(**LONG_LEASE) as worker:
        flight.upload(range(THREADS))
        struck = server.model.holding(THREADS)
        flight.upload(EVERY - struck)
        flight.assert_struck(struck)
        deleted = {number for number in EVERY - leavers if number % 4 == 0}
        assert set(together(lambda number: flight.ask(number, "DELETE")[0], deleted).values()) == {204}
        assert server.ask(flight.token(1), "DELETE", "/account")[0] == 204

        # A bad answer would be sent back with the session's text, and a fault would be tried again.
        gone = deleted | leavers
        replies = (SOUND, Reply("rubbish"), Reply.error(500))
        server.model.behaviour = lambda number, call: replies[number % 3] if number in gone else SOUND
        server.model.open()
        flight.assert_one_report_each(EVERY - gone)
        wait_for(lambda: outcomes(worker).count("dropped") == len(struck & gone), "the deleted jobs to end")
        assert errors_logged(worker) == []
    assert server.model.calls == Counter(struck | (EVERY - gone))
    assert flight.rows().keys() == EVERY - gone
    assert server.query("SELECT COUNT(*) FROM prompt_sessions_transcript") == [(len(EVERY - gone),)]
    assert (flight.ask(0)[0], flight.ask(1)[0]) == (404, 401)


def test_deletions_race_with_the_saving_of_reports(server):
    flight = Flight(server, owners=4)
    kept = {number for number in EVERY if flight.token(number) == flight.token(0)}
    with server.worker(**LONG_LEASE) as worker:
        flight.upload(range(THREADS))
        struck = server.model.holding(THREADS)
        flight.upload(EVERY - struck)
        flight.assert_struck(struck)

        def delete(number):
            if number in (1, 2):
                return server.ask(flight.token(number), "DELETE", "/account")[0]
            return flight.ask(number, "DELETE")[0]

        server.model.open()
        answers = together(delete, {1, 2} | {number for number in EVERY if flight.token(number) == flight.token(3)})
        assert set(answers.values()) == {204}
        flight.assert_one_report_each(kept)
        assert errors_logged(worker) == []
    assert flight.rows().keys() == kept


def test_a_session_that_kills_its_worker_is_set_aside_and_its_neighbours_are_not(server, flight):
    threads, poison = 4, 0
    neighbours = set(range(1, threads))
    poisoned = threading.Event()

    def behaviour(number, call):
        if number == poison:
            time.sleep(1)  # it does its worst once its neighbours have had time to join it
            poisoned.set()
            return HANG
        # They linger, so that they die with it for as long as they are let in beside it.
        return HANG if number in neighbours and poisoned.wait(3) else SOUND

    def kill_and_start():
        worker.kill()
        poisoned.clear()
        worker.start()

    def crash_until_set_aside():
        for deaths in range(2 * SET_ASIDE):
            rows = flight.wait_until(lambda rows: poisoned.is_set() or rows[poison].status == "failed", "its return")
            if rows[poison].status == "failed":
                return deaths
            company.append(flight.that_are("running") - {poison})
            kill_and_start()
        pytest.fail("It was never set aside.")

    company = []
    with server.worker(**SHORT_LEASE, RUBRIC_WORKER_THREADS=str(threads)) as worker:
        flight.upload(range(threads))
        struck = server.model.holding(threads)
        flight.upload(EVERY - struck)
        flight.assert_struck(struck)
        server.model.behaviour = behaviour
        server.model.open()
        assert crash_until_set_aside() == SET_ASIDE
        assert company[0] == neighbours
        flight.assert_one_report_each(EVERY - {poison})
        assert flight.ask(poison)[1]["error"] == CRASHED

        flight.retry({poison})
        assert crash_until_set_aside() == 1
        server.model.behaviour = lambda number, call: SOUND
        flight.retry({poison})
        flight.assert_one_report_each()
