"""Bulk scoring on the default set-up, and the picker with a large export: make bench NAME=bulk [ARGS=FILE]

FILE holds sessions, one a line, to be used in the place of made-up ones.
"""

import json
import shutil
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmarks.measuring import Targets, cpu_seconds, pid_of
from tests.benchmarks.workload import TURNS, made_up
from tests.support.processes import Site
from tests.support.remote import import_over_http
from tests.support.sessions import session_json

SESSIONS = 1_000
PICKER_CONVERSATIONS = 10_000
MOST_SECONDS, MOST_PICKER_MS = 30, 200


def sessions(count, given=()):
    return [
        {"source": "chatgpt", "kind": each["kind"], "turns": each["turns"], "source_id": str(number)}
        | {"started_at": f"2026-{number % 12 + 1:02}-{number % 28 + 1:02}T12:00:00Z"}
        for number, each in enumerate(islice(cycle(given) if given else made_up(), count))
    ]


class Imported(NamedTuple):
    """Each in seconds."""

    sent: float
    scored: float
    cpu: float
    another_waited: float  # for one session, sent just after the import


def time_import(site, many):
    importer, other = (site.manage("create_token", f"{name}@example.com") for name in ("many", "one"))
    start, cpu_before = time.perf_counter(), cpu_seconds(pid_of(site))
    path = import_over_http(site, importer, many)
    sent = time.perf_counter()
    site.finished(other, site.api(other, "/sessions", session_json(*TURNS))["id"])
    waited = time.perf_counter() - sent
    while (progress := site.api(importer, path))["in_line"]:
        time.sleep(0.5)
    assert progress["scored"] == len(many), progress
    return Imported(sent - start, time.perf_counter() - start, cpu_seconds(pid_of(site)) - cpu_before, waited)


def bulk(site, many, targets):
    turns = [turn["text"] for each in many for turn in each["turns"]]
    print(f"{len(many):,} sessions, {len(turns):,} turns, {sum(map(len, turns)) / 1e6:.1f} million characters")
    took = time_import(site, many)
    print(f"  sent in {took.sent:.1f} s; another's session was then scored in {took.another_waited:.2f} s")
    figure = f"upload to scored: {took.scored:.1f} s, with {took.cpu:.1f} s of CPU"
    targets.show(figure, f"under {MOST_SECONDS} s", met=took.scored < MOST_SECONDS)


def picker(site, folder, many, targets):
    file = folder / "sessions.jsonl"
    file.write_text("".join(json.dumps(each) + "\n" for each in many))
    print(f"The picker with {len(many):,} conversations, from the event to the next paint")
    steps = {
        "search, many matches": ("picker-search", "the"),
        "search, no match": ("picker-search", "zzzqqq"),
        "clear the search": ("picker-search", ""),
        "filter by date": ("picker-from", "2026-02-01"),
        "select all": ("pick-all", None),
    }
    timed = """async ([id, value]) => {
        const field = document.getElementById(id), start = performance.now();
        if (value === null) field.click();
        else Object.assign(field, {value}).dispatchEvent(new Event("input", {bubbles: true}));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - start;
    }"""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(site.url)
        page.get_by_label("Choose files").set_input_files(file)
        page.locator("#picker").wait_for(timeout=120_000)
        for name, step in steps.items():
            ms = page.evaluate(timed, step)
            targets.show(f"{name}: {ms:.0f} ms", f"under {MOST_PICKER_MS}", met=ms < MOST_PICKER_MS)


def main():
    given = [json.loads(line) for line in Path(sys.argv[1]).read_text().split("\n") if line] if sys.argv[1:] else []
    targets = Targets()
    with tempfile.TemporaryDirectory() as temporary, Site(Path(temporary)) as running:
        bulk(running, sessions(SESSIONS, given), targets)
        picker(running, Path(temporary), sessions(PICKER_CONVERSATIONS, given), targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())
