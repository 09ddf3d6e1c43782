"""Literal values given to secret-like names, in settings, commands, code and sentences.

The name says how sure we must be of the value. Without quotes, the way it is given says whether a word is a
literal (DB_PASSWORD=swordfish) or a variable (password = entered).
"""

from collections.abc import Iterator
from dataclasses import dataclass

from analysis.engine.redaction._plain_words import is_plain_password
from analysis.engine.redaction._suffixes import Suffix, looks_like_a_password, read_suffix
from analysis.engine.redaction._test_results import is_test_result
from analysis.engine.redaction.kinds import KEY
from analysis.engine.redaction.names import NOUNS, Needs, needs_of
from analysis.engine.redaction.rule import Match, before, follows, pattern, precedes
from analysis.engine.redaction.turn import Cut
from analysis.engine.redaction.values import could_be_secret, looks_random, mixes_letters_and_digits

_QUOTE = r"(?:\\{0,3}[\"'`“”‘’])"
_SIGNS = {
    # name: DB_PASSWORD, and value: after it; or an XML element
    "field": rf"{_QUOTE}?,?\s{{1,40}}{_QUOTE}?value{_QUOTE}? ?[:=] ?|>(?=[^<\s]{{1,200}}</)",
    "typed": r": ?&?(?:str|string|String|SecretStr|Optional\[str\]|str \| None) ?= ?",
    "operator": rf"(?:{_QUOTE}\]?|\*\*)?[ \t]{{0,24}}(?:===?|:=|=>|\?=|[=：]|:(?!:))(?:\*\*(?= ))?[ \t]{{0,24}}",
    "argument": rf"{_QUOTE}, ?(?:default=)?(?={_QUOTE})",  # getenv("DB_PASSWORD", "fallback")
    "verb": r" is:? |[是为は] ?",
    "owner": r" (?:for(?: [\w@.-]{1,40}+){1,3}?|\([\w -]{1,24}\))(?: is:?|:| =) ",  # password for admin:
    "space": r" ",
}
_INITIALS = "".join(sorted({initial for noun in NOUNS for initial in (noun[0], noun[0].upper())}))
_ASSIGNMENT = pattern(
    rf"(?=[{_INITIALS}])(?P<noun>(?i:{'|'.join(NOUNS)})|Пароль)"
    r"(?:(?i:[_-]?(?:\d{1,2}|value|base|data|prod|dev|test|live|old|new|confirmation))"
    r"|(?P<suffix>S|\d{0,2}(?:(?:__?|[.-])[A-Za-z\d]{1,24}+|(?<=[a-z])[A-Z][A-Za-z\d]{0,40}+){1,4}+))?"
    rf"(?:{'|'.join(f'(?P<{form}>{sign})' for form, sign in _SIGNS.items())})(?=\S)"
)
_NAME_BACKWARDS = pattern(r"(?:(?![nrt]\\)[\w.-]){1,60}")
_FIRST_OF_TWO_WORDS = pattern(r"(?i)\b(?:api|access|secret|private|license|auth|bot) \Z")
_FLAG_OR_DOCKER_ENV = pattern(r"(?:--[a-z-]*|ENV \w*)\Z")

_UNLIKE_A_WORD = pattern(r"[\"'`“‘]|[A-Za-z!@#$]{1,30}\d")
_OPENING_QUOTE = pattern(r"(?:[bruf@]|SecretStr\()?(?P<quote>\"\"\"|'''|\\{0,3}[\"'`“‘])")
_CLOSING_QUOTES = {"“": "”", "‘": "’"}
_MAX_QUOTED = 4096
# What follows a quote that closed a string, as in input("Password: ") or "token=" + token + "&".
_CODE_BETWEEN_STRINGS = pattern(r"[\s\"'`]|[)\]},;:.]+(?:\s|\Z|[+.]\w+\()|[+.,][\w$.()\[\]]+[+.,]\Z|\)?(?:\\n|</|/?>)")
_MESSAGE = pattern(r"(?i)\b(?:password|secret|token|key|the|your|is|not|must|required|invalid|please)s?\b|[^ -\u052f]")
_INTERPOLATED = pattern(r"\$\{|\{\{|\{[A-Za-z_.]+(?:\[[^\]]{0,20}\])?\}")
_SETTER_OR_GETTER = pattern(r"(?:define|env|get|put|set\w{0,12})\( ?[\"'][\w.-]*\Z")

