"""Both sizes of the program as real processes on loopback, and the stand-in model."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from urllib.request import Request, urlopen

from tests.benchmarks.measuring import cpu_seconds, pid_of
from tests.benchmarks.versions import checkout
from tests.support.metrics import read_metrics
from tests.support.model_server import ModelServer, Reply
from tests.support.processes import Redis, Site, postgresql_server

MODEL_SECONDS = 2
ACCOUNTS = 20
# Every limit is still counted and checked, but none is reached.
SETTINGS = {
    "RUBRIC_METRICS_TOKEN": "token",
    "RUBRIC_QUOTA_PREMIUM": "1000000",
    "RUBRIC_DAILY_TOKENS": "2000000000",
}
MAKE_TOKENS = f"""
from django.core.management import call_command
for number in range({ACCOUNTS}):
    call_command("create_token", f"person{{number}}@example.com", "--premium")
"""


@dataclass
class Setup:
    site: Site
    tokens: list  # each of a premium account
    pids: dict  # lists, by the processes' part

    def cpu_seconds(self):
        """The clients and the stand-in model run in this process, and share the cores with what they measure."""
        parts = {part: sum(map(cpu_seconds, pids)) for part, pids in self.pids.items() if pids}
        return parts | {"the benchmark": time.process_time()}

    def cpu_ms_each(self, before, count):
        """By part, since `before` was taken from cpu_seconds."""
        return {part: (now - before[part]) / count * 1000 for part, now in self.cpu_seconds().items()}

    def metrics(self):
        with urlopen(Request(f"{self.site.url}/metrics", headers={"Authorization": "Bearer token"})) as response:
            return read_metrics(response.read().decode())

    def upload(self, sessions, *, clients=4):
        """One request each, from the accounts in turn. Gives (token, id) for each."""

        def send(number):
            token = self.tokens[number % len(self.tokens)]
            return token, self.site.api(token, "/sessions", sessions[number])["id"]

        with ThreadPoolExecutor(clients) as pool:
            return list(pool.map(send, range(len(sessions))))

    def wait_until_scored(self, count):
        """Until the site has scored so many since it started."""
        scored, moved_at = 0, time.monotonic()
        while (now := self.metrics().get("rubric_attempt_seconds_count promptsession done", 0)) < count:
            if now > scored:
                scored, moved_at = now, time.monotonic()
            assert time.monotonic() < moved_at + 60, f"stuck at {scored} of {count} sessions"
            time.sleep(0.1 if count - now < 100 else 1)


@contextmanager
def slow_model():
    with ModelServer() as server:
        server.default = Reply(delay=MODEL_SECONDS)
        yield server


@contextmanager
def default_setup(version=None, **settings):
    """`rubric serve` alone: SQLite, and jobs in its threads. With no version, it is the checkout's."""
    with ExitStack() as stack:
        site = _start_site(stack, version or stack.enter_context(checkout()), settings)
        yield Setup(site, _tokens(site), {"web": [pid_of(site)]})


@contextmanager
def server_setup(version=None, *, workers, **settings):
    """`rubric serve`, PostgreSQL, Redis and Celery workers."""
    with ExitStack() as stack:
        version = version or stack.enter_context(checkout())
        redis, database = stack.enter_context(Redis()), stack.enter_context(postgresql_server())
        site = _start_site(stack, version, settings | {"DATABASE_URL": database.url, "REDIS_URL": redis.url})
        processes = {
            "web": [site],
            "worker": [stack.enter_context(site.celery_worker()) for _ in range(workers)],
            "PostgreSQL": [database],
            "Redis": [redis],
        }
        for worker in processes["worker"]:
            version.confirm(worker)
        yield Setup(site, _tokens(site), {part: list(map(pid_of, each)) for part, each in processes.items()})


def _start_site(stack, version, settings):
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    site = stack.enter_context(version.site(folder, **SETTINGS, **settings))
    version.confirm(site)
    return site


def _tokens(site):
    return site.manage("shell", "--no-imports", "-c", MAKE_TOKENS).split()
