"""Passwords in files that give them a place on a line, not a name: .pgpass, .netrc, htpasswd and the like."""

import base64
from collections.abc import Iterator

from analysis.engine.redaction._lazy import LazyRule, find_all, lazy
from analysis.engine.redaction.kinds import KEY
from analysis.engine.redaction.names import Needs
from analysis.engine.redaction.rule import Match, before
from analysis.engine.redaction.turn import Cut
from analysis.engine.redaction.values import could_be_secret, is_placeholder, looks_random, mixes_letters_and_digits

_SECRET = r"(?P<secret>(?:(?!\\[nr])[^\s\"'`\u2000-\uffff])+)"
_QUOTED_OR_NOT = r"(?P<quote>[\"'])?(?P<secret>(?(quote)[^\"'\n]{1,200}|(?:(?!\\[nr])[^\s\"'`\u2000-\uffff])+))"
_LINE_START = r"(?:(?<![^\n])|(?<=\\n))[ \t>+-]{0,12}+"
_LINE_END = r"(?=[ \t]{0,12}(?:\r?\n|\\n|\Z))"
_BLANK = r"(?:\s|\\[nrt]){1,40}+"
_USER = r"[\w.@\[\]-]{1,80}+"


def _is_literal(match: Match) -> bool:
    return not is_placeholder(match["secret"]) and any(character.isalnum() for character in match["secret"])


def _is_under(match: Match, *file_names: str) -> bool:
    above = before(match, 600).lower()
    return any(name in above for name in file_names)


_POSTGRES_PORT = lazy(r"\d?543\d\d?|6432|6543|2506\d|26257")
_DATABASE_HOST = lazy(r"\*|localhost|\[IP\]|[\w-]+(?:\.[\w-]+){2,}|[\w-]+\.(?:com|net|org|io|internal|local|test)")


def _is_pgpass_line(match: Match) -> bool:
    """Cache keys and compilers' messages have five parts too."""
    is_database = _POSTGRES_PORT().fullmatch(match["port"]) or _DATABASE_HOST().fullmatch(match["host"])
    return _is_literal(match) and bool(is_database or _is_under(match, "pgpass"))


_PROSE = frozenset({"a", "and", "or", "the", "is", "are", "was", "with", "for", "to", "in", "on", "but", "reset"})


def _is_netrc_entry(match: Match) -> bool:
    words = match[0].split()
    has_host_or_login = "." in (match["host"] or "") or match["fields"]
    return _is_literal(match) and bool(has_host_or_login) and _PROSE.isdisjoint(words[1:])


def _is_password_word(match: Match) -> bool:
    return could_be_secret(match["secret"], Needs.ANY_LITERAL) and match["secret"] not in _PROSE


_LISTS_OF_USERS = ("htpasswd", "htdigest", "passwd-s3fs", "chpasswd", "rsyncd.secrets", "sasl_passwd", "proxy_passwd")


def _is_in_a_list_of_users(match: Match) -> bool:
    secret = match["secret"]
    if _is_under(match, *_LISTS_OF_USERS):
        return _is_password_word(match)
    is_strong = mixes_letters_and_digits(secret) and secret not in (secret.lower(), secret.upper())
    return is_strong and _is_password_word(match) and _is_under(match, "credentials")


def _is_encoded_login(match: Match) -> bool:
    encoded = match["secret"].rstrip("=")
    login = base64.b64decode(encoded + "==") if len(encoded) % 4 != 1 else b""
    return b":" in login and login.isascii() and login.decode().isprintable()


