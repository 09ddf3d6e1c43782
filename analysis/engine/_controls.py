"""Keeping people's text from driving a terminal, or from reordering what stands beside it."""

import json
import re
from typing import Any

_REORDERING = r"\u202a-\u202e\u2066-\u2069"
_CONTROLS = re.compile(rf"[\x00-\x08\x0b-\x1f\x7f-\x9f{_REORDERING}\ud800-\udfff]")
# An escape loses nothing, so the marks of direction and the separators of lines get one too.
_RAW_IN_JSON = re.compile(rf"[\x7f-\x9f{_REORDERING}\u061c\u200e\u200f\u2028\u2029\ud800-\udfff]")


def without_controls(text: str) -> str:
    """Tabs and line ends stay."""
    return "\r\n".join(_CONTROLS.sub("\N{REPLACEMENT CHARACTER}", part) for part in text.split("\r\n"))


def readable_json(value: object, **options: Any) -> str:
    """Takes the options of json.dumps. Controls are escaped, and every script stays as it is written."""
    text = json.dumps(value, ensure_ascii=False, **options)
    return _RAW_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
