"""What a worker does for a document that a model is to read."""

from analysis.documents.models import DocumentCheck
from analysis.documents.schemas import Submission
from analysis.engine.documents.grading import Grader
from analysis.engine.documents.report import DocumentReport
from analysis.engine.documents.rubric import shipped_rubric
from analysis.engine.judges.base import facts_of
from analysis.engine.model.settings import ModelSettings
from analysis.jobs.registry import Save
from analysis.sessions.consent import agreed_judge


def grade(submission: Submission, model: ModelSettings | None) -> DocumentReport:
    grader = Grader(shipped_rubric(submission.rubric), model, submission.skip)
    return grader.check(submission.text, submission.name, {other.name: other.text for other in submission.related})


def judge_document(check: DocumentCheck) -> Save:
    judge = agreed_judge(check.agreed_judge)
    report = grade(check.submission, facts_of(judge).model_settings)
    row = DocumentCheck.objects.filter(pk=check.pk)
    return lambda: row.update(body=report.model_dump(mode="json"), total=report.total)
