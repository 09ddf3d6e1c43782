"""Both sizes of the program as real processes, with a way to read their rows."""

import json
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psycopg
from redis import Redis as RedisClient

from tests.faults.gated_model import GatedModel
from tests.support.metrics import read_metrics
from tests.support.processes import PATIENCE_SECONDS, Redis, Site, postgresql_server

THREADS = 16
ACCOUNTS = 10
SETTINGS = {
    "RUBRIC_WORKER_THREADS": str(THREADS),
    "RUBRIC_MODEL_TIMEOUT": "3600",  # a call may be held at the gate for as long as a test takes
    "RUBRIC_METRICS_TOKEN": "token",
    "RUBRIC_LOG_FORMAT": "json",
}
# For tests that count calls: however slow the machine, no job is taken from a worker that is alive.
LONG_LEASE_SECONDS = 600
LONG_LEASE = {"RUBRIC_LEASE_SECONDS": str(LONG_LEASE_SECONDS)}
SHORT_LEASE = {"RUBRIC_LEASE_SECONDS": "10"}
_MAKE_TOKENS = """
from django.core.management import call_command
for number in range({count}):
    call_command("create_token", f"person{{number}}@example.com", premium={premium})
"""


class Rig:
    def __init__(self, running, folder, *, premium, **settings):
        self.model = running.enter_context(GatedModel())
        self.site = running.enter_context(Site(folder, **self.model.env, **SETTINGS | settings))
        script = _MAKE_TOKENS.format(count=ACCOUNTS, premium=premium)
        self.unused_tokens = self.site.manage("shell", "--no-imports", "-c", script).split()

    def ask(self, token, method, path, body=None):
        """The API's status and answer."""
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        try:
            response = urlopen(
                Request(f"{self.site.url}/api/v1{path}", data, headers, method=method), timeout=PATIENCE_SECONDS
            )
        except HTTPError as refusal:
            response = refusal
        with response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.loads(response.read() or "null") if is_json else None

    def metrics(self):
        with urlopen(Request(f"{self.site.url}/metrics", headers={"Authorization": "Bearer token"})) as response:
            return read_metrics(response.read().decode())

    def tokens_spent(self):
        return self.query("SELECT COALESCE(SUM(spent), 0) FROM operations_tokenday")[0][0]

    def query(self, statement):
        with closing(self._connect()) as database:
            cursor = database.execute(statement)
            rows = cursor.fetchall() if cursor.description else []
            database.commit()
            return rows


class Laptop(Rig):
    """`rubric serve` alone."""

    def __init__(self, running, folder, *, premium=True, **settings):
        self._path = folder / "rubric.sqlite3"
        super().__init__(running, folder, premium=premium, **settings)

    def _connect(self):
        return sqlite3.connect(self._path, timeout=PATIENCE_SECONDS)


class Server(Rig):
    """`rubric serve`, PostgreSQL and Redis. Each test starts the workers that it needs."""

    def __init__(self, running, folder, *, premium=True, **settings):
        self.redis, self.postgresql = running.enter_context(Redis()), running.enter_context(postgresql_server())
        self.broker = running.enter_context(RedisClient.from_url(self.redis.url))
        urls = {"DATABASE_URL": self.postgresql.url, "REDIS_URL": self.redis.url}
        super().__init__(running, folder, premium=premium, **urls, **settings)

    @contextmanager
    def worker(self, **settings):
        with self.site.celery_worker(**settings) as worker:
            try:
                yield worker
            finally:
                worker.kill()
                print(worker.output[-3_000:])  # pytest shows it if the test fails

    def messages_waiting(self):
        return self.broker.llen("rubric")

    def reset(self):
        """Whatever the last test broke or left behind."""
        for process in (self.redis, self.postgresql):
            if not process.is_running:
                process.start()
        self.query("UPDATE prompt_sessions_promptsession SET status = 'failed', due_at = NULL WHERE status != 'done'")
        self.broker.flushall()
        self.model.reset()

    def _connect(self):
        return psycopg.connect(self.postgresql.url)


@contextmanager
def started(kind, folder, **settings):
    with ExitStack() as running:
        yield kind(running, folder, **settings)


def log_lines(process):
    # Less the last piece, which may be half written.
    return [json.loads(line) for line in process.output.split("\n")[:-1] if line.startswith('{"time"')]


def errors_logged(process):
    return [line for line in log_lines(process) if line["level"] == "error"]


def outcomes(process):
    return [line["outcome"] for line in log_lines(process) if "outcome" in line]
