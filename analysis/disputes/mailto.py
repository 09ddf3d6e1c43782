"""The untracked way: a message that the person sends from their own mail program."""

from urllib.parse import quote, urlencode

from django.conf import settings

from analysis.engine.rejudging import score_of
from analysis.sessions._findings import findings_of
from analysis.sessions.models import StoredReport


def mailto_link(stored: StoredReport, dimension: str) -> str | None:
    """None if the operator has given no address. It holds turns' numbers, never their words."""
    if not settings.OPERATOR_EMAIL:
        return None
    name = stored.rubric.dimension(dimension).name
    score = score_of(findings_of(stored).dimensions, dimension)
    turns = sorted({cited.turn for cited in score.evidence_refs})
    lines = [
        f"Session ID: {stored.session_id}",
        f"Dimension: {name}",
        f"Value: {'not scored' if score.is_gap else score.value}",
        f"Cited turns: {', '.join(map(str, turns)) or 'none'}",
        f"Judged by {stored.judge_title} on rubric {stored.rubric_version}",
        "",
        "What is wrong:",
        "",
    ]
    fields = {"subject": f"Dispute of {name} in session {stored.session_id}", "body": "\r\n".join(lines)}
    # RFC 6068: lines end in CRLF, and a space is %20, since mail programs leave a + as it is.
    return f"mailto:{quote(settings.OPERATOR_EMAIL, safe='@')}?{urlencode(fields, quote_via=quote)}"
