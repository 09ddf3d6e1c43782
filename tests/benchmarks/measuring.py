"""Figures beside their targets, and what a process has used. That is read from /proc, so it needs Linux."""

import argparse
import os
import statistics
import threading
from contextlib import suppress
from pathlib import Path

LOOK_SECONDS = 0.05


class Targets:
    """Prints each figure, and remembers a miss for the exit status."""

    def __init__(self):
        self.missed = False

    def show(self, figure, target, *, met):
        self.missed |= not met
        print(f"  {figure} (target: {target}){'' if met else '  MISSED'}", flush=True)


def count_asked(description, name, default):
    """A benchmark's size, which its one argument may change."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", metavar=name, nargs="?", type=int, default=default, help="default: %(default)s")
    return parser.parse_args().count


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def by_part(figures):
    return ", ".join(f"{part} {figure:.1f}" for part, figure in figures.items())


def descendants(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):  # the thread has just ended
            for child in children.read_text().split():
                yield child
                yield from descendants(child)


def pid_of(process):
    return process.pid


def cpu_seconds(pid):
    """Of a process and all that it started, living or not."""
    ticks = 0
    for each in (pid, *descendants(pid)):
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks += sum(map(int, Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    """Of whichever was largest, among a process and its living descendants."""
    return max(_megabytes(pid, "VmHWM"), default=0)


def resident_megabytes(pid):
    """Of a process and all that it started. Pages that they share, such as a library's, count for each."""
    return sum(_megabytes(pid, "VmRSS"))


class MemoryPeaks:
    """Watches a process and all that it starts, in megabytes.

    The kernel keeps each process's own peak, but not that of their sum, and forgets a child that has ended. So they
    are looked at often.
    """

    def __init__(self, pid):
        self.largest = self.together = 0
        self._pid, self._ended, self._thread = pid, threading.Event(), threading.Thread(target=self._watch)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._ended.set()
        self._thread.join()
        self._look()

    def _watch(self):
        while not self._ended.wait(LOOK_SECONDS):
            self._look()

    def _look(self):
        self.largest = max(self.largest, peak_megabytes(self._pid))
        self.together = max(self.together, self.largest, resident_megabytes(self._pid))


def _megabytes(pid, field):
    for each in (pid, *descendants(pid)):
        with suppress(FileNotFoundError, ProcessLookupError, IndexError):  # it has just ended
            yield int(Path(f"/proc/{each}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024
