"""What the largest sessions and documents cost, and what they do to everyone else."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tests.benchmarks.measuring import MemoryPeaks, cpu_seconds, pid_of, resident_megabytes
from tests.benchmarks.workload import TURNS
from tests.support.sessions import session_json

WATCH_SECONDS = 60
SETTLE_SECONDS = 3
MOST_SECONDS = 900


class Cost(NamedTuple):
    cpu_seconds: float
    largest_mb: float
    together_mb: float
    before_mb: float
    after_mb: float


def cost_of(setup, session):
    """From sending it until it is scored, for the site and every process that it starts."""
    site, token, pid = setup.site, setup.tokens[0], pid_of(setup.site)
    _warm_up(setup)
    cpu_before, before_mb = cpu_seconds(pid), resident_megabytes(pid)
    with MemoryPeaks(pid) as peaks:
        site.api(token, "/sessions", session)
        assert _wait(site, token, seconds=MOST_SECONDS, pause=1), "it was never scored"
        time.sleep(SETTLE_SECONDS)  # a child's CPU could be missed just as it ends
    return Cost(cpu_seconds(pid) - cpu_before, peaks.largest, peaks.together, before_mb, resident_megabytes(pid))


def waits_behind(setup, large_sessions, *, patience):
    """Seconds from upload to scored for another person's small sessions, sent one by one while a large one is left.

    That goes on for up to a minute, so as to meet a large one being saved too. It ends with None at the first that
    takes longer than `patience`.
    """
    site, (sender, other, *_) = setup.site, setup.tokens
    _warm_up(setup)
    for session in large_sessions:
        site.api(sender, "/sessions", session)
    waits, until = [], time.perf_counter() + WATCH_SECONDS
    while time.perf_counter() < until and None not in waits and not _all_scored(site, sender):
        started = time.perf_counter()
        site.api(other, "/sessions", _small(f"Try {len(waits)}."))
        is_scored = _wait(site, other, seconds=started + patience - time.perf_counter(), pause=0.1)
        waits.append(time.perf_counter() - started if is_scored else None)
        time.sleep(1)
    assert waits, "the large sessions were scored before a small one could be sent: use a greater size"
    return waits


def health_during(site, documents):
    """The seconds that each /healthz took while one visitor sent these all at once, and the statuses that they got."""
    with urlopen(site.url) as page:
        token = SimpleCookie("; ".join(page.headers.get_all("Set-Cookie")))["csrftoken"].value
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token, "Content-Type": "application/json"}
    bodies = [json.dumps({"text": text, "rubric": "context"}).encode() for text in documents]
    times = []
    with ThreadPoolExecutor(len(bodies)) as pool:
        answers = [pool.submit(_status, Request(f"{site.url}/api/v1/documents", body, headers)) for body in bodies]
        while not (times and all(answer.done() for answer in answers)):
            started = time.perf_counter()
            assert _status(f"{site.url}/healthz") == 200
            times.append(time.perf_counter() - started)
            time.sleep(0.1)
    statuses = Counter(answer.result() for answer in answers)
    assert set(statuses) - {429} == {200}, statuses
    return times, statuses


def _status(request):
    try:
        with urlopen(request, timeout=MOST_SECONDS) as response:
            response.read()
            return response.status
    except HTTPError as refusal:
        return refusal.code


def _small(ending):
    return session_json(*TURNS[:2], f"{TURNS[2]} {ending}")


def _warm_up(setup):
    """The judge loads its data for the first session."""
    token = setup.tokens[-1]
    setup.site.finished(token, setup.site.api(token, "/sessions", _small("First."))["id"])


def _wait(site, token, *, seconds, pause):
    deadline = time.perf_counter() + seconds
    while not _all_scored(site, token):
        if time.perf_counter() > deadline:
            return False
        time.sleep(pause)
    return True


def _all_scored(site, token):
    """Asks for the list, which holds no report, so that asking costs little."""
    sessions = site.api(token, "/sessions")["items"]
    assert all(each["status"] != "failed" for each in sessions), [each["error"] for each in sessions]
    return all(each["status"] == "done" for each in sessions)
