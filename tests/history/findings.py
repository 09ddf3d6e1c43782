"""Sessions whose reports cite the built-in judge's findings, whatever that judge would say of their turns."""

from datetime import UTC, datetime, time, timedelta

from analysis.engine.judges._builtin_data import REVISION, signal_wording
from analysis.engine.redaction import redact_session
from analysis.engine.scorecard import SignalEffect
from tests.support.history import FIRST_DAY, RUBRIC, make_report, store
from tests.support.sessions import make_session

WORDING = signal_wording(RUBRIC.version)


def add_found(browser, *turns, day=0, source="chatgpt", **found):
    """Each of `found` is a dimension's value and its findings by turn, as in `iteration=(20, {2: "bare_retry"})`."""
    started_at = datetime.combine(FIRST_DAY + timedelta(days=day), time(12), UTC)
    upload = make_session(*turns, source=source, started_at=started_at)
    report, redacted = make_report(upload), redact_session(upload)

    def cite(turn, key):
        is_strength = key in WORDING["strengths"]
        note = WORDING["strengths"][key] if is_strength else f"Because of {key}."
        cited = redacted[turn - 1].cite(
            0, len(redacted[turn - 1].text), "strength" if is_strength else "weakness", note
        )
        return cited.model_copy(update={"finding": key})

    def marked(score):
        value, findings = found.get(score.dimension, (score.value, {}))
        evidence = tuple(cite(turn, key) for turn, key in findings.items())
        # It moves the number and accuses no turn, though it has a habit's key.
        taken = SignalEffect(signal="resend", label="Wording", points=value - 100, turns=(1,))
        return score.model_copy(update={"value": value, "evidence_refs": evidence, "signals": (taken,)})

    changes = {"judge_revision": REVISION, "dimensions": tuple(map(marked, report.dimensions))}
    return store(browser.user, upload, report.model_copy(update=changes))
