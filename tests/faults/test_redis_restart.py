"""Redis restarts under a worker that has taken more messages than it has threads, and has room for more."""

from collections import Counter

from celery import Celery

from analysis.jobs.queue import TASK_NAME
from tests.faults.flight import Flight
from tests.faults.rigs import LONG_LEASE, THREADS
from tests.support.processes import wait_for


def test_a_worker_with_messages_in_hand_outlives_redis(server):
    flight, held = Flight(server, owners=4), set(range(THREADS + 4))
    with server.worker(**LONG_LEASE) as worker:
        flight.upload(range(THREADS))
        server.model.holding(THREADS)
        flight.upload(held - set(flight.ids))
        # A ring for later stays in the worker's hand even if a spare thread has answered the others.
        with Celery(broker=server.redis.url, set_as_current=False) as celery:
            ring = ["prompt_sessions.PromptSession", flight.ids[0]]
            celery.send_task(TASK_NAME, args=ring, queue="rubric", countdown=600)
        wait_for(lambda: not server.messages_waiting(), "the worker to take every message")
        server.redis.stop()
        server.redis.start()
        # A worker that has given up lingers until its jobs end, so only a new connection shows that it is well.
        wait_for(lambda: server.broker.pubsub_numpat() or "Unrecoverable" in worker.output, "the worker to come back")
        assert "Unrecoverable" not in worker.output

        server.model.open()
        flight.assert_one_report_each(held)
        flight.upload({len(held)})
        flight.assert_one_report_each({*held, len(held)})
        assert worker.is_running
    assert server.model.calls == Counter(flight.ids.keys())
