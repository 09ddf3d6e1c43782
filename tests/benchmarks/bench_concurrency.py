"""How near workers come to the ideal rate while they wait on a model: make bench NAME=concurrency

The clock runs from the first upload to the last report. The ideal is 50 calls at a time with no time between them.
"""

import sys
import time

from tests.benchmarks.measuring import Targets, by_part, count_asked
from tests.benchmarks.setups import MODEL_SECONDS, default_setup, server_setup, slow_model
from tests.benchmarks.workload import some_sessions
from tests.support.processes import wait_for

CALLS_AT_ONCE = 50
IDEAL_RATE = CALLS_AT_ONCE / MODEL_SECONDS
LEAST_SHARE = 0.9


def score_many(setup, model, count):
    """The share of the ideal rate, and each part's milliseconds of CPU for a session."""
    sessions = some_sessions(CALLS_AT_ONCE + count)
    setup.upload(sessions[:CALLS_AT_ONCE])  # each process loads the model's library at its first call
    setup.wait_until_scored(CALLS_AT_ONCE)
    model.requests.clear()
    cpu_before, started = setup.cpu_seconds(), time.perf_counter()
    setup.upload(sessions[CALLS_AT_ONCE:])
    wait_for_last_answer(model, count)
    setup.wait_until_scored(len(sessions))
    rate = count / (time.perf_counter() - started)
    assert len(model.requests) == count, f"{len(model.requests)} calls for {count} sessions"
    return rate / IDEAL_RATE, setup.cpu_ms_each(cpu_before, count)


def wait_for_last_answer(model, count):
    """Asking the site all the while would take CPU from its workers."""
    while (calls := len(model.requests)) < count:
        wait_for(lambda: len(model.requests) > calls, f"call {calls + 1} of {count}")
    time.sleep(MODEL_SECONDS - 0.2)  # less a margin, since the last call was noticed late


def measure(setup, model, count, targets):
    share, cpu_ms = score_many(setup, model, count)
    figure = f"{share * IDEAL_RATE:.1f} sessions a second, {share:.1%} of the ideal"
    targets.show(figure, "90% or more", met=share >= LEAST_SHARE)
    print(f"  ms of CPU a session: {by_part(cpu_ms)}", flush=True)


def main(count):
    targets = Targets()
    with slow_model() as model:
        for workers in (1, 2):
            threads = CALLS_AT_ONCE // workers
            print(f"{count:,} sessions, Celery, {workers} × {threads} threads", flush=True)
            with server_setup(workers=workers, RUBRIC_WORKER_THREADS=str(threads), **model.env) as setup:
                measure(setup, model, count, targets)
        print(f"{count:,} sessions, `rubric serve` alone, {CALLS_AT_ONCE} threads", flush=True)
        with default_setup(RUBRIC_WORKER_THREADS=str(CALLS_AT_ONCE), **model.env) as setup:
            measure(setup, model, count, targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(count_asked(__doc__, "SESSIONS", 1_000)))
