"""A big export, read by the command line and in Chromium: make bench NAME=big_download [ARGS=SCALE]

At scale 1 the zip is 2 GB: 600 MB of ChatGPT's JSON, and pictures. Memory is read from /proc, so this needs Linux.
Fails if a figure misses its target.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
import zipfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.measuring import descendants, peak_megabytes
from tests.support.needs import PROJECT_DIR
from tests.support.processes import Site

MEGABYTE = 2**20
JSON_MEGABYTES, ZIP_MEGABYTES = 600, 2048
MOST_SECONDS, MOST_MEGABYTES, MOST_SECONDS_TO_REFUSE = 60, 500, 3
VOCABULARY = [*(PROJECT_DIR / "static" / "upload" / "example.txt").read_text().split(), "it\u2019s", '"so"', "\n\n"]

# Counts the steps of the progress bar, and notes the longest wait between two ticks of a timer.
WATCH_PAGE = """() => {
  window.seen = { steps: 0, stall: 0 };
  let tick = performance.now();
  setInterval(() => { seen.stall = Math.max(seen.stall, performance.now() - tick); tick = performance.now(); }, 10);
  new MutationObserver(() => seen.steps++).observe(document.querySelector("#reading-progress"), { attributes: true });
}"""


def conversation(rng, texts):
    """Shaped like a 2025 export, whose many small fields are the slowest to read."""
    mapping, parent = {}, None
    for number in range(2 * rng.choice([1, 2, 3, 5, 8, 12, 30])):
        node, is_prompt = str(uuid.UUID(int=rng.getrandbits(128))), number % 2 == 0
        start = rng.randrange(len(texts) - 5000)
        text = "Go: " + texts[start : start + (rng.randrange(20, 500) if is_prompt else rng.randrange(500, 4500))]
        metadata = {"request_id": node[:16], "message_type": None, "model_slug": "gpt-4o", "citations": []}
        metadata |= {"finish_details": {"type": "stop", "stop_tokens": [200002]}, "content_references": []}
        message = {
            "id": node,
            "author": {"role": "user" if is_prompt else "assistant", "name": None, "metadata": {}},
            "create_time": 1.75e9 + rng.random() * 1e7,
            "update_time": None,
            "content": {"content_type": "text", "parts": [text]},
            "status": "finished_successfully",
            "end_turn": not is_prompt,
            "weight": 1.0,
            "metadata": metadata,
            "recipient": "all",
            "channel": None,
        }
        mapping[node] = {"id": node, "message": message, "parent": parent, "children": []}
        if parent:
            mapping[parent]["children"].append(node)
        parent = node
    return {"title": "A chat", "create_time": 1.75e9, "mapping": mapping, "current_node": parent, "id": parent}


def write_export(path, json_megabytes, zip_megabytes):
    """Returns the number of conversations."""
    rng, count, written = random.Random(1), 0, 0
    texts = " ".join(rng.choices(VOCABULARY, k=500_000))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("conversations.json", "w", force_zip64=True) as entry:
            while written < json_megabytes * MEGABYTE:
                written += entry.write(((", " if count else "[") + json.dumps(conversation(rng, texts))).encode())
                count += 1
            entry.write(b"]")
        picture = rng.randbytes(MEGABYTE // 2)
        while archive.fp.tell() < zip_megabytes * MEGABYTE:
            archive.writestr(f"file-{len(archive.filelist)}.png", picture, zipfile.ZIP_STORED)
    return count


def write_nested(path, export):
    """As the privacy portal sends it. Packed, the inner zip has to be unpacked whole before its index can be read."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as archive:
        archive.write(export, "Conversations_1.zip")


def write_bomb(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("conversations.json", "w") as entry,
    ):
        for _ in range(300):
            entry.write(b" " * MEGABYTE)


def page_megabytes():
    """The peak resident size of Chromium's largest renderer, which holds the page and its worker."""
    renderers = [
        pid for pid in descendants(os.getpid()) if "--type=renderer" in Path(f"/proc/{pid}/cmdline").read_text()
    ]
    return max(peak_megabytes(pid) for pid in renderers)


def on_command_line(path):
    """Returns (what was found or the refusal, seconds, megabytes, a remark)."""
    printed = path.with_suffix(".out")
    command = [Path(sys.executable).with_name("rubric"), "parse", path]
    started = time.perf_counter()
    with printed.open("wb") as out, subprocess.Popen(command, stdout=out, stderr=subprocess.PIPE) as process:
        refusal = process.stderr.read().decode()
        usage = os.wait4(process.pid, 0)[2]
    seconds = time.perf_counter() - started
    with printed.open("rb") as out:
        count = sum(b'"source_id"' in line for line in out)
    return (
        refusal or f"{count:,} conversations found",
        seconds,
        usage.ru_maxrss / 1024,
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU",
    )


def on_upload_page(site, playwright, path):
    """From choosing the file to seeing the preview, in a new browser. Returns what on_command_line does."""
    with playwright.chromium.launch(executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium"))) as browser:
        page = browser.new_page()
        page.goto(site.url)
        page.evaluate(WATCH_PAGE)
        started = time.perf_counter()
        page.set_input_files("#files", path)
        outcome = page.locator("#picker-heading:visible, #read-problems > :visible").inner_text(timeout=600_000)
        seconds = time.perf_counter() - started
        remark = "{steps} steps of progress, longest stall {stall:.0f} ms".format(**page.evaluate("seen"))
        return outcome, seconds, page_megabytes(), remark


def main(scale):
    missed = False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        export, nested, small, bomb = (folder / f"{name}.zip" for name in ("big", "nested", "small", "bomb"))
        deep = folder / "deep.json"
        count = write_export(export, JSON_MEGABYTES * scale, ZIP_MEGABYTES * scale)
        small_count = write_export(small, JSON_MEGABYTES * scale / 10, 0)
        cases = [
            ("the export", export, f"{count:,} conversations", MOST_SECONDS),
            ("inside another zip", nested, f"{count:,} conversations", 2 * MOST_SECONDS),
            ("a tenth of its JSON", small, f"{small_count:,} conversations", MOST_SECONDS),
            ("a zip bomb", bomb, "expands past", MOST_SECONDS_TO_REFUSE),
            ("100 MB of nesting", deep, "levels deep", MOST_SECONDS_TO_REFUSE),
        ]
        write_nested(nested, export)
        write_bomb(bomb)
        with deep.open("wb") as out:
            out.writelines([b"[" * MEGABYTE] * 100)
        print(f"The export is {export.stat().st_size / MEGABYTE:,.0f} MB and holds {count:,} conversations.")
        with Site(folder) as site, sync_playwright() as playwright:
            in_page = partial(on_upload_page, site, playwright)
            for host, read in (("rubric parse", on_command_line), ("Chromium", in_page)):
                for title, path, expected, most_seconds in cases:
                    found, seconds, megabytes, remark = read(path)
                    is_met = expected in found and seconds < most_seconds and megabytes < MOST_MEGABYTES
                    missed |= not is_met
                    print(
                        f"{host:13}{title:21}{seconds:5.1f} s (under {most_seconds:3}){megabytes:5.0f} MB "
                        f"(under {MOST_MEGABYTES})  {remark}{'' if is_met else f'  MISSED; it gave {found}'}",
                        flush=True,
                    )
    return missed


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if len(sys.argv) > 1 else 1))
