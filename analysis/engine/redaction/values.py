"""What a value looks like on its own: a secret, a keyword, or a stand-in for a secret that is kept elsewhere."""

from analysis.engine.redaction.names import Needs
from analysis.engine.redaction.rule import pattern

_LETTER = pattern(r"[A-Za-z]")
_DIGIT = pattern(r"\d")
_RUN = pattern(r"[A-Za-z\d+]{12,}")
_SEAM = pattern(r"[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z](?![a-z]{2}))")

_PLACEHOLDER = pattern(
    r"\$(?:[{(]|(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*\d?|\d)(?:\Z|[-:.\[/]))"  # $VAR, ${VAR}, $(command)
    r"|[#%]?\{(?:\{|[\w.\[\]'\"()]*(?:\}|\Z))|<[^<>]*>\Z|<[%?]|%\(|%(?:s|\w+%)\Z"  # templates
    r"|\[(?i:key|email|phone|ip|card|redacted|hidden|filtered|your)"
    r"|(?:[\w-]{0,12}[_-])?(?:[xX*•.…_-]{3,}|…)\Z|[a-z-]{2,8}[_-]\Z"  # xxx, sk-...
    r"|(?i:(?:your|insert|enter|replace)(?:[_ -]|api|token|pass|secret|key)|.*[_ -]here\Z"
    r"|(?:redacted|placeholder|todo)\Z)"
    r"|(?:[A-Z\d]+_)*(?:API_KEY|TOKEN)\Z|(?:[A-Z][A-Z\d]*_)+(?:KEY|SECRET|PASSWORD|PASS)\Z"  # a variable's name
    r"|(?:env|os\.environ|op|vault|arn)[:/(]"
)
_KEYWORD = pattern(
    r"(?i)(?:none|null|nil|undefined|true|false|yes|no|on|off|n/a|str|string|int|bool|boolean|number|bytes|any|text"
    r"|varchar|object|required|optional|empty|missing|invalid|incorrect|wrong|expired|hidden|unset|not|await|new"
    r"|include|omit|same-origin|flag|options?|argument|parameter|requires|bearer|basic|write|read|inherit|hash|hashed"
    r"|(?:base|sha|md|utf|aes|rsa|hs|rs|argon|pbkdf|oauth|[ui]|u?int)-?\d{1,4}(?:id|[_-][a-z]+)?"
    r"|enabled|disabled|passed|failed|skipped|(?-i:PASS|FAIL|SKIP|ERROR)|\d{1,4}(?:\.\d{1,3})?(?:ms|s|min)"
    r"|\d{1,4}-[a-z]+|\d\d?-\d\d|![01]|(?:invalid|missing|expired)_[a-z_]+)(?:\Z|[,;)])"
)
_PATH_OR_URL = pattern(
    r"(?:~|\.{1,2})?/[a-z_.-]+(?:/|\Z)|/Users/|[A-Za-z]:\\|https?://|[\w./-]+\.(?:pem|key|json|txt|p12|pub|env)\Z"
)
_UUID = pattern(r"[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}")
_GENERATED = pattern(r"[\w+/=%.-]{16,}")
_TOO_LONG_FOR_A_WORD = pattern(r"[a-z]{16,}|[A-Z]{16,}|\d{16,}")
_ONE_TOKEN = pattern(r"\w[\w+/=%.:|~!@#$-]{5,}")


def could_be_secret(value: str, needs: Needs) -> bool:
    if len(value) < 3 or is_placeholder(value) or _KEYWORD.match(value) or _PATH_OR_URL.match(value):
        return False
    if needs is Needs.RANDOMNESS:
        return bool(_GENERATED.fullmatch(value)) and looks_random(value) and not _UUID.fullmatch(value)
    if needs is Needs.LETTERS_AND_DIGITS:
        return looks_like_a_token(value)
    return any(character.isalnum() for character in value)


def is_placeholder(value: str) -> bool:
    return _PLACEHOLDER.match(value[:200]) is not None


def mixes_letters_and_digits(value: str) -> bool:
    return bool(_DIGIT.search(value) and _LETTER.search(value))


def looks_like_a_token(value: str) -> bool:
    is_mixed = _ONE_TOKEN.fullmatch(value) and mixes_letters_and_digits(value)
    return bool(is_mixed or _TOO_LONG_FOR_A_WORD.fullmatch(value)) or looks_random(value)


def looks_random(value: str) -> bool:
    """Whether a long stretch switches between digits and letters, or between cases, more than names do."""
    return any(len(_SEAM.findall(run)) >= 3 for run in _RUN.findall(value))
