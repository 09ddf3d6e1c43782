"""Reading a report for its findings alone."""

import json

from django.db.models import TextField
from django.db.models.fields.json import KeyTransform
from django.db.models.functions import Cast
from ninja import Schema
from ninja.responses import NinjaJSONEncoder

from analysis.engine.scorecard import Report
from analysis.sessions._hidden_spans import split_report
from analysis.sessions.models import StoredReport

JSON = "application/json; charset=utf-8"
_KEPT_AS = "_findings"


def findings_of(stored: StoredReport) -> Report:
    """The report, perhaps without its hidden spans, which can take seconds to parse. Load `stored` without its body."""
    known = vars(stored)
    if _KEPT_AS not in known:
        known[_KEPT_AS] = known.get("report") or split_report(stored)[0]
    report: Report = known[_KEPT_AS]
    return report


def json_with_hidden_spans(answer: Schema, stored: StoredReport) -> str:
    """For an answer that holds the findings of this one report. The stored spans go in unparsed."""
    spans = StoredReport.objects.values_list(Cast(KeyTransform("hidden_spans", "body"), TextField()), flat=True)
    text = json.dumps(answer.model_dump(), cls=NinjaJSONEncoder)
    # No string can hold this, because JSON escapes a string's quotes.
    return text.replace('"hidden_spans": []', f'"hidden_spans": {spans.get(pk=stored.pk) or []}', 1)
