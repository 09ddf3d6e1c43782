"""Loads static/readers into QuickJS."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import quickjs

from analysis._bundled import ASSETS_DIR

SCRIPTS_DIR = ASSETS_DIR / "static" / "readers"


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
