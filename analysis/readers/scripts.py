"""Runs static/readers in QuickJS."""

import json
from pathlib import Path
from typing import Any

import quickjs

from analysis.readers.reading import ReadError, Reading, Refused

_ROOT = Path(__file__).resolve().parents[2]
_BUNDLED = _ROOT / "rubric_site" / "_bundled"
SCRIPTS_DIR = (_BUNDLED if _BUNDLED.is_dir() else _ROOT) / "static" / "readers"

# Values cross as JSON text, because the bridge cuts strings at NUL and breaks on lone surrogates.
_BRIDGE = """
const upload = new Readers.Upload();
const found = [];
const calls = {
  close(inMidCharacter) { found.push(upload.close(inMidCharacter)); },
  withoutPreview: () => Readers.withoutPreview(found.flat()),
};
(name, args) => JSON.stringify((name in calls ? calls : upload)[name](...JSON.parse(args)) ?? null)
"""


class Upload:
    """One file on its way through core/upload.js, which documents the calls. It belongs to one thread."""

    def __init__(self) -> None:
        context = quickjs.Context()
        context.eval(_source("index.js"))
        for script in json.loads(context.eval("JSON.stringify(Readers.scripts)")):
            context.eval(_source(script))
        self._bridge = context.eval(_BRIDGE)

    def call(self, method: str, *args: object) -> Any:
        return json.loads(self._bridge(method, json.dumps(args)))

    def finish(self) -> Reading:
        outcome, sent = self.call("finish"), self.call("withoutPreview")
        entries = [Refused(entry["refused"]) if "refused" in entry else entry["session"] for entry in sent["entries"]]
        reading = Reading(entries, outcome["notices"] + sent["notices"])
        if not reading.sessions:
            raise ReadError(outcome["error"] or " ".join(reading.notices), entries)
        return reading


def _source(script: str) -> str:
    return (SCRIPTS_DIR / script).read_text(encoding="utf-8")
