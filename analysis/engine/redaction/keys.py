"""Credentials that their shape gives away, or their place in a header, a URL or a command."""

from collections.abc import Iterator

from analysis.engine.redaction._lazy import LazyRule, find_all
from analysis.engine.redaction._vendors import find_vendor_keys
from analysis.engine.redaction.kinds import KEY
from analysis.engine.redaction.rule import START, Match, pattern
from analysis.engine.redaction.turn import Cut
from analysis.engine.redaction.values import is_placeholder, looks_like_a_token, looks_random

_PRIVATE_KEY_START = pattern(r"-{4,5} ?BEGIN [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d{1,3}")
_PRIVATE_KEY_END = pattern(r"-{4,5} ?END [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)? ?-{4,5}")
_LINE_BREAK = r"(?:\r?\n|\\{1,4}[nr])"
# Between the lines of a key there may be quotes, comment marks and escapes, if it was pasted from code.
_KEY_LINE = pattern(
    rf"(?:{_LINE_BREAK}|[ \t\"'+,>#\\]){{0,80}}?"
    r"(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,80}|(?P<data>(?<!\\)(?:[A-Za-z\d+/]|\\/){20,4096}={0,2}))"
)
_LAST_KEY_LINE = pattern(
    rf"{_LINE_BREAK}[ \t]{{0,40}}(?=[A-Za-z]{{0,19}}[\d+/=])[A-Za-z\d+/]{{1,19}}={{0,2}}(?![^\r\n\\\"'])"
)
_FULL_KEY_LINE = pattern(r"[A-Za-z\d+/]{40}")
_SHORTENED_KEY = pattern(rf"(?:(?:{_LINE_BREAK}|\s){{1,40}}+[A-Za-z\d+/=.…]{{1,80}}+){{1,8}}{_LINE_BREAK}\s{{0,40}}")


def _is_literal(match: Match) -> bool:
    return not is_placeholder(match["secret"])


def _is_token(match: Match) -> bool:
    secret = match["secret"]
    return _is_literal(match) and looks_like_a_token(secret)


_QUOTE = r"\\?[\"']"
_TOKEN = r"(?P<secret>[\w+/~|-]++(?:[.:][\w+/~|-]++){0,8}={0,2})"
_SHELL_WORD = r"(?P<secret>[^\s\"'`\\\u2000-\uffff]{1,200})"

_RULES = (
    LazyRule(KEY, rf"{START}eyJ[\w-]{{8,}}+(?:\.\.?[\w-]{{3,}}+={{0,2}}){{0,4}}", lambda m: "." in m[0], ("eyj",)),
    LazyRule(
        KEY,
        rf"(?i)authorization(?:{_QUOTE})?\]? ?[:=,] ?(?:{_QUOTE})?(?:bearer|basic|token|bot|api-?key) {{1,4}}"
        rf"(?!(?:tokens?|auth\w{{0,12}}|headers?|scheme|and|or|is|with|in|undefined|null|none)\b(?![\w-])){_TOKEN}",
        _is_literal,
        ("authorization",),
    ),
    LazyRule(KEY, rf"(?i){START}bearer(?: {{1,4}}|%20)(?=[^\s]{{8}}){_TOKEN}", _is_token, ("bearer",)),
    LazyRule(
        KEY,
        r"(?i)cookie: (?P<secret>[\w.-]{1,64}=[!#-&(-:<-\[\]-_a-~]+(?:; ?[\w.-]{1,64}=[!#-&(-:<-\[\]-_a-~]+){0,60})",
        lambda match: looks_random(match["secret"]),
        ("cookie: ",),
    ),
    # user:password@host. What follows the colon might instead be a port, and the @ part of a path or query.
    LazyRule(
        KEY,
        r"://[^\s:/\"'\[]{0,100}+(?:\[EMAIL\])?:(?!\d{0,5}[/?#,;)\]|\\]|port\b)"
        r"(?P<secret>(?:[^\s\"'`<>@]{1,200}+)(?:@[^\s\"'`<>@/:,?]{0,60}+){0,3})@(?=[\w\[${<(])",
        _is_literal,
        ("@",),
    ),
    LazyRule(
        KEY,
        r"://(?P<secret>[\w-]{20,200}+(?::x-oauth-basic)?):?@",
        lambda match: looks_random(match["secret"]),
        ("@",),
    ),
    LazyRule(
        KEY,
        r"(?:hooks\.slack\.com/\w{1,12}|discord(?:app)?\.com/api/webhooks)/(?P<secret>[\w/-]{24,})",
        _is_literal,
        ("hooks",),
    ),
    LazyRule(
        KEY,
        rf"curl (?:(?!curl )(?:[^\n]|(?<=\\)\n)){{0,300}}?"
        rf"(?<!\S)(?:-u ?|--user[ =])[\"']?[\w.@+\[\]-]{{1,80}}:{_SHELL_WORD}",
        _is_literal,
        ("curl ",),
    ),
    LazyRule(
        KEY,
        rf"(?:mysql(?:dump|admin)?|mariadb)"
        rf"(?: {{1,4}}-[\w=.-]{{1,60}}+(?: [\w.\[\]][\w.\[\]-]{{0,60}}+)?){{0,8}}?"
        rf" -p(?!\d+:)[\"']?{_SHELL_WORD}",
        _is_literal,
        ("mysql", "mariadb"),
    ),
    LazyRule(
        KEY,
        rf"(?:sshpass -p ?|docker login(?: -u \S{{1,80}})? -p |redis-cli(?: -[hpn] \S{{1,80}}){{0,3}} -a )"
        rf"[\"']?{_SHELL_WORD}",
        _is_literal,
        ("sshpass", "docker login", "redis-cli"),
    ),
    LazyRule(
        KEY,
        r"(?i)(?:identified(?: with \w{1,40})? by|(?:with|encrypted|login) password) '(?P<secret>[^'\n]{1,200})'",
        _is_literal,
        ("identified ", "password '"),
    ),
)


def find_keys(text: str, lowered: str) -> Iterator[Cut]:
    if "private" in lowered:
        yield from _find_private_keys(text)
    yield from find_vendor_keys(text)
    yield from find_all(_RULES, text, lowered)


def _find_private_keys(text: str) -> Iterator[Cut]:
    position = 0
    while marker := _PRIVATE_KEY_START.search(text, position):
        end = _end_of_whole_block(text, marker.end()) or _end_of_key_lines(text, marker.end())
        if end:
            yield Cut(marker.start(), end, KEY)
        position = end or marker.end()


def _end_of_whole_block(text: str, start: int) -> int | None:
    """None if the markers hold no key, as in code that strips them or a sentence about them."""
    dashes = text.find("----", start, start + 20_000)
    closing = _PRIVATE_KEY_END.match(text, dashes) if dashes >= 0 else None
    if closing and (_FULL_KEY_LINE.search(text, start, dashes) or _SHORTENED_KEY.fullmatch(text, start, dashes)):
        return closing.end()
    return None


def _end_of_key_lines(text: str, position: int) -> int | None:
    end = None
    while line := _KEY_LINE.match(text, position):
        position = line.end()
        if line["data"]:
            end = position
    last_line = _LAST_KEY_LINE.match(text, end) if end else None
    return last_line.end() if last_line else end
