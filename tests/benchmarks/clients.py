"""Clients that each keep a connection open, and ask for the next page as soon as they have the last."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

CLIENTS = 10


class Visit(NamedTuple):
    started: float
    ms: float
    status: int


def visit_all(site, requests, *, clients=CLIENTS):
    """`requests` gives (path, headers). The clients share them out."""
    requests = iter(requests)

    def client():
        visits = []
        with closing(HTTPConnection(urlsplit(site.url).netloc, timeout=60)) as connection:
            for path, headers in requests:
                started = time.perf_counter()
                connection.request("GET", path, headers=headers)
                response = connection.getresponse()
                response.read()
                visits.append(Visit(started, (time.perf_counter() - started) * 1000, response.status))
        return visits

    with ThreadPoolExecutor(clients) as pool:
        return [visit for future in [pool.submit(client) for _ in range(clients)] for visit in future.result()]


def times_ms(site, requests, *, clients=CLIENTS, status=200):
    visits = visit_all(site, requests, clients=clients)
    assert {visit.status for visit in visits} == {status}, {visit.status for visit in visits}
    return [visit.ms for visit in visits]
