"""Report, list and share pages with 1,000 and 100,000 sessions stored: make bench NAME=pages

Two sites run side by side and are asked by turns, so that a change in the machine's speed slows both alike.
"""

import json
import random
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.benchmarks.clients import CLIENTS, times_ms
from tests.benchmarks.measuring import Targets, by_part, count_asked, p95
from tests.benchmarks.setups import default_setup, server_setup

FEW = 1_000
ROUNDS, REQUESTS_A_ROUND = 5, 100
MOST_GROWTH, MOST_MS = 1.2, 100
SETUPS = {"PostgreSQL": partial(server_setup, workers=0), "SQLite": default_setup}


class FilledSite:
    def __init__(self, setup, count):
        self.setup, self._chance = setup, random.Random(0)
        script = f"from tests.benchmarks.filling import fill; fill({count})"
        filled = json.loads(setup.site.manage("shell", "--no-imports", "-c", script))
        self._visitors, self.bytes = filled["visitors"], filled["bytes"]

    def times_ms(self, page, count, *, clients):
        visitors = self._chance.choices(self._visitors, k=count)
        requests = [(self._chance.choice(visitor[page]), {"Cookie": visitor["cookie"]}) for visitor in visitors]
        return times_ms(self.setup.site, requests, clients=clients)

    def warm_up(self, page):
        """Loads the templates, and opens connections."""
        self.times_ms(page, 5 * CLIENTS, clients=CLIENTS)


def compare(page, small, large, targets):
    alone, together = {small: [], large: []}, {small: [], large: []}
    for site in (small, large):
        site.warm_up(page)
    cpu_before = large.setup.cpu_seconds()
    for _ in range(ROUNDS):
        for site in (small, large):
            alone[site] += site.times_ms(page, REQUESTS_A_ROUND // 2, clients=1)
            together[site] += site.times_ms(page, REQUESTS_A_ROUND, clients=CLIENTS)
    for clients, times in (("1 client", alone), (f"{CLIENTS} clients", together)):
        few, many = statistics.median(times[small]), statistics.median(times[large])
        figure = f"{page}, {clients}: median {few:.1f} ms, then {many:.1f} ms, ×{many / few:.2f}"
        targets.show(figure, f"at most ×{MOST_GROWTH}", met=many / few <= MOST_GROWTH)
    slow = p95(together[large])
    targets.show(f"{page}, {CLIENTS} clients: p95 {slow:.0f} ms", f"under {MOST_MS}", met=slow < MOST_MS)
    print(f"  {page}, 1 client: p95 {p95(alone[large]):.0f} ms")
    served = len(alone[large]) + len(together[large])
    print(f"  {page}, ms of CPU a page: {by_part(large.setup.cpu_ms_each(cpu_before, served))}", flush=True)


def main(many):
    targets = Targets()
    for name, start in SETUPS.items():
        print(f"{name}: {FEW:,} sessions, then {many:,}", flush=True)
        with start() as one, start() as other:
            with ThreadPoolExecutor() as pool:
                small, large = pool.map(FilledSite, (one, other), (FEW, many))
            print(f"  {(large.bytes - small.bytes) / (many - FEW) / 1000:.1f} kB stored a session", flush=True)
            for page in ("report", "list", "share"):
                compare(page, small, large, targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(count_asked(__doc__, "SESSIONS", 100_000)))
