"""The peak resident memory of web and worker through 10,000 sessions: make bench NAME=memory

Each session is uploaded, scored by the model with 50 calls at a time, and read back. One in fifty has its card drawn,
which is enough to fill the cache of images.
"""

import sys
from contextlib import ExitStack
from functools import partial

from tests.benchmarks.clients import times_ms
from tests.benchmarks.measuring import MemoryPeaks, Targets, count_asked, resident_megabytes
from tests.benchmarks.setups import default_setup, server_setup, slow_model
from tests.benchmarks.workload import some_sessions

MOST_MEGABYTES = 300
STEPS = 10
THREADS = {"RUBRIC_WORKER_THREADS": "50"}
SETUPS = {"With Celery": partial(server_setup, workers=1), "`rubric serve` alone": default_setup}


def read_back(site, uploaded):
    requests = []
    for number, (token, session_id) in enumerate(uploaded):
        ending = "/card.png" if number % 50 == 0 else ""
        requests.append((f"/api/v1/sessions/{session_id}{ending}", {"Authorization": f"Bearer {token}"}))
    times_ms(site, requests)


def run(setup, model, count):
    """For each process with its children, its size after each step, and its peak."""
    sessions, step = some_sessions(count), count // STEPS
    pids = {part: setup.pids[part][0] for part in ("web", "worker") if part in setup.pids}
    sizes = {part: [] for part in pids}
    with ExitStack() as stack:
        peaks = {part: stack.enter_context(MemoryPeaks(pid)) for part, pid in pids.items()}
        for at in range(0, count, step):
            uploaded = setup.upload(sessions[at : at + step])
            setup.wait_until_scored(at + len(uploaded))
            read_back(setup.site, uploaded)
            model.requests.clear()
            for part, pid in pids.items():
                sizes[part].append(resident_megabytes(pid))
    return {part: (sizes[part], peaks[part].together) for part in pids}


def main(count):
    targets = Targets()
    print(f"{count:,} sessions through each set-up", flush=True)
    for name, start in SETUPS.items():
        with slow_model() as model, start(**THREADS, **model.env) as setup:
            parts = run(setup, model, count)
        for part, (sizes, peak) in parts.items():
            targets.show(f"{name}, {part}: {peak:.0f} MB", f"under {MOST_MEGABYTES}", met=peak < MOST_MEGABYTES)
            print(f"    after each tenth: {' '.join(f'{size:.0f}' for size in sizes)}")
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(count_asked(__doc__, "SESSIONS", 10_000)))
