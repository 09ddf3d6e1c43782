"""A rubric made for one task. The model derives it from the task alone, so no draft can shape its own criteria."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel, Field

from analysis.engine._marking import Prose
from analysis.engine.documents.report import DocumentReport
from analysis.engine.documents.rubric import TASK_RUBRIC, DocumentRubric, load_document_rubric
from analysis.engine.gate import load_gate_rubric
from analysis.engine.model.client import ModelClient, Question
from analysis.engine.model.fence import FENCE_RULE, fence
from analysis.engine.model.settings import ModelSettings
from analysis.engine.redaction import redact
from analysis.engine.scorecard import Usage

FEWEST_CRITERIA, MOST_CRITERIA = 3, 6

_KEY = re.compile(r"[a-z][a-z0-9_]{0,39}")
_INSTRUCTIONS = f"""You set the criteria by which a draft will be marked. You see only the task that it is for.
{FENCE_RULE} Don't do the task.

reason: one English sentence on what, if anything, would make one result better than another.
is_matter_of_taste: true only if nothing but personal liking could tell a good result from a bad one, as with a \
favourite colour or the prettiest name. Creative work with a purpose, an audience or limits is not. If true, give no \
criteria.
criteria: otherwise {FEWEST_CRITERIA} to {MOST_CRITERIA} that follow from this task, don't overlap, and can each be \
checked by quoting the draft.
  key: a word or two in snake_case.
  question: one English question, to which a good draft gives the answer yes.
  weight: 3 if the task fails without it, 2 if it matters, 1 if it is polish."""


class _Criterion(BaseModel):
    key: str
    question: Prose
    weight: int = Field(ge=1, le=3)


class _Criteria(BaseModel):
    reason: Prose
    is_matter_of_taste: bool
    criteria: list[_Criterion] = Field(json_schema_extra={"maxItems": MOST_CRITERIA})


@dataclass(frozen=True)
class Derived:
    rubric: DocumentRubric | None  # None where the task is purely a matter of taste
    reason: str
    model: str
    usage: Usage

    def ungraded(self, file: str) -> DocumentReport:
        return DocumentReport(
            file=file,
            rubric=TASK_RUBRIC,
            rubric_version="1",
            verdict=f"Not graded: this task is purely a matter of taste. {self.reason}",
            judge="llm",
            model=self.model,
        )


def derive_rubric(task: str, settings: ModelSettings) -> Derived:
    client = ModelClient(settings)
    text = f"{fence(redact(task), 'task')}\nSet the criteria."
    answer = client.ask(_Criteria, lambda room: Question(_INSTRUCTIONS, text, lambda given: list(_faults(given))))
    return Derived(None if answer.is_matter_of_taste else _rubric(answer), answer.reason, settings.model, client.usage)


def _faults(answer: _Criteria) -> Iterator[str]:
    keys = [criterion.key for criterion in answer.criteria]
    if not answer.reason:
        yield "The reason is empty."
    if answer.is_matter_of_taste:
        return
    if not FEWEST_CRITERIA <= len(keys) <= MOST_CRITERIA:
        yield f"Give {FEWEST_CRITERIA} to {MOST_CRITERIA} criteria."
    if len(set(keys)) < len(keys) or not all(map(_KEY.fullmatch, keys)):
        yield "Each key must be short, in snake_case, and unlike the others."
    if not all(criterion.question for criterion in answer.criteria):
        yield "Each criterion needs a question."


def _rubric(answer: _Criteria) -> DocumentRubric:
    """A draft must clear the same bar as a rewritten turn."""
    bar = load_gate_rubric("rewrite").model_dump(include={"least_mark", "least_mean", "most_revisions"})
    dimensions = [criterion.model_dump() for criterion in answer.criteria]
    subject = "A draft, and how well it does the task that it was written for."
    return load_document_rubric({"name": TASK_RUBRIC, "subject": subject, "dimensions": dimensions, **bar})
