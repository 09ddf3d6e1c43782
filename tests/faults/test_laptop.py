"""`rubric serve` on its own is killed with 200 sessions in flight."""

from tests.faults.flight import IN_FLIGHT, Flight
from tests.faults.gated_model import SOUND
from tests.faults.rigs import SHORT_LEASE, THREADS, Laptop, started
from tests.support.model_server import Reply
from tests.support.processes import wait_for


def test_it_is_killed_while_it_waits_for_the_model_and_again_while_it_saves(tmp_path):
    with started(Laptop, tmp_path, **SHORT_LEASE) as laptop:
        flight = Flight(laptop)
        struck = flight.fill(THREADS)
        laptop.site.kill()

        # These can't end before the second kill, however late that comes.
        slow = set(sorted(struck)[:2])
        laptop.model.behaviour = lambda number, call: Reply(delay=600) if number in slow else SOUND
        laptop.model.open()
        laptop.site.start()
        wait_for(lambda: len(flight.that_are("done")) > IN_FLIGHT / 4, "some reports")
        laptop.site.kill()
        assert flight.that_are("running", "queued") >= slow

        laptop.model.behaviour = lambda number, call: SOUND
        laptop.site.start()
        flight.assert_one_report_each()
        assert all(flight.rows()[number].crashes for number in slow)
        assert all(laptop.model.calls[number] > 1 for number in struck)
        assert laptop.query("PRAGMA integrity_check") == [("ok",)]
