"""Loads patterns/: phrases too irregular for the word lists."""

import re
from collections.abc import Mapping

from analysis.engine._bundled import package_folder, read_bundled_yaml

PATTERNS_DIR = package_folder("analysis.engine.text") / "patterns"


def load_patterns(name: str) -> Mapping[str, re.Pattern[str]]:
    """One file's patterns by key. They ignore case and line breaks, and <key> stands for an earlier one."""
    sources: dict[str, str] = {}
    for key, written in read_bundled_yaml(PATTERNS_DIR / f"{name}.yaml").items():
        sources[key] = re.sub(r"<(\w+)>", lambda part: f"(?:{sources[part[1]]})", written.replace("\n", ""))
    return {key: re.compile(source, re.IGNORECASE) for key, source in sources.items()}


PHRASES = load_patterns("phrases")
