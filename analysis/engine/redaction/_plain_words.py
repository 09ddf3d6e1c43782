"""Whether `password = word` gives a password, as in a settings file, or copies a variable, as in a program."""

from analysis.engine.redaction._lazy import lazy
from analysis.engine.redaction.rule import Match, before

_WORD = lazy(r"[A-Za-z][a-z]{3,40}(?:-[A-Za-z]{1,20}){0,6}")
_SETTING = lazy(r"[A-Za-z][A-Za-z_-]{2,60}")
_VARIABLE = lazy(
    r"(?i)[a-z]{3,20}ed|(?!my|super|top)[a-z]{0,20}(?:pass(?:word|wd|phrase)?|pwd|secret|token|(?<!mon|don|tur|hoc)key|hash)"
    r"|(?:value|input|data|result|response|answer|reply|guess|attempt|candidate|entry|line|item|field|word|arg|param"
    r"|cred|credential|config|setting|conf|env|temp|plain|plaintext|cleartext|cipher|ciphertext|digest|salt|default"
    r"|current|previous|original|other|given|chosen|user|username|name|login|email|account|payload|body|content|output"
    r"|buffer|code|match|part|path|home|request|form|self|this|lambda|function|yield|random|blank|nothing|something"
    r"|same|what|whatever|weak|strong|correct|valid|length|confirm|option|prompt|source|target|fallback|override)s?"
)
_ENDS_LINE = lazy(r"[ \t]{0,40}(?:\r?\n|\\n|\Z)|[ \t]{1,40}[#;]")
_SENTENCE_GOES_ON = lazy(
    r"[.?!`\"']{1,2}(?:\s|\Z|,)|, [a-z]{1,20}(?:[ ?]|\Z)| (?:in|into|inside|under|on|to|and|but|so|because|which|is) "
)
_ALONE_ON_ITS_LINE = lazy(r"(?:(?<![^\n])|\\n)[ \t>*-]{0,24}\Z")
_IN_A_SECTION = lazy(
    r"(?m)^[ \t]{0,8}\[[A-Za-z][\w .:/\"-]{0,60}\][ \t\r]{0,8}\n"
    r"(?:[ \t]{0,8}(?:[\w .-]{1,40}+=[^\n(\[]{0,120}+|[#;][^\n]{0,120}+|\r)?\n){0,20}+[ \t]{0,8}\Z"
)
_ATTRIBUTE = lazy(r"(?i)(?:self|this|cls)\.|(?!(?:db|database|datasource|jdbc|mail|smtp|redis|proxy)\.)\w+\.\w+\Z")
_CODE = lazy(
    r"\w\([^\s)]|\w\(\)|\w\[[\"'\w]|[{}][ \t\r]{0,8}(?:\n|\Z)|;[ \t\r]{0,8}\n|```(?:py|js|java|ts|rb|ruby|go|lua)"
    r"|(?:\A|\n)[ \t]{0,40}(?:def|class|import|return|if|elif|else|for|while|try|const|let|var|val|local|end)\b"
    r"|\b(?:SELECT|UPDATE|WHERE|SET|Dim)\b| = (?:[\"']|None\b|True\b|False\b)"
)
_NEARBY = 200


def is_plain_password(match: Match, name: str, word: str, end: int) -> bool:
    """For an assignment's match, and the value that ends at `end`."""
    text = match.string
    if not _SETTING().fullmatch(word):
        return False
    above = before(match, 2 * _NEARBY).removesuffix(name[: name.rfind(match["noun"])])
    ends_line = _ENDS_LINE().match(text, end)
    if ends_line and _IN_A_SECTION().search(above):
        return True
    if not _WORD().fullmatch(word) or _VARIABLE().fullmatch(word) or _ATTRIBUTE().match(name):
        return False
    is_a_line = ends_line and _ALONE_ON_ITS_LINE().search(above[-40:])
    # "The secret = practice" is a figure of speech, so within a sentence the name must say more.
    is_in_a_sentence = name.lower() != "secret" and (ends_line or _SENTENCE_GOES_ON().match(text, end))
    if not (is_a_line or is_in_a_sentence):
        return False
    around = f"{above[-_NEARBY:]}\0{text[end : end + _NEARBY]}"
    if f"{word} = " in around:
        return False
    # Code nearby says little against a line at the margin whose word is used nowhere else.
    stands_apart = ends_line and above[-1:] in ("", "\n") and word not in around
    return bool(stands_apart) or not _CODE().search(around)
