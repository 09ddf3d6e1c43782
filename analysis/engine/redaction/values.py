"""What a value looks like on its own: generated, or a stand-in for a secret that is kept elsewhere."""

from analysis.engine.redaction.rule import pattern

_LETTER = pattern(r"[A-Za-z]")
_DIGIT = pattern(r"\d")
_RUN = pattern(r"[A-Za-z\d+]{12,}")
_SEAM = pattern(r"[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z](?![a-z]{2}))")

_PLACEHOLDER = pattern(
    r"\$(?:[{(]|(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*\d?|\d)(?:\Z|[-:.\[/]))"  # $VAR, ${VAR}, $(command)
    r"|[#%]?\{(?:\{|[\w.\[\]'\"()]*(?:\}|\Z))|<[^<>]*>\Z|<[%?]|%\(|%(?:s|\w+%)\Z"  # templates
    r"|\[(?i:key|email|phone|ip|card|redacted|hidden|filtered|your)"
    r"|(?:[\w-]{0,12}[_-])?(?:[xX*•.…_-]{3,}|…)\Z"  # xxx, sk-...
    r"|(?i:(?:your|insert|enter|replace)(?:[_ -]|api|token|pass|secret|key)|.*[_ -]here\Z|(?:redacted|placeholder|todo)\Z)"
    r"|(?:[A-Z\d]+_)*(?:API_KEY|TOKEN)\Z|(?:[A-Z][A-Z\d]*_)+(?:KEY|SECRET|PASSWORD|PASS)\Z"  # a variable's name
    r"|(?:env|os\.environ|op|vault|arn)[:/(]"
)


def is_placeholder(value: str) -> bool:
    return _PLACEHOLDER.match(value[:200]) is not None


def mixes_letters_and_digits(value: str) -> bool:
    return bool(_DIGIT.search(value) and _LETTER.search(value))


def looks_random(value: str) -> bool:
    """Whether a long stretch switches between digits and letters, or between cases, more than names do."""
    return any(len(_SEAM.findall(run)) >= 3 for run in _RUN.findall(value))