_COLON_RULES = (
    LazyRule(
        KEY,
        r"(?:(?<![\w.:/*\[\]-])|(?<=\\n)|(?<=pgpass:))(?:\d{1,4}:(?=\D))?(?P<host>[\w./*\[\]-]{1,200}+):(?P<port>\d{4,5}|\*):"
        rf"(?!\d+:)[\w.*-]{{1,63}}+:(?!\d+:)[\w.@*\[\]-]{{1,80}}+:{_SECRET}",
        _is_pgpass_line,
    ),
    # A list of proxies.
    LazyRule(KEY, rf"\[IP\]:\d{{2,5}}:[A-Za-z][\w.-]{{0,80}}+:(?![^\s:]{{0,80}}:){_SECRET}", _is_literal, ("[ip]:",)),
    # htpasswd and /etc/shadow. A hash of a password can be cracked, unlike a file's.
    LazyRule(
        KEY,
        r"(?<=[\w\]]):!?(?P<secret>(?:\${1,2}(?:apr1|2[abxy]?|[1567]|g?y|argon2(?:id|i|d)|scrypt|pbkdf2[\w-]{0,8})\$"
        r"|\{(?:S?SHA\d{0,3}|S?MD5|CRYPT|PLAIN)\})[\w./$=,+-]{8,})",
        hints=(":$", ":!$", ":{"),
    ),
    LazyRule(
        KEY,
        rf"{_LINE_START}(?:[\w.\[\]:-]{{1,100}}+[ \t]{{1,24}}(?<=[\d\]][ \t]))?{_USER}:(?:[\w .-]{{1,60}}+:)?"
        rf"(?![\d.]+(?:-[a-z]+)?\s|/|latest\b)(?P<secret>[^\s\"'`:]{{4,200}}+){_LINE_END}",
        _is_in_a_list_of_users,
        (*_LISTS_OF_USERS, "credentials"),
    ),
    LazyRule(
        KEY,
        rf"echo [\"']?{_USER}:(?P<secret>[^\s\"']{{1,200}}+)[\"']? ?\| ?(?:sudo )?chpasswd",
        _is_literal,
        ("chpasswd",),
    ),
)
_RULES = (
    # .netrc and .authinfo
    LazyRule(
        KEY,
        rf"(?i)(?:(?:\b|(?<=\\n))machine{_BLANK}(?P<host>[\w.:\[\]-]{{1,200}}+)|{_LINE_START}default)"
        rf"(?P<fields>(?:{_BLANK}(?:login|user|account|port|protocol){_BLANK}[^\s\\]{{1,100}}+){{0,4}})"
        rf"{_BLANK}passw(?:or)?d{_BLANK}{_QUOTED_OR_NOT}",
        _is_netrc_entry,
        ("machine", "default"),
    ),
    # .msmtprc, or a .netrc entry without its first line
    LazyRule(
        KEY,
        rf"{_LINE_START}(?:login|user(?:name)?)[ \t]{{1,24}}{_USER}{_BLANK}password[ \t]{{1,24}}"
        rf"(?P<secret>[^\s\"'`=:]{{3,200}}+){_LINE_END}",
        _is_password_word,
        ("password ", "password\t"),
    ),
    LazyRule(
        KEY,
        rf"(?:{_LINE_START}|--|(?i:config set ))(?:requirepass|masterauth)[ \t]{{1,24}}"
        rf"(?![a-z]{{1,12}} [a-z]){_QUOTED_OR_NOT}",
        _is_password_word,
        ("requirepass", "masterauth"),
    ),
    LazyRule(
        KEY,
        rf"htpasswd -(?:[A-Za-z]{{0,4}}(?:bn|nB?b)[A-Za-z]{{0,4}}|[A-Za-z]{{0,4}}b[A-Za-z]{{0,4}} [^\s-]\S{{0,200}}+)"
        rf" {_USER} {_QUOTED_OR_NOT}",
        _is_password_word,
        ("htpasswd -",),
    ),
    # PgBouncer
    LazyRule(
        KEY,
        rf"{_LINE_START}\"{_USER}\"[ \t]{{1,24}}\"(?P<secret>[^\"\n]{{1,300}}+)\"{_LINE_END}",
        lambda match: _is_literal(match) and _is_under(match, "userlist", "pgbouncer"),
        ("userlist", "pgbouncer"),
    ),
    # PPP: client, server, secret and addresses
    LazyRule(
        KEY,
        rf"{_LINE_START}\"?{_USER}\"?[ \t]{{1,24}}(?:\*|\w{{2,8}}pd|\"\*\")[ \t]{{1,24}}{_QUOTED_OR_NOT}",
        lambda match: _is_literal(match) and _is_under(match, "ap-secrets"),
        ("ap-secrets",),
    ),
    # ipsec.secrets
    LazyRule(KEY, r": (?:PSK|EAP|XAUTH) \"(?P<secret>[^\"\n]{1,200})\"", _is_literal, (": psk", ": eap", ": xauth")),
    # Docker's config.json and .npmrc hold user:password in Base64.
    LazyRule(
        KEY,
        r"(?:\"auth\\?\": ?\\?\"|_auth ?= ?\"?)(?P<secret>[A-Za-z\d+/]{8,}={0,2})",
        _is_encoded_login,
        ('"auth', "_auth"),
    ),
    # AWS's downloaded CSV and .passwd-s3fs put the secret straight after the key's id.
    LazyRule(
        KEY,
        r"A[KS]IA[A-Z\d]{16}[,:\s]{1,4}(?P<secret>[A-Za-z\d+/]{40})(?![\w+/])",
        lambda match: looks_random(match["secret"].replace("/", "")),
        ("akia", "asia"),
    ),
)

_PASSWORD_COLUMN = frozenset({"password", "passwd", "login_password"})
_USER_COLUMN = frozenset({"user", "username", "user name", "login", "login_username", "email", "account"})
_HEADER = lazy(r"(?im)^(?=[^\n]{0,300}passw)\|? ?\"?[a-z][\w \"]{0,40}+(?P<separator>[,;\t|])[\w \",;\t|]{1,300}+\r?$")
_ROW = lazy(r"\n([^\r\n]{1,2000}+)\r?(?![^\n])")


def find_file_passwords(text: str, lowered: str) -> Iterator[Cut]:
    yield from find_all((*_COLON_RULES, *_RULES) if ":" in text else _RULES, text, lowered)
    if "passw" in lowered and "\n" in text:
        position = 0
        while header := _HEADER().search(text, position):
            cuts, position = _password_column(header)
            yield from cuts


def _password_column(header: Match) -> tuple[list[Cut], int]:
    """The passwords in a table such as a browser exports, and where the table ends."""
    separator, position = header["separator"], header.end()
    names = [name.strip(' "\r').lower() for name in header[0].split(separator)]
    column = next((index for index, name in enumerate(names) if name in _PASSWORD_COLUMN), None)
    # A list of columns in SQL or of arguments has a space after each comma, or a comma at its end.
    is_code = separator in ",;" and (f"{separator} " in header[0] or not names[-1])
    if column is None or is_code or _USER_COLUMN.isdisjoint(names):
        return [], position
    cuts = []
    while (row := _ROW().match(header.string, position)) and len(cells := row[1].split(separator)) == len(names):
        value = cells[column].strip(' "`')
        if " " not in value and could_be_secret(value, Needs.ANY_LITERAL) and value.lower() not in names:
            start = row.start(1) + sum(len(cell) + 1 for cell in cells[:column]) + cells[column].index(value)
            cuts.append(Cut(start, start + len(value), KEY))
        position = row.end()
    return cuts, position
