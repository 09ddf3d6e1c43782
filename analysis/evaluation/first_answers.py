"""A judge's verdicts as it gave them. A finished report can't show a false quote, since those are sent back."""

from collections.abc import Callable

from analysis.engine.judges.base import Brief, Judge, Verdict
from analysis.engine.judges.llm import LlmJudge


def assess_watched(judge: Judge, brief: Brief, watch: Callable[[Verdict], None]) -> Verdict:
    """As `judge.assess`, but `watch` sees every readable answer before any repair."""
    if isinstance(judge, LlmJudge):
        return judge.assess(brief, watch)
    watch(verdict := judge.assess(brief))
    return verdict


def count_citations(verdict: Verdict) -> tuple[int, int]:
    """How many quotes occur in the turn that they name, and how many there are."""
    texts = {turn.number: turn.text for turn in verdict.shown}
    cited = [evidence for score in verdict.dimensions for evidence in score.evidence_refs]
    return sum(bool(it.quote.strip()) and it.quote in texts.get(it.turn, "") for it in cited), len(cited)
