"""Figures beside their targets, and what a process has used. That is read from /proc, so it needs Linux."""

import argparse
import os
import statistics
from contextlib import suppress
from pathlib import Path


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


def descendants(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):  # the thread has just ended
            for child in children.read_text().split():
                yield child
                yield from descendants(child)


def pid_of(process):
    return process._popen.pid


def cpu_seconds(pid):
    """Of a process and all that it started, living or not."""
    ticks = 0
    for each in (pid, *descendants(pid)):
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks += sum(map(int, Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return _status_megabytes(pid, "VmHWM")


def resident_megabytes(pid):
    return _status_megabytes(pid, "VmRSS")


def _status_megabytes(pid, field):
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024
