"""A worker, Redis or PostgreSQL fails under 200 sessions."""

import signal
from collections import Counter

from celery import Celery

from analysis.jobs.queue import TASK_NAME
from tests.faults.flight import EVERY, IN_FLIGHT, session_numbered, together
from tests.faults.gated_model import SOUND, TOKENS_PER_CALL
from tests.faults.rigs import LONG_LEASE, SHORT_LEASE, THREADS, errors_logged, outcomes
from tests.support.model_server import Reply
from tests.support.processes import wait_for

ONE_CALL_EACH = Counter(EVERY)


def ring(celery, flight, number):
    celery.send_task(TASK_NAME, args=["prompt_sessions.PromptSession", flight.ids[number]], queue="rubric")


def test_one_worker_is_killed_and_another_freezes_and_wakes_too_late(server, flight):
    with server.worker(**SHORT_LEASE) as killed, server.worker(**SHORT_LEASE) as frozen:
        flight.upload()
        struck = server.model.holding(2 * THREADS)
        flight.assert_in_flight(struck)
        killed.kill()
        frozen.send(signal.SIGSTOP)
        server.model.open()
        killed.start()
        rows = flight.land()
        assert all(rows[number].crashes and server.model.calls[number] > 1 for number in struck)

        frozen.send(signal.SIGCONT)
        wait_for(lambda: len(outcomes(frozen)) >= THREADS, "the frozen worker to read its answers")
        assert outcomes(frozen) == ["dropped"] * THREADS
    flight.assert_one_report_each()


def test_redis_is_killed_uploads_go_on_and_it_comes_back_empty(server, flight):
    latecomers = set(range(IN_FLIGHT, IN_FLIGHT + 20))
    with server.worker(**LONG_LEASE):
        struck = flight.fill(THREADS)
        server.redis.kill()
        flight.upload(latecomers)

        # While it is away, some jobs end and some ask to be rung again.
        put_off = set(sorted(struck)[::2])
        server.model.behaviour = lambda number, call: Reply.error(500) if number in put_off and call == 1 else SOUND
        server.model.open()
        flight.wait_until(
            lambda rows: all(rows[number].status != "running" for number in struck), "the jobs in hand to end"
        )
        assert flight.that_are("queued") >= latecomers | put_off
        server.redis.start()
        assert server.broker.info("persistence")["rdb_last_load_keys_loaded"] == 0
        flight.assert_one_report_each(EVERY | latecomers)
    assert server.model.calls == ONE_CALL_EACH + Counter(latecomers) + Counter(put_off)


def test_postgresql_crashes_and_no_answer_is_paid_for_twice(server, flight):
    spent_before = server.tokens_spent()
    with server.worker(**LONG_LEASE) as busy:
        flight.fill(THREADS)
        server.postgresql.send(signal.SIGQUIT)  # no checkpoint, so it comes back through crash recovery
        wait_for(lambda: not server.postgresql.is_running, "PostgreSQL to stop")

        status, refusal = server.ask(flight.token(0), "POST", "/sessions", session_numbered(IN_FLIGHT))
        assert status == 503
        assert "Try again" in refusal["detail"]
        server.model.open()
        wait_for(lambda: busy.output.count("a job waits for it") >= THREADS, "the answers to find it gone")
        with server.worker(**LONG_LEASE) as idle:
            with Celery(broker=server.redis.url, set_as_current=False) as celery:
                for number in EVERY:
                    ring(celery, flight, number)
            wait_for(lambda: errors_logged(idle), "a message that it can do nothing with")
            server.postgresql.start()
            flight.assert_one_report_each()
    assert "automatic recovery in progress" in server.postgresql.output
    assert server.model.calls == ONE_CALL_EACH
    assert server.tokens_spent() - spent_before == IN_FLIGHT * TOKENS_PER_CALL


def test_every_task_is_delivered_twice_and_again_when_it_is_done(server, flight):
    def deliver(number):
        ring(celery, flight, number)

    def upload_and_deliver(number):
        assert flight.send(number) == 202
        deliver(number)

    with (
        Celery(broker=server.redis.url, set_as_current=False) as celery,
        server.worker(**LONG_LEASE) as first,
        server.worker(**LONG_LEASE) as second,
    ):
        together(upload_and_deliver, EVERY)
        flight.assert_in_flight(server.model.holding(2 * THREADS))
        server.model.open()
        flight.land()
        together(deliver, EVERY)
        wait_for(lambda: not server.messages_waiting(), "the late messages to be taken")
        for worker in (first, second):
            worker.stop()
            assert errors_logged(worker) == []
    flight.assert_one_report_each()
    assert server.model.calls == ONE_CALL_EACH
    assert {row.attempt for row in flight.rows().values()} == {1}
