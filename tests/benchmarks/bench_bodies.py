"""What it costs a web process to refuse a body of junk: make bench NAME=bodies

Each size has a new process, whose address space is capped at 2 GB. Memory is the peak over what it held before.
"""

import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.benchmarks.measuring import Targets, count_asked, cpu_seconds, peak_megabytes, pid_of, resident_megabytes
from tests.benchmarks.setups import default_setup
from tests.support.bodies import HOLE, JUNK, batch_of, fields, filled, session_with

CAP_BYTES = 2 * 1024**3
AT_ONCE = 8
# For each body, of any size.
MOST_SECONDS, MOST_MEGABYTES = 1, 100


def cases(setup, size, *, every_kind):
    """Each is a name, a path, a body, and how many are sent at once."""
    judge = setup.site.api(setup.tokens[0], "/imports/ledger")["judge"]
    batches = f"/imports/{setup.site.api(setup.tokens[0], '/imports', {'judge': judge})['id']}/batches"
    unknown = filled(session_with(**{HOLE: None}), fields(size))
    yield "a session with unknown fields", "/sessions", unknown, 1
    yield f"the same, {AT_ONCE} at once", "/sessions", unknown, AT_ONCE
    if every_kind:
        yield "the same, for a token", "/account/tokens", unknown, 1
        for kind, junk in JUNK.items():
            yield f"a batch of {kind}", batches, filled(batch_of(session_with(turns=HOLE)), junk(size)), 1


def status_of(setup, path, body):
    headers = {"Authorization": f"Bearer {setup.tokens[0]}", "Content-Type": "application/json"}
    with closing(HTTPConnection(urlsplit(setup.site.url).netloc, timeout=120)) as connection:
        try:
            connection.request("POST", f"/api/v1{path}", body, headers)
            return connection.getresponse().status
        except OSError:
            return 0


def measure(targets, setup, name, path, body, count):
    (pid,) = setup.pids["web"]
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # forgets the peak so far
    held, spent = resident_megabytes(pid), cpu_seconds(pid)
    with ThreadPoolExecutor(count) as pool:
        statuses = set(pool.map(lambda _: status_of(setup, path, body), range(count)))
    if 0 in statuses:
        setup.site.kill()  # it may be dying, or still at work
        targets.show(f"{name}: no answer", "a refusal", met=False)
        return
    megabytes, seconds = peak_megabytes(pid) - held, cpu_seconds(pid) - spent
    targets.show(
        f"{name}: {sorted(statuses)}, {seconds:.2f} s of CPU, {megabytes:.0f} MB",
        f"a refusal, {MOST_SECONDS * count:g} s, {MOST_MEGABYTES * count} MB",
        met=statuses <= {400, 413, 422} and seconds < MOST_SECONDS * count and megabytes < MOST_MEGABYTES * count,
    )


def main(largest):
    targets = Targets()
    for megabytes in sorted({min(size, largest) for size in (2, 20, largest)}):
        print(f"{megabytes} MB", flush=True)
        with default_setup(MALLOC_ARENA_MAX="2") as setup:  # or each thread's arena would count towards the cap
            resource.prlimit(pid_of(setup.site), resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
            for case in cases(setup, megabytes * 10**6, every_kind=megabytes == largest):
                if setup.site.is_running:
                    measure(targets, setup, *case)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(count_asked(__doc__, "MEGABYTES", 30)))