# A bare value ends at a space, a quote, CJK text, an escaped newline, a tag, or the next setting on its line.
_BARE_END = pattern(r"[\s\"'`\u2000-\uffff\u00a0]|\\[nrt\"']|</|[&;,][\w.-]{1,40}(?: \w{1,20})?=|&&|\]\(")
_BARE_START = pattern(r"[^\s(\[{<=>|,;)\]}/-]|/\w|-[A-Za-z]{1,20}\d|[(\[{<-]\w{0,20}\d\w{0,20}[^\s\w,)\]}>.:]")
_BARE_HEAD = 120
_VARIABLE = pattern(r"[&*@:!]{0,2}[A-Za-z_]\w*(?:(?:\??\.|->|::)[A-Za-z_]\w*)*(?:\.\d)?!?")
_NAMES_A_SECRET = pattern(r"(?i)(?:pass(?:word|wd)?|pwd?|secret|token|key|hash|credentials?)\d?!?\Z")
_ARGUMENTS = pattern(r"[(\[](?:[)\]]|\Z|[A-Za-z_.]+(?:\Z|[),\]]))")
_TYPE = pattern(r"(?:[A-Z][a-z]+)+(?:Str|String|Bytes|Field|Type|Input)\Z")
_IN_QUERY_OR_CONNECTION_STRING = pattern(r"[?&;][\w.-]{0,40}\Z")
_IN_CODE = pattern(r"\([^()]*\Z|\b(?:self|this)\.\w*\Z|\b(?:const|let|var) \w*\Z|,\n[ \t]+\w*\Z")
_STARTS_LINE = pattern(r"(?:(?<![^\n])|\\n)[ \t>*-]*+(?:[A-Za-z]{1,12} )?[\w.-]*\Z")
_ENDS_LINE = pattern(r"[ \t]{0,40}(?:\r?\n|\\n|\Z|#|--?[a-z])")


def find_assigned_secrets(text: str, lowered: str) -> Iterator[Cut]:
    if not any(noun in lowered for noun in NOUNS):
        return
    position = 0
    while match := _ASSIGNMENT.search(text, position):
        assignment = _read_assignment(match)
        cut = assignment.secret() if assignment else None
        if cut:
            yield cut
        position = cut.end if cut else match.end("noun")


@dataclass(frozen=True)
class _Assignment:
    match: Match  # From the name's noun up to the value.
    name: str
    needs: Needs
    has_unknown_suffix: bool = False

    @property
    def form(self) -> str | None:
        return self.match.lastgroup

    @property
    def operator(self) -> str:
        """With the spaces around it, which tell a shell's NAME=value from a program's name = value."""
        return (self.match["operator"] or self.match["typed"] or "").strip("\"'`*\\]")

    def secret(self) -> Cut | None:
        text = self.match.string
        opening = _OPENING_QUOTE.match(text, self.match.end())
        start = opening.end() if opening else self.match.end()
        if opening and (end := _closing_quote(text, opening)) is not None:
            value = text[start:end]
            is_secret = self._could_hold(value) and self._is_quoted_literal(value)
            return Cut(start, end, KEY) if is_secret else None
        # Judged by its head, so that a long line of names that all fail is still read only once.
        head = _bare_value(text, start, start + _BARE_HEAD)
        if _BARE_START.match(head) and self._could_hold(head) and self._is_bare_literal(head, start):
            return Cut(start, start + len(_bare_value(text, start, len(text))), KEY)
        return None

    def _could_hold(self, value: str) -> bool:
        if not could_be_secret(value, self.needs) or is_test_result(self.match, self.name, value):
            return False
        if self.has_unknown_suffix:
            is_env_password = self.operator == "=" and self.name.isupper() and "_PASS" in self.name
            return looks_like_a_password(value, could_be_a_word=is_env_password)
        return True

    def _is_quoted_literal(self, value: str) -> bool:
        if _CODE_BETWEEN_STRINGS.match(value) or _INTERPOLATED.search(value):
            return False
        if (" " in value or not value.isascii()) and _MESSAGE.search(value):
            return False
        if self.form == "argument":
            return follows(self.match, _SETTER_OR_GETTER, 60)
        if "_" in value and value.lower() == self.name.lower():
            return False  # An enum's member.
        return not self._is_in_a_sentence() or (" " not in value and (self.form != "space" or self._stands_out(value)))

    def _is_bare_literal(self, value: str, start: int) -> bool:
        if value.isdigit():
            return len(value) >= 4
        if self._is_in_a_sentence() and not self._stands_out(value):
            return False
        if self._is_reference(value):
            return False
        if self._is_setting(value) or self._is_shell_like() or looks_random(value):
            return True
        if self._is_spaced_password(value, start + len(value)):
            return True
        if not _VARIABLE.fullmatch(value):
            return any(character in "0123456789!@#$%^&*" for character in value.rstrip("!"))
        return self._is_literal_word(value, start + len(value))

    def _is_reference(self, value: str) -> bool:
        variable = _VARIABLE.match(value)
        rest = value[variable.end() :] if variable else ""
        if rest.startswith(("(", "[", "<")):  # A call, unless it is a generated password with a bracket in it.
            return bool(_ARGUMENTS.match(rest)) or not (self._is_setting(value) or self._is_shell_like())
        if variable and not rest and _NAMES_A_SECRET.search(value) and ("." in value or "->" in value):
            return True  # settings.DB_PASSWORD
        return value.lower() == self.name.rpartition(".")[2].lower() and not self._is_setting(value)

    def _is_in_a_sentence(self) -> bool:
        if self.form == "space":
            return not follows(self.match, _FLAG_OR_DOCKER_ENV)
        return self.form in ("verb", "owner")

    def _stands_out(self, value: str) -> bool:
        """Whether a word in a sentence is plainly a secret: "the password hunter2", but not "the token ERC721"."""
        is_password = self.needs is Needs.ANY_LITERAL and len(value) >= 6 and mixes_letters_and_digits(value)
        return is_password or looks_random(value)

    def _is_shell_like(self) -> bool:
        return self.operator == "=" and not follows(self.match, _IN_CODE, 120)

    def _is_setting(self, value: str) -> bool:
        """Whether the value stands where no variable could."""
        if self.operator != "=":
            return self.form == "field"
        is_constant = self.name.isupper() and (self._is_shell_like() or not _NAMES_A_SECRET.search(value))
        return is_constant or self.name.startswith("-") or follows(self.match, _IN_QUERY_OR_CONNECTION_STRING)

    def _is_spaced_password(self, word: str, end: int) -> bool:
        is_spaced = self.form == "operator" and self.operator != "=" and self.operator.strip() == "="
        return is_spaced and self.needs is Needs.ANY_LITERAL and is_plain_password(self.match, self.name, word, end)

    def _is_literal_word(self, word: str, end: int) -> bool:
        """For a value that could as well be a variable, a type or the next word of a sentence."""
        operator = self.operator.strip()
        if operator.startswith("==") or (word[0] in "!@&*" and word[1:].isalpha()):
            return False
        if mixes_letters_and_digits(word):
            is_variable = "." in word or word.lower().rstrip("0123456789") in self.name.lower()
            return not (is_variable and operator.endswith("="))
        if not _ENDS_LINE.match(self.match.string, end) or "." in word or _TYPE.match(word):
            return False
        if self.form == "space":
            return True
        if _NAMES_A_SECRET.search(word) and (operator == "=" or not word.islower()):
            return False
        if operator == "=":
            return self.name.isupper() and word.isalpha()
        return operator in (":", "：") and follows(self.match, _STARTS_LINE, 80)


