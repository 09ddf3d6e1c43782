"""Runs static/readers in QuickJS."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import quickjs

from analysis.readers.reading import ReadError, Reading, Refused

_ROOT = Path(__file__).resolve().parents[2]
_BUNDLED = _ROOT / "rubric_site" / "_bundled"
SCRIPTS_DIR = (_BUNDLED if _BUNDLED.is_dir() else _ROOT) / "static" / "readers"

# Values cross as JSON text, because the bridge cuts strings at NUL and breaks on lone surrogates.
# Sessions leave a few at a time, so that they are never all held twice.
_BRIDGE = """
let upload;
const withoutPreview = new Readers.WithoutPreview();
let found = [];
const calls = {
  start(options) { upload = new Readers.Upload(options); },
  close(inMidCharacter) { found = upload.close(inMidCharacter); },
  take() {
    if (!found.length) found = upload.take();
    return found.length ? withoutPreview.entries(found.splice(0, 200)) : null;
  },
  doubts: () => withoutPreview.notices(),
};
(name, args) => JSON.stringify((name in calls ? calls : upload)[name](...JSON.parse(args)) ?? null)
"""


class Upload:
    """One file or folder on its way through core/upload.js, which documents the calls. It belongs to one thread."""

    def __init__(self, *, is_one_prompt: bool = False) -> None:
        context = _loaded_context()
        self._bridge = context.eval(_BRIDGE)
        self._push = context.eval("(text) => upload.push(text)")
        self._entries: list[dict[str, Any] | Refused] = []
        self.call("start", {"isOnePrompt": is_one_prompt})

    def call(self, method: str, *args: object) -> Any:
        return json.loads(self._bridge(method, json.dumps(args)))

    def push_decoded(self, text: str) -> bool:
        """Text from UTF-8 has no lone surrogates, so unless it has a NUL it can cross as it is."""
        wants_more = self.call("push", text) if "\0" in text else self._push(text)
        self._collect()
        return bool(wants_more)

    def close(self, *, in_mid_character: bool = False) -> None:
        self.call("close", in_mid_character)
        self._collect()

    def _collect(self) -> None:
        while (batch := self.call("take")) is not None:
            self._entries += [Refused(entry["refused"]) if "refused" in entry else entry["session"] for entry in batch]

    def finish(self) -> Reading:
        outcome = self.call("finish")
        reading = Reading(self._entries, outcome["notices"] + self.call("doubts"))
        if not reading.sessions:
            refused = [entry for entry in self._entries if isinstance(entry, Refused)]
            raise ReadError(outcome["error"] or " ".join(reading.notices), refused)
        return reading


def tool_name(source: str) -> str:
    """The name that the preview gives to a session's source."""
    return _tool_names().get(source, source)


@cache
def _tool_names() -> dict[str, str]:
    return dict(json.loads(_loaded_context().eval("JSON.stringify([...Readers.toolNames])")))


def _loaded_context() -> Any:
    context = quickjs.Context()
    context.eval(_source("index.js"))
    for script in json.loads(context.eval("JSON.stringify(Readers.scripts)")):
        context.eval(_source(script))
    return context


@cache
def _source(script: str) -> str:
    return (SCRIPTS_DIR / script).read_text(encoding="utf-8")
