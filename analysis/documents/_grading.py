"""A child process imports this, so it imports no Django."""

from analysis.documents.schemas import Submission
from analysis.engine.documents.grading import Grader
from analysis.engine.documents.report import DocumentReport
from analysis.engine.documents.rubric import shipped_rubric
from analysis.engine.model.settings import ModelSettings


def grade(submission: Submission, model: ModelSettings | None) -> DocumentReport:
    grader = Grader(shipped_rubric(submission.rubric), model, submission.skip)
    return grader.check(submission.text, submission.name, {other.name: other.text for other in submission.related})
