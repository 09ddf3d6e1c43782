"""Loads static/readers into QuickJS."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import quickjs

_ROOT = Path(__file__).resolve().parents[2]
_BUNDLED = _ROOT / "rubric_site" / "_bundled"
SCRIPTS_DIR = (_BUNDLED if _BUNDLED.is_dir() else _ROOT) / "static" / "readers"


def new_context(*scripts: str) -> Any:
    """With those scripts, or else all of them. A context belongs to one thread."""
    context = quickjs.Context()
    context.eval(_source("index.js"))
    for script in scripts or json.loads(context.eval("JSON.stringify(Readers.scripts)")):
        context.eval(_source(script))
    return context


def function(context: Any, source: str) -> Callable[..., Any]:
    """Values cross as JSON text, because the bridge cuts strings at NUL and breaks on lone surrogates."""
    bridge = context.eval(f"((call) => (args) => JSON.stringify(call(...JSON.parse(args)) ?? null))({source})")
    return lambda *args: json.loads(bridge(json.dumps(args)))


@cache
def _source(script: str) -> str:
    return (SCRIPTS_DIR / script).read_text(encoding="utf-8")
