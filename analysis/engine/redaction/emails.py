"""Email addresses, as against the many other things that are written with an @."""

from collections.abc import Iterator

from analysis.engine.redaction.kinds import EMAIL
from analysis.engine.redaction.rule import Match, before, follows, pattern, precedes
from analysis.engine.redaction.turn import Cut

# Latin, Greek and Cyrillic. Scripts without spaces are left out, or an address would swallow the sentence around it.
_LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u052f"

# Searching from the @ is far quicker than trying every word, so the local part is read backwards from there.
_DOMAIN = pattern(
    rf"(?:@|%40)(?P<domain>(?:[{_LETTERS}\d][{_LETTERS}\d-]{{0,62}}+\.){{1,8}}"
    rf"(?P<suffix>xn--[a-z\d]{{2,20}}|[{_LETTERS}]{{2,24}}))(?![{_LETTERS}\d])"
)
_LOCAL_PART_BACKWARDS = pattern(
    r"(?!\+[wdS]\\)"  # The \w+ of a regular expression.
    rf"(?:(?![nrt]\\|[0-9A-D][23]%|[0-9a-e][23]00u\\)[{_LETTERS}\d_+-]"  # Stops at \n, %20 or \u003c.
    r"|\.(?!\.)|B2%|(?<=[a-zA-Z])'(?=[A-Za-z](?![A-Za-z]))){1,64}"
)

_FILE_OR_UNIT = pattern(
    r"(?i)png|jpe?g|gif|svg|webp|avif|ico|pdf|[cm]?js|jsx|tsx?|json|s?css|html?|ya?ml|toml|txt|csv|log|lock|patch"
    r"|tgz|gz|zip|jar|whl|rb|service|socket|timer|target|slice"
)
_VERSION_OR_CODE = pattern(r"v?\d+\.[\dx]+\b|\d(?:\.\d)?x\.|(?:self|this|np|torch)\.(?!com\b)")
_CALL_OR_REMOTE_PATH = pattern(
    r"(?<!\.com|\.org|\.net|\.edu|\.gov)(?<!\...)\((?:\)|[\w.]{1,40}[,)(])|_\w{1,40}\("
    r"|:(?:~|/|[\w.-]{1,80}(?:/|\.git\b))"
)
_PASSWORD_AND_HOST = pattern(r":[^\s/@]{1,200}@")
_LOGIN_REACH = 120
_LOGIN = pattern(
    r"(?:://[^\s/,;\"'<>?|]{0,100}"
    r"|\b(?:ssh|sftp|ssh-copy-id)(?: -\w{1,4}(?: [^\s@-][^\s@]{0,60})?){0,4} [\w.-]{1,32})\Z"
)


def find_emails(text: str) -> Iterator[Cut]:
    if "@" not in text and "%40" not in text:
        return
    for match in _DOMAIN.finditer(text):
        backwards = _LOCAL_PART_BACKWARDS.match(before(match, 70)[::-1])
        local_part = backwards[0].rstrip("_.+-") if backwards else ""
        if local_part and local_part[::-1] != "git" and _is_mail_domain(match):
            yield Cut(match.start() - len(local_part), match.end(), EMAIL)


def _is_mail_domain(match: Match) -> bool:
    return not (
        _FILE_OR_UNIT.fullmatch(match["suffix"])
        or _VERSION_OR_CODE.match(match["domain"])
        or precedes(match, _CALL_OR_REMOTE_PATH)
        or (_follows_a_login(match) and not precedes(match, _PASSWORD_AND_HOST))
    )


def _follows_a_login(match: Match) -> bool:
    lead = before(match, _LOGIN_REACH)
    return ("://" in lead or "ssh" in lead or "sftp" in lead) and follows(match, _LOGIN, _LOGIN_REACH)
