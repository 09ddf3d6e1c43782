"""CPU time of grading with no model, on ordinary and hostile text: make bench NAME=documents

Fails if any shape's time per character grows with its size.
"""

import resource
import subprocess
import sys
import time

from analysis.engine.documents.grading import Grader
from analysis.engine.documents.rubric import SHIPPED, load_document_rubric
from tests.support.documents import CONTEXT
from tests.support.processes import BIN

MEGABYTE = 2**20
MOST_GROWTH = 2  # of the time per character, from a quarter of a megabyte to a whole one
TOO_QUICK_TO_COMPARE = 0.2
SHAPES = {
    "prose": CONTEXT,
    "one word": "a",
    "dotted word": "a.",
    "dots": ".",
    "slashed word": "a/",
    "slashes": "/",
    "hyphens": "-",
    "references": "a.b:1",
    "digits": "1",
    "versions": "1.",
    "spaces": " ",
    "line breaks": "\n",
    "backticks": "`",
    "fences": "```\n",
    "quote marks": "> ",
    "headings": "## a\n",
    "lists": "- a\n",
    "nested lists": "- " * 45 + "a\n",
    "links": "https://docs.a.io/",
    "Chinese": "文",
}


def seconds(grader, unit, size):
    text = f"## One\n{unit * (size // len(unit))}\n## Two\nSee src/app.py:1.\n"
    start = time.process_time()
    grader.check(text, "a.md", {"b.md": text[::-1]})
    return time.process_time() - start


def start_up_seconds():
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [BIN / "rubric", "check", "-", "--rubric", "narrative"]
    subprocess.run(command, input=CONTEXT.encode(), capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    print(f"The whole command on a small file: {min(start_up_seconds() for _ in range(5)):.2f} s (target: under 1)")
    print(f"Seconds for a million characters, and growth (target: under {MOST_GROWTH})")
    is_linear = True
    for name in SHIPPED:
        grader = Grader(load_document_rubric(name))
        for shape, unit in SHAPES.items():
            small, large = (seconds(grader, unit, size) for size in (MEGABYTE // 4, MEGABYTE))
            is_linear &= large < TOO_QUICK_TO_COMPARE or large / small / 4 < MOST_GROWTH
            print(f"  {name:<10} {shape:<13} {large:5.2f}  {large / small / 4:4.1f}", flush=True)
    return 0 if is_linear else 1


if __name__ == "__main__":
    sys.exit(main())
