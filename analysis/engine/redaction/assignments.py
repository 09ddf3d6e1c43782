"""Literal values given to secret-like names, in settings, commands, code and sentences.

The name says how sure we must be of the value. Without quotes, the way it is given says whether a word is a
literal (DB_PASSWORD=swordfish) or a variable (password = entered).
"""

from collections.abc import Iterator
from enum import Enum, auto

from analysis.engine.redaction.kinds import KEY
from analysis.engine.redaction.rule import Match, before, follows, pattern
from analysis.engine.redaction.turn import Cut
from analysis.engine.redaction.values import is_placeholder, looks_random, mixes_letters_and_digits


class Needs(Enum):
    """What a value must be, to count as a secret under some name."""

    ANY_LITERAL = auto()  # password, api_key
    LETTERS_AND_DIGITS = auto()  # token, which parsers and language models have too
    RANDOMNESS = auto()  # key, which every dictionary has


_PASSWORD_ABROAD = (
    "passwort",
    "contraseña",
    "senha",
    "mot de passe",
    "пароль",
    "密码",
    "密碼",
    "密钥",
    "パスワード",
    "비밀번호",
)
_HINTS = ("pass", "pw", "secret", "token", "key", "auth", "credential", "sig", "sessid", *_PASSWORD_ABROAD)
_NOUN = "|".join(
    (
        *_PASSWORD_ABROAD,
        "Пароль|pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|auth(?:orization)?|credentials?|sig|sessid",
    )
)
_QUOTE = r"(?:\\{0,3}[\"'`“”‘’])"
_ASSIGNMENT = pattern(
    rf"(?P<noun>(?i:{_NOUN}))(?i:[_-]?(?:\d{{1,2}}|value|base|data|prod|dev|test|live|old|new|confirmation))?"
    r"(?P<sign>"
    rf"{_QUOTE}?(?:,?\s{{1,40}}{_QUOTE}?value{_QUOTE}? ?[:=] ?)"  # name: DB_PASSWORD, then value: on the next line
    r"|: ?&?(?:str|string|String|SecretStr|Optional\[str\]|str \| None) ?= ?"
    rf"|(?:{_QUOTE}\]?|\*\*)?[ \t]{{0,24}}(?:===?|:=|=>|\?=|[=：]|:(?!:))(?:\*\*(?= ))?[ \t]{{0,24}}"
    rf"|{_QUOTE}, ?(?:default=)?(?={_QUOTE})|>(?=[^<\s]{{1,200}}</)| is:? |[是为は] ?| "
    r")(?=\S)"
)
_NAME_BACKWARDS = pattern(r"(?:(?![nrt]\\)[\w.-]){0,60}")
_WORD = pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_QUALIFIER_AS_A_WORD = pattern(r"(?i)\b(api|access|secret|private|license|auth|bot) \Z")

_SECRET_KEY_OR_TOKEN = pattern(
    r"(?:api|access|secret|private|auth|signing|encryption|master|license|subscription|account|client|app|consumer"
    r"|refresh|session|bearer|bot|jwt|admin|role|openai|anthropic|gemini|stripe|github|slack)\Z"
)
_NOT_SECRET = pattern(
    r"(?:\A| )(?:max|min|num|has|is|use|show|require|no|primary|foreign|public|pub|sort|partition|cache|object"
    r"|idempotency|row|issue|project|page|continuation|cancellation|eos|bos|pad|unk|sep|cls|mask|per)\Z"
)

_OPENING_QUOTE = pattern(r"(?:[bruf@]|SecretStr\()?(?P<quote>\"\"\"|'''|\\{0,3}[\"'`“‘])")
_CLOSING_QUOTES = {"“": "”", "‘": "’"}
_MAX_QUOTED = 4096
# What follows a quote that closed a string, as in input("Password: ") or "token=" + token + "&".
_CODE_BETWEEN_STRINGS = pattern(r"[\s\"'`]|[)\]},;:.]+(?:\s|\Z|[+.]\w+\()|[+.,][\w$.()\[\]]+[+.,]\Z|\)?(?:\\n|</|/?>)")
_MESSAGE = pattern(r"(?i)\b(?:password|secret|token|key|the|your|is|not|must|required|invalid|please)s?\b|[^ -\u052f]")
_INTERPOLATED = pattern(r"\$\{|\{\{|\{[A-Za-z_.]+\}")

# A bare value ends at a space, a quote, CJK text, an escaped newline, a tag, or the next setting on its line.
_BARE_END = pattern(r"[\s\"'`\u2000-\uffff\u00a0]|\\+[nrt\"']|</|[&;,](?:[\w.-]{1,40}(?: \w{1,20})?=)|&&|\]\(")
_BARE_HEAD = 120
_TRAILING = ".,;:)]}?\\"

