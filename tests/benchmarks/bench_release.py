"""The checkout's speed as a ratio to release 0.1.0's, in one run: make bench NAME=release [ARGS="ROW... --size 0.1"]

The release comes from git's history. Both run as real processes, on this interpreter, and are sent the same requests.
CPU and memory include every process that a site or worker starts.
"""

import argparse
import sys
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

from tests.benchmarks import bench_bulk, bench_concurrency, bench_pages, heavy
from tests.benchmarks.clients import CLIENTS
from tests.benchmarks.measuring import Targets, by_part
from tests.benchmarks.setups import default_setup, server_setup, slow_model
from tests.benchmarks.versions import NoReleaseError, checkout, release
from tests.benchmarks.workload import LONG_TURN_BYTES, long_document, long_session

MOST_TURNS = 5_000
MOST_DOCUMENT_BYTES = 2 * 2**20
# The release would take about ten minutes.
PATIENCE_SECONDS = 30


class MoreThan(float):
    """The time at which we gave up waiting."""


class Target(NamedTuple):
    words: str
    is_met: Callable  # is given the figure, or its ratio to the release's
    is_ratio: bool = False


def times(most, words):
    return Target(f"{words}, ×{most:.2f}", lambda ratio: ratio <= most, is_ratio=True)


def under(most, unit):
    return Target(f"under {most} {unit}", lambda figure: figure < most and not isinstance(figure, MoreThan))


class Table(Targets):
    def __init__(self, versions):
        super().__init__()
        self.versions = versions  # the checkout is last

    def row(self, name, form, figures, target=None):
        """`figures` has one for each version."""
        *old, new = figures
        cells = [
            f"{version.name} {'more than ' * isinstance(figure, MoreThan)}{form.format(figure)}"
            for version, figure in zip(self.versions, figures, strict=True)
        ]
        if old:
            cells.append(_ratio_in_words(old[0], new))
        line = f"{name}: {', '.join(cells)}"
        if target and (old or not target.is_ratio):
            self.show(line, target.words, met=target.is_met(new / old[0] if target.is_ratio else new))
        else:
            print(f"  {line}", flush=True)

    def note(self, name, notes):
        for version, note in zip(self.versions, notes, strict=True):
            print(f"    {version.name}, {name}: {note}", flush=True)


def _ratio_in_words(old, new):
    if not old or (isinstance(old, MoreThan) and isinstance(new, MoreThan)):
        return "no ratio"
    return f"{'less than ' * isinstance(old, MoreThan)}{'more than ' * isinstance(new, MoreThan)}×{new / old:.2f}"


def scaled(count, size, *, step=1):
    return max(1, round(count * size / step)) * step