def _read_assignment(match: Match) -> _Assignment | None:
    if match.lastgroup == "space" and not (precedes(match, _UNLIKE_A_WORD) or follows(match, _FLAG_OR_DOCKER_ENV)):
        return None
    name = _start_of_name(before(match, 61)) + match["noun"]
    needs = needs_of(name, match["noun"])
    if not needs or (match.lastgroup == "owner" and needs is not Needs.ANY_LITERAL):
        return None
    return _with_suffix(match, name, needs) if match["suffix"] else _Assignment(match, name, needs)


def _with_suffix(match: Match, stem: str, needs: Needs) -> _Assignment | None:
    name = stem + match["suffix"]
    says = read_suffix(match["suffix"])
    if says is Suffix.SOMETHING_ELSE:
        return None
    if says is Suffix.WHICH_ONE:
        return _Assignment(match, name, needs)
    is_plain_name = "." not in match["suffix"] and match.lastgroup in ("operator", "typed", "field", "argument")
    if says is Suffix.UNKNOWN and is_plain_name and (needs is Needs.ANY_LITERAL or match["noun"] == "TOKEN"):
        return _Assignment(match, name, needs, has_unknown_suffix=True)
    # Whatever the suffix says, a random value under such a constant is more likely a key than not.
    is_constant = match["suffix"].isupper() and match["suffix"][0] in "S_"
    is_token = says is Suffix.UNKNOWN and match["noun"].lower() == "token" and is_plain_name
    return _Assignment(match, name, Needs.RANDOMNESS) if is_constant or is_token else None


def _start_of_name(text: str) -> str:
    if backwards := _NAME_BACKWARDS.match(text[::-1]):
        return backwards[0][::-1]
    first_word = _FIRST_OF_TWO_WORDS.search(text[-10:])
    return first_word[0] if first_word else ""


def _closing_quote(text: str, opening: Match) -> int | None:
    quote, start = opening["quote"], opening.end()
    closing = _CLOSING_QUOTES.get(quote, quote)
    end = text.find(closing, start, start + _MAX_QUOTED)
    while end > start and len(closing) == 1 and text[end - 1] == "\\" and text[end - 2] != "\\":
        end = text.find(closing, end + 1, start + _MAX_QUOTED)
    return end if end >= 0 and text.find("\n", start, end) < 0 else None


def _bare_value(text: str, start: int, limit: int) -> str:
    end = _BARE_END.search(text, start, limit)
    return text[start : end.start() if end else limit].rstrip(".,;:)]}?\\").removesuffix("**")
