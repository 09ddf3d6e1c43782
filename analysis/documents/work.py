"""What a worker does for a document that a model is to read."""

from analysis.documents._grading import grade
from analysis.documents.models import DocumentCheck
from analysis.engine.judges.base import facts_of
from analysis.jobs.registry import Save
from analysis.sessions.consent import agreed_judge


def judge_document(check: DocumentCheck) -> Save:
    judge = agreed_judge(check.agreed_judge)
    report = grade(check.submission, facts_of(judge).model_settings)
    row = DocumentCheck.objects.filter(pk=check.pk)
    return lambda: row.update(body=report.model_dump(mode="json"), total=report.total)
