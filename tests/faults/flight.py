"""The sessions that a test has in flight, known by their numbers."""

import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from uuid import UUID

from tests.faults.gated_model import sheet
from tests.support.processes import PATIENCE_SECONDS
from tests.support.sessions import session_json
from tests.support.site import TURNS

IN_FLIGHT = 200
EVERY = frozenset(range(IN_FLIGHT))
CLIENTS = 8


class Row(NamedTuple):
    status: str
    attempt: int
    crashes: int
    error: str


def session_numbered(number):
    return session_json(TURNS[0], f"{sheet(number)} it raises ValueError on 31/12/2026. Keep the signature.")


def together(request, numbers):
    """Each number's answer, from several clients at once."""
    numbers = sorted(numbers)
    with ThreadPoolExecutor(CLIENTS) as pool:
        return dict(zip(numbers, pool.map(request, numbers), strict=True))


class Flight:
    def __init__(self, rig, *, owners=1):
        self._rig = rig
        self._tokens = [rig.unused_tokens.pop() for _ in range(owners)]
        self.ids = {}  # of the uploads that were accepted

    def token(self, number):
        return self._tokens[number % len(self._tokens)]

    def send(self, number):
        status, answer = self._rig.ask(self.token(number), "POST", "/sessions", session_numbered(number))
        if status == 202:
            self.ids[number] = answer["id"]
        return status

    def upload(self, numbers=EVERY):
        assert set(together(self.send, numbers).values()) == {202}

    def ask(self, number, method="GET", action=""):
        return self._rig.ask(self.token(number), method, f"/sessions/{self.ids[number]}{action}")

    def retry(self, numbers):
        assert set(together(lambda number: self.ask(number, "POST", "/retry")[0], numbers).values()) == {202}

    def rows(self):
        found = self._rig.query("SELECT id, status, attempt, crashes, error FROM prompt_sessions_promptsession")
        numbers = self._numbers()
        return {numbers[key]: Row(*fields) for pk, *fields in found if (key := UUID(str(pk))) in numbers}

    def that_are(self, *statuses):
        return {number for number, row in self.rows().items() if row.status in statuses}

    def wait_until(self, condition, what):
        """Of the rows. Patience runs out only when nothing has moved, so a slow machine may take its time."""
        before, moved_at = None, 0
        while not condition(rows := self.rows()):
            if (now := {number: row.status for number, row in rows.items()}) != before:
                before, moved_at = now, time.monotonic()
            unfinished = {number: row for number, row in rows.items() if row.status != "done"}
            assert time.monotonic() < moved_at + PATIENCE_SECONDS, f"gave up waiting for {what}: {unfinished}"
            time.sleep(0.25)
        return rows

    def land(self):
        return self.wait_until(
            lambda rows: all(row.status in ("done", "failed") for row in rows.values()), "every session to end"
        )

    def fill(self, threads):
        """Uploads all. Gives those that are at the model's gate, which are the lowest numbers."""
        self.upload(range(threads))
        struck = self._rig.model.holding(threads)
        self.upload(EVERY - struck)
        self.assert_in_flight(struck)
        return struck

    def assert_in_flight(self, at_the_model):
        assert (self.that_are("running"), self.that_are("queued")) == (at_the_model, EVERY - at_the_model)

    def assert_one_report_each(self, numbers=EVERY):
        """Its own, and no other session has any."""
        assert {number for number, row in self.land().items() if row.status == "done"} == numbers
        stored = self._rig.query(
            "SELECT session_id, CAST(body AS TEXT), report.id = current_report_id FROM prompt_sessions_storedreport "
            "AS report LEFT JOIN prompt_sessions_promptsession AS session ON session.id = session_id"
        )
        known = self._numbers()
        reports = [(known[key], *fields) for pk, *fields in stored if (key := UUID(str(pk))) in known]
        assert sorted(number for number, _, _ in reports) == sorted(numbers)
        assert all(is_current and sheet(number) in body for number, body, is_current in reports)

    def _numbers(self):
        return {UUID(pk): number for number, pk in self.ids.copy().items()}
