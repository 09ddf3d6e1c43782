"""One person's long or many jobs beside another's small one, in real processes."""

import os
import signal
from contextlib import ExitStack

import pytest

from analysis.operations._apart import HEAVY_FROM
from tests.benchmarks.measuring import descendants, pid_of
from tests.faults.flight import Flight, session_numbered
from tests.faults.gated_model import SOUND
from tests.faults.rigs import LONG_LEASE, THREADS, Laptop, Server, started
from tests.support.model_server import Reply
from tests.support.processes import wait_for

SMALL = 99


@pytest.fixture(scope="module", params=[Laptop, Server])
def running(request, tmp_path_factory):
    with ExitStack() as stack:
        rig = stack.enter_context(started(request.param, tmp_path_factory.mktemp("site"), **LONG_LEASE))
        yield rig, stack.enter_context(rig.worker()) if request.param is Server else rig.site


@pytest.fixture
def rig(running):
    rig, _ = running
    rig.model.reset()
    return rig


def upload_long(rig, flight, number):
    session = session_numbered(number)
    session["turns"].insert(1, {"text": "The flour came late again. " * (HEAVY_FROM // 20)})
    flight.ids[number] = rig.ask(flight.token(number), "POST", "/sessions", session)[1]["id"]


def test_a_person_whose_calls_fill_the_worker_holds_up_nobody(rig):
    many, other = Flight(rig), Flight(rig)
    many.upload(range(2 * THREADS))
    rig.model.holding(THREADS)
    other.upload([SMALL])
    assert SMALL in rig.model.holding(THREADS + 1)
    assert len(many.that_are("running")) == THREADS
    rig.model.open()
    many.assert_one_report_each(set(range(2 * THREADS)))
    other.assert_one_report_each({SMALL})


def test_long_sessions_run_one_at_a_time_in_a_child_that_may_die(rig, running):
    _, worker = running
    long = Flight(rig)
    rig.model.behaviour = lambda number, call: Reply(delay=600) if (number, call) == (0, 1) else SOUND
    rig.model.open()
    for number in range(4):
        upload_long(rig, long, number)
    assert rig.model.holding(1) == {0}

    long.upload([SMALL])
    long.wait_until(lambda rows: rows[SMALL].status == "done", "the same person's small session")
    assert (long.that_are("running"), long.that_are("queued")) == ({0}, {1, 2, 3})

    (child,) = descendants(pid_of(worker))
    os.kill(int(child), signal.SIGKILL)
    long.assert_one_report_each({0, 1, 2, 3, SMALL})
    assert rig.model.calls[0] == 2
    wait_for(lambda: not list(descendants(pid_of(worker))), "the child to give its memory back")