def pages(table, size):
    """The sites run side by side and are asked by turns, so that a change in the machine's speed slows both alike."""
    stored, requests = scaled(1_000, size, step=100), scaled(60, size, step=CLIENTS)
    served = bench_pages.ROUNDS * (requests + requests // 2)
    print(f"The web process's CPU for a page, over {served} of each, with {stored:,} sessions on PostgreSQL")
    with ExitStack() as stack:
        setups = [stack.enter_context(server_setup(version, workers=0)) for version in table.versions]
        sites = [bench_pages.FilledSite(setup, stored) for setup in setups]
        for page in ("report", "list"):
            for site in sites:
                site.warm_up(page)
            before = [setup.cpu_seconds() for setup in setups]
            for site in sites * bench_pages.ROUNDS:
                site.times_ms(page, requests // 2, clients=1)
                site.times_ms(page, requests, clients=CLIENTS)
            used = [setup.cpu_ms_each(earlier, served) for setup, earlier in zip(setups, before, strict=True)]
            table.row(f"a {page} page", "{:.1f} ms", [each["web"] for each in used], times(1 / 3, "a third"))
            table.note("ms of CPU", map(by_part, used))


def worker(table, size):
    count = scaled(400, size, step=bench_concurrency.CALLS_AT_ONCE)
    print(f"{count:,} sessions with a model, 50 calls at a time, one Celery worker")
    _, used = _score_with_model(table.versions, count, workers=1)
    table.row("the worker's CPU for a session", "{:.1f} ms", [each["worker"] for each in used], times(1 / 2, "half"))
    table.note("ms of CPU", map(by_part, used))


def rate(table, size):
    count = scaled(1_000, size, step=bench_concurrency.CALLS_AT_ONCE)
    print(f"{count:,} sessions with a model, 50 calls at a time, two Celery workers")
    shares, used = _score_with_model(table.versions, count, workers=2)
    target = Target("90% or more", lambda share: share >= bench_concurrency.LEAST_SHARE)
    table.row("share of the model's ideal rate", "{:.1%}", shares, target)
    table.note("ms of CPU a session", map(by_part, used))


def _score_with_model(versions, count, *, workers):
    def run(version):
        threads = {"RUBRIC_WORKER_THREADS": str(bench_concurrency.CALLS_AT_ONCE // workers)}
        with slow_model() as model, server_setup(version, workers=workers, **threads, **model.env) as setup:
            return bench_concurrency.score_many(setup, model, count)

    return zip(*map(run, versions), strict=True)


def imports(table, size):
    many = bench_bulk.sessions(scaled(bench_bulk.SESSIONS, size))
    print(f"{len(many):,} imported sessions on a laptop")
    took = _on_laptops(table, lambda setup: bench_bulk.time_import(setup.site, many))
    table.row("upload to scored", "{:.1f} s", [each.scored for each in took], times(1 / 2, "twice as fast"))
    table.row("its CPU", "{:.1f} s", [each.cpu for each in took])


def behind(table, size):
    turns = scaled(MOST_TURNS, size)
    large = [long_session(turns, seed=seed) for seed in range(4)]
    print(f"Small sessions behind four of {_described(turns)} from one person; each is given {PATIENCE_SECONDS} s")
    waits = _on_laptops(table, lambda setup: heavy.waits_behind(setup, large, patience=PATIENCE_SECONDS))
    slowest = [MoreThan(PATIENCE_SECONDS) if None in each else max(each) for each in waits]
    table.row("the slowest, upload to scored", "{:.2f} s", slowest, under(2, "s"))
    table.note("in seconds", (" ".join("gave up" if s is None else f"{s:.1f}" for s in each) for each in waits))


def large(table, size):
    turns = scaled(MOST_TURNS, size)
    session = long_session(turns, seed=0)
    print(f"One session of {_described(turns)} on a laptop, from upload to scored")
    costs = _on_laptops(table, lambda setup: heavy.cost_of(setup, session))
    cpu, largest, together, before, after = zip(*costs, strict=True)
    table.row("CPU", "{:.1f} s", cpu, times(1 / 5, "a fifth"))
    table.row("peak memory of the largest process", "{:.0f} MB", largest, under(300, "MB"))
    table.row("peak memory of all processes together", "{:.0f} MB", together, under(300, "MB"))
    table.row("resident before", "{:.0f} MB", before)
    table.row(f"resident {heavy.SETTLE_SECONDS} s after", "{:.0f} MB", after)


def health(table, size):
    documents = [long_document(scaled(MOST_DOCUMENT_BYTES, size), seed=seed) for seed in range(8)]
    print(f"/healthz while one visitor sends eight `context` documents of {len(documents[0]) / 2**20:.1f} MB at once")
    seconds, statuses = zip(*_on_laptops(table, lambda setup: heavy.health_during(setup.site, documents)), strict=True)
    table.row("the slowest answer", "{:.2f} s", list(map(max, seconds)), under(1, "s"))
    table.note("the documents got", (", ".join(f"{n} × {code}" for code, n in each.items()) for each in statuses))


def _on_laptops(table, measure):
    def run(version):
        with default_setup(version) as setup:
            return measure(setup)

    return list(map(run, table.versions))


def _described(turns):
    return f"{turns:,} turns and {turns * LONG_TURN_BYTES / 2**20:.1f} MB"


ROWS = {row.__name__: row for row in (pages, worker, rate, imports, behind, large, health)}


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", metavar="ROW", nargs="*", help=f"any of {', '.join(ROWS)}; default: all")
    parser.add_argument("--size", type=float, default=1, help="a fraction of the full size, which the targets are for")
    parser.add_argument("--alone", action="store_true", help="leave the release out, and so the ratios")
    args = parser.parse_intermixed_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}. Choose from {', '.join(ROWS)}.")
    if not 0 < args.size <= 1:
        parser.error("--size must be above 0, and at most 1")
    return args


def main(args):
    sys.stdout.reconfigure(line_buffering=True)
    with ExitStack() as stack:
        try:
            earlier = [] if args.alone else [stack.enter_context(release())]
        except NoReleaseError as error:
            return f"{error} With --alone, the checkout is measured by itself."
        table = Table([*earlier, stack.enter_context(checkout())])
        if args.size < 1:
            print(f"At {args.size:g} of the full size. The targets are for the full size.")
        for name in args.rows or ROWS:
            try:
                ROWS[name](table, args.size)
            except Exception:  # the other rows are still worth having
                traceback.print_exc()
                table.show(f"{name}: failed", "a figure", met=False)
    return table.missed


if __name__ == "__main__":
    sys.exit(main(arguments()))
