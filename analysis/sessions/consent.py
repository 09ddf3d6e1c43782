"""People are told which judge will read their turns before they send them, and workers hold to that."""

from analysis.engine.errors import JudgeFailedError
from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.judges.configured import configured_judge


def offered_judge() -> str:
    """The configured judge and where it runs, as people are told it."""
    return _describe(configured_judge())


def agreed_judge(agreed: str) -> Judge:
    """This process's judge, provided that it is the one that was offered."""
    judge = configured_judge()
    if _describe(judge) != agreed:
        raise JudgeFailedError(
            f"This was sent to be read by {agreed}, but the worker is set to use {_describe(judge)}, so it was not "
            "read. If trying again doesn't help, the site and its workers have different settings."
        )
    return judge


def _describe(judge: Judge) -> str:
    title = facts_of(judge).title
    return f"{title} at {judge.host}" if judge.host else title