_KEYWORD = pattern(
    r"(?i)(?:none|null|nil|undefined|true|false|yes|no|on|off|n/a|str|string|int|bool|boolean|number|bytes|any|text"
    r"|varchar|object|required|optional|empty|missing|invalid|incorrect|wrong|expired|hidden|unset|not|await|new"
    r"|include|omit|same-origin|flag|option|argument|parameter|bearer|basic|write|read|inherit"
    r"|(?:base|sha|md|utf|aes|rsa|hs|rs|argon|pbkdf|oauth|[ui]|u?int)-?\d{1,4}(?:id|[_-][a-z]+)?|\d{1,4}-[a-z]+)\Z"
)
_PATH_OR_URL = pattern(
    r"(?:~|\.{1,2})?/[a-z_.-]+(?:/|\Z)|/Users/|[A-Za-z]:\\|https?://|[\w./-]+\.(?:pem|key|json|txt|p12|pub|env)\Z"
)
_VARIABLE = pattern(r"[&*@:!]{0,2}[A-Za-z_]\w*(?:(?:\??\.|->|::)[A-Za-z_]\w*)*(?:\.\d)?")
_NAMES_A_SECRET = pattern(r"(?i)(?:pass(?:word|wd)?|pwd?|secret|token|key|hash)\d?!?\Z")
_ARGUMENTS = pattern(r"[(\[](?:[)\]]|\Z|[A-Za-z_.]+(?:\Z|[),\]]))")
_UUID = pattern(r"[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\Z")
_KEY_ALPHABET = pattern(r"[\w+/=%.-]{16,}\Z")
_IN_QUERY_OR_CONNECTION_STRING = pattern(r"[?&;][\w.-]{0,40}\Z")
_IN_CALL = pattern(r"\([^()]*\Z|\b(?:self|this)\.\w*\Z|\b(?:const|let|var) \w*\Z")
_STARTS_LINE = pattern(r"(?:(?<![^\n])|\\n)[ \t>*-]*(?:[A-Za-z]{1,12} )?[\w.-]*\Z")
_ENDS_LINE = pattern(r"[ \t]{0,40}(?:\r?\n|\\n|\Z|#|--?[a-z])")
_OPENS_CALL = pattern(r"(?:define|env|get|put|set\w{0,12})\( ?[\"'][\w.-]*\Z")
_FLAG_OR_CONSTANT = pattern(r"(?:--[a-z-]*|ENV \w*)\Z")
_SPOKEN = ("", "is", "is:", "是", "为", "は")
_SERVICES = ("db", "smtp", "mail", "mysql", "redis", "admin", "user")
_STARTS_LIKE_A_VALUE = pattern(r"[^\s(\[{<=>|,;)\]}/-]|/\w|[(\[{<-]\w{0,20}\d\w{0,20}[^\s\w,)\]}>.:]")


def find_assigned_secrets(text: str, lowered: str) -> Iterator[Cut]:
    if not any(hint in lowered for hint in _HINTS):
        return
    position = 0
    while match := _ASSIGNMENT.search(text, position):
        span = _secret_after(match)
        if span:
            yield Cut(*span, KEY)
        position = span[1] if span else match.end("noun")


def _secret_after(match: Match) -> tuple[int, int] | None:
    text = match.string
    opening = _OPENING_QUOTE.match(text, match.end())
    if match["sign"] == " " and not (opening or follows(match, _FLAG_OR_CONSTANT)):
        return None
    name = _name(match)
    needs = _needs(match, name)
    if needs is None:
        return None
    start = opening.end() if opening else match.end()
    if opening and (end := _closing_quote(text, opening)) is not None:
        value = text[start:end]
        return (start, end) if _qualifies(value, needs) and _is_quoted_literal(match, name, value) else None
    # Judged by its head, so that a long line of names that all fail is still read only once.
    value = _bare_value(text, start, start + _BARE_HEAD)
    if _STARTS_LIKE_A_VALUE.match(value) and _qualifies(value, needs) and _is_bare_literal(match, name, value, start):
        return start, start + len(_bare_value(text, start, len(text)))
    return None


def _name(match: Match) -> str:
    backwards = _NAME_BACKWARDS.match(before(match, 61)[::-1])
    return (backwards[0][::-1] if backwards else "") + match["noun"]


