"""A judge's verdicts as it gave them. A finished report can't show a false quote, since those are sent back."""

from collections.abc import Callable
from dataclasses import replace

from analysis.engine.judges.base import Brief, Judge, Verdict


def assess_watched(judge: Judge, brief: Brief, watch: Callable[[Verdict], None]) -> Verdict:
    """As `judge.assess`, but `watch` sees every readable answer before any repair."""
    watched: list[Verdict] = []

    def note(verdict: Verdict) -> None:
        watched.append(verdict)
        watch(verdict)

    verdict = judge.assess(replace(brief, watch=note))
    if not watched:  # a judge that repairs nothing has only its last answer
        watch(verdict)
    return verdict


def count_citations(verdict: Verdict) -> tuple[int, int]:
    """How many quotes occur in the turn that they name, and how many there are."""
    texts = {turn.number: turn.text for turn in verdict.shown}
    cited = [evidence for score in verdict.dimensions for evidence in score.evidence_refs]
    return sum(bool(each.quote.strip()) and each.quote in texts.get(each.turn, "") for each in cited), len(cited)
