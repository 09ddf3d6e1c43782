"""Which judge the environment asks for. One never stands in for the other."""

from analysis.engine.judges.base import Judge
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.llm import LlmJudge
from analysis.engine.model.client import longest_job_seconds
from analysis.engine.model.settings import model_settings

# Ample for the largest session allowed, on a busy machine.
_LOCAL_WORK_SECONDS = 120


def configured_judge() -> Judge:
    """The LLM judge if and only if RUBRIC_MODEL is set. Raises SettingError for a bad setting."""
    settings = model_settings()
    return LlmJudge(settings) if settings else BuiltinJudge()


def longest_assessment_seconds() -> int:
    """An upper bound on one `assess` by the configured judge."""
    settings = model_settings()
    return _LOCAL_WORK_SECONDS + (longest_job_seconds(settings) if settings else 0)