def _needs(match: Match, name: str) -> Needs | None:
    noun = match["noun"].lower()
    qualifier = " ".join(_WORD.findall(name[: -len(noun)])).lower()
    if not qualifier and (word := _QUALIFIER_AS_A_WORD.search(before(match, 10))):
        qualifier = word[1].lower()
    if _NOT_SECRET.search(qualifier):
        return None
    if noun in ("key", "token") and _SECRET_KEY_OR_TOKEN.search(qualifier):
        return Needs.ANY_LITERAL
    if noun.startswith("passw") or noun in ("passphrase", "passcode", "secret", "pwd", *_PASSWORD_ABROAD):
        return Needs.ANY_LITERAL
    is_own_word = name == match["noun"] or not name[-len(noun) - 1].isalpha() or match["noun"].istitle()
    if not is_own_word and noun not in ("token", "sessid") and not name.isupper():
        return None  # monkey, bypass
    if noun in ("token", "pass", "pw"):
        is_setting = name.startswith("--") or (name.isupper() and bool(qualifier)) or qualifier.endswith(_SERVICES)
        return Needs.ANY_LITERAL if is_setting and is_own_word else Needs.LETTERS_AND_DIGITS
    return Needs.RANDOMNESS


def _qualifies(value: str, needs: Needs) -> bool:
    if len(value) < 3 or is_placeholder(value) or _KEYWORD.match(value) or _PATH_OR_URL.match(value):
        return False
    if needs is Needs.RANDOMNESS:
        return bool(_KEY_ALPHABET.match(value)) and looks_random(value) and not _UUID.match(value)
    if needs is Needs.LETTERS_AND_DIGITS:
        return len(value) >= 6 and " " not in value and (mixes_letters_and_digits(value) or looks_random(value))
    return any(character.isalnum() for character in value)


def _closing_quote(text: str, opening: Match) -> int | None:
    quote, start = opening["quote"], opening.end()
    closing = _CLOSING_QUOTES.get(quote, quote)
    end = text.find(closing, start, start + _MAX_QUOTED)
    while end > start and len(closing) == 1 and text[end - 1] == "\\" and text[end - 2] != "\\":
        end = text.find(closing, end + 1, start + _MAX_QUOTED)
    return end if end >= 0 and text.find("\n", start, end) < 0 else None


def _is_quoted_literal(match: Match, name: str, value: str) -> bool:
    if _CODE_BETWEEN_STRINGS.match(value) or _INTERPOLATED.search(value):
        return False
    if (" " in value or not value.isascii()) and _MESSAGE.search(value):
        return False
    sign = match["sign"].strip()
    if "," in sign and "value" not in sign:  # getenv("DB_PASSWORD", "fallback"), but not a list of names
        return follows(match, _OPENS_CALL, 60)
    if sign in _SPOKEN and not name.startswith("--"):
        return " " not in value and (bool(sign) or mixes_letters_and_digits(value))
    return True


def _bare_value(text: str, start: int, limit: int) -> str:
    end = _BARE_END.search(text, start, limit)
    value = text[start : end.start() if end else limit].rstrip(_TRAILING)
    return value.removesuffix("**")


def _is_bare_literal(match: Match, name: str, value: str, start: int) -> bool:
    sign = match["sign"].strip("\"'`*\\]")
    is_tight = sign == "=" and not follows(match, _IN_CALL, 120)
    is_setting = (
        sign == ">"
        or "value" in sign
        or (
            sign == "="
            and (
                name.startswith("-")
                or (name.isupper() and (is_tight or not _NAMES_A_SECRET.search(value)))
                or follows(match, _IN_QUERY_OR_CONNECTION_STRING)
            )
        )
    )
    variable = _VARIABLE.match(value)
    rest = value[variable.end() :] if variable else value
    if variable and rest.startswith(("(", "[", "<")):
        return (is_setting or is_tight) and not _ARGUMENTS.match(rest)
    if value.isdigit():
        return len(value) >= 4
    if variable and rest in ("", "!") and _NAMES_A_SECRET.search(value) and ("." in value or "->" in value):
        return False  # settings.DB_PASSWORD
    if is_setting:
        return True
    if value.lower() == name.rpartition(".")[2].lower():
        return False
    if is_tight or looks_random(value):
        return True
    if sign.strip() in ("==", "===") or (value.startswith(("!", "@", "&", "*")) and value[1:].isalpha()):
        return False
    if any(character.isdigit() for character in value):
        is_code = sign.strip() in ("=", ":=") and variable and not rest
        return not (is_code and ("." in value or value.lower().rstrip("0123456789") in name.lower()))
    if rest and any(character in "!@#$%^&*" for character in value.rstrip("!")):
        return True
    return _is_word_in_a_setting(match, name, value, start + len(value))


def _is_word_in_a_setting(match: Match, name: str, value: str, end: int) -> bool:
    """A plain word counts only as the whole of a YAML line or of a flag's argument."""
    sign = match["sign"].strip(" \t*")
    if not _ENDS_LINE.match(match.string, end) or not value.isascii():
        return False
    if name.startswith("--"):
        return True
    is_type_or_variable = (
        "." in value or (not value.islower() and _NAMES_A_SECRET.search(value)) or value.endswith("Str")
    )
    is_yaml = sign in (":", "：") and follows(match, _STARTS_LINE, 80)
    return not is_type_or_variable and (is_yaml or (sign == "=" and name.isupper() and value.isalpha()))
