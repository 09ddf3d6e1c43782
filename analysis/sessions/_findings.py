"""Reading a report for its findings alone."""

from analysis.engine.scorecard import Report
from analysis.sessions._hidden_spans import split_report
from analysis.sessions.models import StoredReport

_KEPT_AS = "_findings"


def findings_of(stored: StoredReport) -> Report:
    """The report, perhaps without its hidden spans, which can take seconds to parse. Load `stored` without its body."""
    known = vars(stored)
    if _KEPT_AS not in known:
        known[_KEPT_AS] = known.get("report") or split_report(stored)[0]
    report: Report = known[_KEPT_AS]
    return report
