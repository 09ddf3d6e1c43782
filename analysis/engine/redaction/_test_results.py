"""Tells a test runner's PASS from a password's label."""

from analysis.engine.redaction._lazy import lazy
from analysis.engine.redaction.rule import Match, follows

_VERDICT = lazy(r"(?i)[.-]*(?:(?:tests?|checks?|result|status|expected|unexpected)[._-])?pass")
_TEST_NAME = lazy(
    r"(?:Test|Example|Benchmark|Fuzz|should|test)[A-Z_s/]|[_./-](?:test|spec)s?\b|::|\.(?:sh|py|[jt]s|t)\Z"
)
_SYMBOL = lazy(r"[!@#$%^&*]")
_AFTER_A_LOGIN = lazy(
    r"(?i)(?<![a-z])(?:user(?:name)?|login|e-?mail|account|host|server|ssid)[\"'*]{0,2}"
    r"(?: ?[:=][ *]{0,4}|(?<=(?-i:USER)) )\S{1,80}[\s,;|/*\"'-]{1,24}\Z"
)
_OTHER_RESULT = lazy(r"(?im)^[^\w\n]{0,12}(?:x?fail(?:ed)?|skip(?:ped)?)[: ]|\(\d{1,6}(?:\.\d{1,6})? ?m?s\)")
_NEARBY = 200


def is_test_result(match: Match, name: str, value: str) -> bool:
    """For an assignment's match. In capitals PASS is a verdict unless shown otherwise, and in lower case a label."""
    if match["noun"].lower() != "pass" or "=" in match[0] or not _VERDICT().fullmatch(name):
        return False
    if name == "--pass":
        return False
    if _TEST_NAME().search(value):
        return True
    if _SYMBOL().search(value) or follows(match, _AFTER_A_LOGIN(), 120):
        return False
    other_result = _OTHER_RESULT().search(match.string, max(0, match.start() - _NEARBY), match.end() + _NEARBY)
    return bool(other_result) or (name.isupper() and match.string[match.end("noun")] not in "\"'\\")
