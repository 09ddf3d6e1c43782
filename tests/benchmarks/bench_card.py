"""One shared card that everyone opens, and that is then revoked in the midst of it: make bench NAME=card"""

import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from urllib.parse import urlsplit
from urllib.request import urlopen

from tests.benchmarks.clients import CLIENTS, times_ms, visit_all
from tests.benchmarks.measuring import Targets, count_asked, p95
from tests.benchmarks.setups import server_setup, slow_model
from tests.benchmarks.workload import some_sessions
from tests.support.remote import delete_over_http

MOST_MS = 100
# An image that was drawn again each time would take about as long as the first.
MOST_SHARE_OF_DRAWING = 0.2


def from_cache(site, image, targets):
    (drawing,) = times_ms(site, [(image, {})], clients=1)
    later = statistics.median(times_ms(site, [(image, {})] * 100, clients=1))
    figure = f"the image: {drawing:.0f} ms the first time, then {later:.1f} ms"
    targets.show(figure, f"under {MOST_SHARE_OF_DRAWING:.0%} of the first", met=later < drawing * MOST_SHARE_OF_DRAWING)


def crowd(site, name, requests, targets, *, status=200):
    started = time.perf_counter()
    times = times_ms(site, requests, status=status)
    figure = f"{name}: {len(times) / (time.perf_counter() - started):.0f} a second, p95 {p95(times):.0f} ms"
    targets.show(figure, f"under {MOST_MS}", met=p95(times) < MOST_MS)


def revoked_in_a_crowd(site, requests, revoke, targets):
    with ThreadPoolExecutor() as pool:
        running = pool.submit(visit_all, site, requests)
        time.sleep(0.2)
        revoke()
        revoked_at = time.perf_counter()
    before = [visit for visit in running.result() if visit.started <= revoked_at and visit.status != 404]
    after = [visit for visit in running.result() if visit.started > revoked_at]
    assert before, "nobody saw the card before it was revoked"
    assert after, "the crowd was gone before the card was revoked"
    served = sum(visit.status != 404 for visit in after)
    targets.show(f"served to {served} of the {len(after):,} who asked after it was revoked", "0", met=not served)


def main(count):
    targets = Targets()
    print(f"PostgreSQL, {CLIENTS} clients, {count:,} requests of each kind", flush=True)
    with slow_model() as model, server_setup(workers=1, **model.env) as setup:
        site, ((token, session_id),) = setup.site, setup.upload(some_sessions(1))
        setup.wait_until_scored(1)
        share = site.api(token, route := f"/sessions/{session_id}/share", {})
        page, image = (urlsplit(share[name]).path for name in ("url", "image_url"))
        from_cache(site, image, targets)
        with urlopen(share["image_url"]) as response:
            kept = {"If-None-Match": response.headers["ETag"]}
        crowd(site, "the page", [(page, {})] * count, targets)
        crowd(site, "the image", [(image, {})] * count, targets)
        crowd(site, "the image, to a browser that has it", [(image, kept)] * count, targets, status=304)
        mixed = list(islice(cycle([(page, {}), (image, {}), (image, kept)]), count))
        revoked_in_a_crowd(site, mixed, lambda: delete_over_http(site, token, route), targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(count_asked(__doc__, "REQUESTS", 3_000)))
