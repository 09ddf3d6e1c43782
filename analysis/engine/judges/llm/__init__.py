"""The judge that asks a language model."""

from analysis.engine.judges.llm.judge import LlmJudge

__all__ = ["LlmJudge"]
