"""A session's reports, numbered from 1 in the order that they were made."""

from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse

from analysis.sessions.models import PromptSession, StoredReport


@dataclass(frozen=True)
class NumberedReport:
    number: int
    stored: StoredReport
    is_current: bool

    def get_absolute_url(self) -> str:
        return reverse("disputes:report", args=[self.stored.session_id, self.number])


def numbered_reports(session: PromptSession) -> list[NumberedReport]:
    return [
        NumberedReport(number, stored, is_current=stored.pk == session.current_report_id)
        for number, stored in enumerate(session.reports.defer("body").order_by("pk"), start=1)
    ]


def numbered_report(session: PromptSession, number: int) -> NumberedReport:
    for report in numbered_reports(session):
        if report.number == number:
            return report
    raise Http404


def report_number(stored: StoredReport) -> int:
    return StoredReport.objects.filter(session_id=stored.session_id, pk__lte=stored.pk).count()
