"""What a scrape of /metrics takes with 100,000 sessions stored, on both databases: make bench NAME=metrics"""

import statistics
import sys
import tempfile
import time
from urllib.request import Request, urlopen

from tests.benchmarks.measuring import Targets
from tests.support.metrics import read_metrics
from tests.support.processes import Redis, Site, postgresql

TARGET_MS = 100
FILL = """
from django.db import connection
from django.utils import timezone
owner, now = User.objects.create(email="someone@example.com"), timezone.now()
states = [{"status": "queued", "due_at": now}] + [{"status": "done", "due_at": None}] * 99
rows = (PromptSession(owner=owner, turn_count=3, label="words " * 12, **state) for state in states * 1_000)
PromptSession.objects.bulk_create(rows, batch_size=1_000)
connection.cursor().execute("ANALYZE")
"""


def scrape_ms(site):
    started = time.perf_counter()
    with urlopen(Request(f"{site.url}/metrics", headers={"Authorization": "Bearer token"})) as response:
        text = response.read().decode()
    took = (time.perf_counter() - started) * 1000
    assert read_metrics(text)["rubric_queue_depth promptsession due"] == 1_000
    return took


def main():
    targets = Targets()
    # With Redis and no worker, what is due stays due.
    with Redis() as redis, postgresql() as url:
        for name, database in (("SQLite", ""), ("PostgreSQL", url)):
            settings = {"DATABASE_URL": database, "REDIS_URL": redis.url, "RUBRIC_METRICS_TOKEN": "token"}
            with tempfile.TemporaryDirectory() as folder, Site(folder, **settings) as site:
                site.manage("shell", "-c", FILL)
                median = statistics.median(scrape_ms(site) for _ in range(21))
                targets.show(f"{name}: {median:.0f} ms a scrape", f"under {TARGET_MS}", met=median < TARGET_MS)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())
