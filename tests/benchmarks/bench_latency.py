"""Our own time from upload to report, one session at a time: make bench NAME=latency

The clock runs from sending the upload to holding the report, which is asked for every 10 ms. The model's time is
taken off.
"""

import statistics
import sys
import time
from functools import partial

from tests.benchmarks.measuring import Targets, count_asked
from tests.benchmarks.setups import MODEL_SECONDS, default_setup, server_setup, slow_model
from tests.benchmarks.workload import some_sessions

MOST_MS = 150
POLL_SECONDS = 0.01
GIVE_UP_SECONDS = 60
SETUPS = {"Threads on SQLite": default_setup, "Celery on PostgreSQL": partial(server_setup, workers=1)}


def own_ms(setup, session, model_seconds):
    site, token, started = setup.site, setup.tokens[0], time.perf_counter()
    path = f"/sessions/{site.api(token, '/sessions', session)['id']}"
    time.sleep(max(0, started + model_seconds - time.perf_counter()))  # no report can come sooner
    while "report" not in (answer := site.api(token, path)):
        assert answer["status"] != "failed", answer["error"]
        assert time.perf_counter() < started + GIVE_UP_SECONDS, "no report came"
        time.sleep(POLL_SECONDS)
    return (time.perf_counter() - started - model_seconds) * 1000


def main(count):
    targets = Targets()
    with slow_model() as model:
        for judge, settings, seconds in (("the model", model.env, MODEL_SECONDS), ("the built-in judge", {}, 0)):
            for name, start in SETUPS.items():
                print(f"{name}, {judge}, {count} sessions", flush=True)
                with start(**settings) as setup:
                    first, *rest = (own_ms(setup, session, seconds) for session in some_sessions(1 + count))
                median = statistics.median(rest)
                targets.show(f"median {median:.0f} ms", f"under {MOST_MS}", met=median < MOST_MS)
                print(f"  slowest {max(rest):.0f} ms; the first after start-up, which is left out, {first:.0f} ms")
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(count_asked(__doc__, "SESSIONS", 21)))
