"""Bulk scoring on the default set-up, and the picker with a large export: python -m tests.benchmarks.bench_bulk [FILE]

FILE holds sessions, one a line, to be used in the place of made-up ones.
"""

import json
import random
import shutil
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.processes import Site
from tests.support.remote import import_over_http
from tests.support.sessions import session_json

SESSIONS = 1_000
PICKER_CONVERSATIONS = 10_000
TURNS = (
    "Write a Python function that turns a date like 03/11/2026 into its ISO week, for my bakery's order sheet.",
    "That doesn't work.",
    "It raises ValueError on 31/12/2026. Keep the signature and add a test for that date.",
    "I am writing to a supplier who is late again. Make the letter firm but polite, in under 150 words.",
    "Why did you choose that, and how can I check it?",
)
WORDS = " ".join(TURNS).split()


def made_up():
    """Two to nine turns, of a line to a few paragraphs."""
    chance = random.Random(1)
    while True:
        lengths = [min(600, int(chance.lognormvariate(3.3, 1))) for _ in range(chance.randint(2, 9))]
        yield session_json(*(" ".join([chance.choice(TURNS), *chance.choices(WORDS, k=words)]) for words in lengths))


def sessions(count):
    given = [json.loads(line) for line in Path(sys.argv[1]).read_text().split("\n") if line] if sys.argv[1:] else []
    return [
        {"source": "chatgpt", "kind": each["kind"], "turns": each["turns"], "source_id": str(number)}
        | {"started_at": f"2026-{number % 12 + 1:02}-{number % 28 + 1:02}T12:00:00Z"}
        for number, each in enumerate(islice(cycle(given) if given else made_up(), count))
    ]


def bulk(site):
    many = sessions(SESSIONS)
    importer, other = (site.manage("create_token", f"{name}@example.com") for name in ("many", "one"))
    turns = [turn["text"] for each in many for turn in each["turns"]]
    print(f"{SESSIONS:,} sessions, {len(turns):,} turns, {sum(map(len, turns)) / 1e6:.1f} million characters")
    start = time.perf_counter()
    path = import_over_http(site, importer, many)
    sent = time.perf_counter()
    site.finished(other, site.api(other, "/sessions", session_json(*TURNS))["id"])
    print(f"  sent in {sent - start:.1f} s; another's session was then scored in {time.perf_counter() - sent:.2f} s")
    while (progress := site.api(importer, path))["in_line"]:
        time.sleep(0.5)
    outcome = f"{progress['scored']:,} scored, {progress['failed']} failed"
    print(f"  upload to scored: {time.perf_counter() - start:.1f} s (target: under 30 s); {outcome}")


def picker(site, folder):
    file = folder / "sessions.jsonl"
    file.write_text("".join(json.dumps(each) + "\n" for each in sessions(PICKER_CONVERSATIONS)))
    print(f"The picker with {PICKER_CONVERSATIONS:,} conversations, from the event to the next paint (target: 200 ms)")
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
            print(f"  {name}: {page.evaluate(timed, step):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, Site(Path(temporary)) as running:
        bulk(running)
        picker(running, Path(temporary))
