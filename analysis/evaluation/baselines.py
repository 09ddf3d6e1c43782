"""What a judge has to beat. A baseline scores each turn, and a session gets the mean."""

from collections.abc import Callable
from importlib import metadata

TurnScorer = Callable[[str], float]


def baselines() -> dict[str, TurnScorer]:
    try:
        from ctxray.core.extractors import extract_features
        from ctxray.core.scorer import score_prompt
    except ImportError:
        return {"length": len}
    return {
        "length": len,
        "ctxray": lambda text: score_prompt(extract_features(text, source="x", session_id="x")).total,
    }


def ctxray_version() -> str | None:
    return metadata.version("ctxray") if "ctxray" in baselines() else None
