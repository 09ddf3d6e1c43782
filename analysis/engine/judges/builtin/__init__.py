"""The judge that needs no model and no network. docs/builtin-judge.md explains it."""

from analysis.engine.judges.builtin.hits import find_weaknesses
from analysis.engine.judges.builtin.judge import BuiltinJudge

__all__ = ["BuiltinJudge", "find_weaknesses"]
