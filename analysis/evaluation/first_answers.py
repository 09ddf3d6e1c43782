"""A judge's verdicts as it gave them. A finished report can't show a false quote, since those are sent back."""

from collections.abc import Callable
from dataclasses import replace

from analysis.engine.judges.base import Brief, Judge, Verdict
from analysis.engine.judges.llm import LlmJudge
from analysis.engine.judges.llm.answer import SessionAnswer, answer_type, to_verdict
from analysis.engine.judges.llm.judge import _ROOM_FOR_FULL_INSTRUCTIONS, _fits
from analysis.engine.judges.llm.prompt import instructions, session_text
from analysis.engine.model.client import ModelClient, Question
from analysis.engine.model.tokens import estimate_tokens
from analysis.engine.rules import find_faults
from analysis.engine.truncation import truncate


def assess_watched(judge: Judge, brief: Brief, watch: Callable[[Verdict], None]) -> Verdict:
    """As `judge.assess`, but `watch` sees every readable answer before any repair."""
    if isinstance(judge, LlmJudge):
        return _ask_watched(judge, brief, watch)
    watch(verdict := judge.assess(brief))
    return verdict


def count_citations(verdict: Verdict) -> tuple[int, int]:
    """How many quotes occur in the turn that they name, and how many there are."""
    texts = {turn.number: turn.text for turn in verdict.shown}
    cited = [evidence for score in verdict.dimensions for evidence in score.evidence_refs]
    return sum(bool(it.quote.strip()) and it.quote in texts.get(it.turn, "") for it in cited), len(cited)


def _ask_watched(judge: LlmJudge, brief: Brief, watch: Callable[[Verdict], None]) -> Verdict:
    """Follows LlmJudge.assess step for step. A test holds the two to the same requests."""
    shown = brief.turns

    def pose(room: int) -> Question[SessionAnswer]:
        nonlocal shown
        fixed = instructions(brief.rubric, terse=room < _ROOM_FOR_FULL_INSTRUCTIONS)
        room -= estimate_tokens(fixed)
        shown = truncate(brief.turns, brief.rubric.truncation, lambda turns: _fits(brief, turns, room))
        return Question(fixed, session_text(brief, shown), check)

    def check(answer: SessionAnswer) -> list[str]:
        watch(verdict := to_verdict(answer, brief, shown))
        return find_faults(brief, verdict)

    client = ModelClient(judge.settings)
    answer = client.ask(answer_type(brief.rubric), pose)
    return replace(to_verdict(answer, brief, shown), usage=client.usage)
