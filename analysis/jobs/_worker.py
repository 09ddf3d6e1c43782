"""What one process does when its doorbell rings: it serves the lines in turn until it can take nothing more."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import NamedTuple

import django
from django.db import connection

from analysis.jobs._claims import Due, claim_due, claim_with_place, front_of_next_line
from analysis.jobs._lines import Line, Sort, Weight
from analysis.jobs._shares import Shares
from analysis.jobs.models import Job
from analysis.jobs.quarantine import APART_FROM_SUSPECTS
from analysis.jobs.runner import _attempt_apart, attempt
from analysis.jobs.signals import job_ran
from analysis.operations._child import Child

logger = logging.getLogger(__name__)


class _Turn(NamedTuple):
    job: Job
    places: ExitStack  # in the worker's shares and its quarantine

    def run(self, run_attempt: Callable[[Job], None] = attempt) -> None:
        with self.places:
            run_attempt(self.job)
        job_ran.send(sender=type(self.job), job=self.job)


class Worker:
    def __init__(self, threads: int, *, only: Sort | None = None) -> None:
        self._only = only
        self._shares = Shares(threads)
        self._choosing = threading.Lock()
        self._last_served: dict[Weight, Line | None] = dict.fromkeys(Weight)
        self._heavy_threads: set[threading.Thread] = set()
        self._is_stopping = False

    def answer_doorbell(self) -> None:
        """Light jobs run in the caller's thread. Heavy ones go on without it."""
        while turn := self._take(Weight.HEAVY):
            thread = threading.Thread(target=self._work_apart, args=[turn], name="rubric-heavy", daemon=True)
            self._heavy_threads.add(thread)
            thread.start()
        self.run_light_jobs()

    def run_light_jobs(self) -> None:
        while turn := self._take(Weight.LIGHT):
            turn.run()

    def run_all_here(self) -> None:
        """Heavy jobs too."""
        while turn := self._take(Weight.LIGHT) or self._take(Weight.HEAVY):
            turn.run()

    def take_no_more(self) -> None:
        self._is_stopping = True

    def wait_for_heavy_jobs(self) -> None:
        for thread in self._heavy_threads.copy():
            thread.join()

    def _work_apart(self, first: _Turn) -> None:
        """The child ends with the last heavy job, which gives all its memory back."""
        turn: _Turn | None = first
        try:
            with Child(set_up=django.setup) as child:
                while turn:
                    turn.run(lambda job: _attempt_apart(job, child))
                    turn = self._take(Weight.HEAVY)
        except Exception:  # the database is away; the job's lease runs out, and the next ring starts afresh
            logger.exception("Heavy work will be tried again")
        finally:
            connection.close()
            self._heavy_threads.discard(threading.current_thread())

    def _take(self, weight: Weight) -> _Turn | None:
        with self._choosing:
            while not self._is_stopping and self._shares.has_room(weight):
                front = next((each for each in self._fronts(weight) if self._shares.has_room_for(each[0])), None)
                if front is None:
                    self._last_served[weight] = None
                    break
                if turn := self._claim(*front):
                    self._last_served[weight] = front[0]
                    return turn
        return None

    def _fronts(self, weight: Weight) -> Iterator[tuple[Line, Due]]:
        """Once round the lines, from the one after the last that was served."""
        last_served, seen = self._last_served[weight], set()
        among = f"{weight} {self._only}" if self._only else weight.value
        for after in dict.fromkeys([last_served, None]):
            while (front := front_of_next_line(among, after=after)) and front[0] not in seen:
                yield front
                seen.add(after := front[0])

    def _claim(self, line: Line, due: Due) -> _Turn | None:
        with ExitStack() as places:
            # A heavy job can't kill this process, so a suspect that is to run alone need not wait for it.
            needs_place = line.weight == Weight.LIGHT or due.crashes >= APART_FROM_SUSPECTS
            job = claim_with_place(due, places) if needs_place else claim_due(due)
            if job is None:
                return None
            places.enter_context(self._shares.one_for(line))
            return _Turn(job, places.pop_all())


def skip_waiting_for_disk() -> None:
    """For a thread that only runs jobs. What a power cut takes of its writes is simply done again."""
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA synchronous=NORMAL")
