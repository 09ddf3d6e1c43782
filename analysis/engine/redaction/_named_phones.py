"""Numbers in any national form, which only the words around them show to be phones."""

from collections.abc import Iterator

from analysis.engine.redaction import _phone_words as words
from analysis.engine.redaction._lazy import lazy
from analysis.engine.redaction.kinds import PHONE
from analysis.engine.redaction.rule import END, Match, before, follows, precedes
from analysis.engine.redaction.turn import Cut

_GAP = "[ \u00a0\u2009\u202f\u2010-\u2013-]"
_NUMBER = lazy(
    rf"(?=[\d(+])(?<![\d+])(?<!\d[.:])(?=[\d()+/.\s\u00a0\u2009\u202f\u2010-\u2013-]{{7}})\+?"
    rf"(?:(?:\d{_GAP}?)?\(\d{{1,5}}(?: \d{{2,3}})?\){_GAP}?|0\d{{1,4}} ?[/-] ?|[0189]{_GAP}(?=\d{{3}}))?"
    rf"\d{{1,15}}+(?:(?:{_GAP}|\.)\d{{2,10}}+(?![:/]\d)){{0,5}}{END}(?![.:]\d|[_-][A-Za-z\d])"
)
_DATE_OR_QUANTITY = lazy(
    r"\+?(?:(?:19|20)\d\d[.-]\d\d[.-]\d\d\b|\d\d?[./-]\d\d[./-](?:19|20)\d\d\b|\d+\.\d+\Z|\d{1,3}(?:\.\d{1,3}){3}\Z"
    r"|\d{1,3}(?:\D?000){2,}\Z|(?:19|20)\d\d\D(?:19|20)\d\d\Z)"
)
_UNIT = lazy(r" ?(?:%|€|(?i:times|bytes|[kmg]b|ms|ns|px|pixels|users|rows|units|dollars|euros?|usd|eur)\b|руб)")
_TIMESTAMP = lazy(r"1\d{9}")

_LETTERS = "a-zß-öø-ɏ\u0300-\u06ff\u1e00-\u1eff"
_WORD = lazy(rf"[{_LETTERS}]+")
_HUMP = lazy(r"(?<=[a-z])(?<!\bi)(?=[A-Z][a-z])|\\[nrt]")
# Backwards from the number: the marks before it, then the words as far as a digit or the end of a sentence.
_CLAUSE_BACKWARDS = lazy(
    r"(?P<marks>(?:[ \t]{0,8}\n\r?(?= ?:))?(?:[ \t\u00a0.:：=#*\"'>|()°º–—]|-(?= )|,(?=si )){0,8}+)"
    r"(?:(?<=[:=\"'])\d_?(?=[a-z]))?"  # phone2:
    r"(?P<words>(?:[^\d\n.!?;=\[\](){}<>]|\.(?=[a-zé]{1,2}[A-Za-z](?![A-Za-z]))|\((?= ))*)"
)
_UNSPACED_CUE = lazy(rf"{words.UNSPACED_PHONES}[ .:：=*\"']{{0,6}}\Z")
_ANOTHER_PHONE = lazy(r"\[PHONE\](?:,| /|,? (?:or|oder|ou|o|или)) \Z")
_CUE_AFTER = lazy(
    r"(?i) (?:is (?:my|his|her|our|their) (?:\w{1,10} )?(?:(?:phone|mobile|cell|landline)\b|number\b(?! of))"
    r"|\((?:mobile|cell|phone|landline|fax|whatsapp)\)|anrufen|erreichbar)"
    r"|(?:に|まで)お?電話|(?:으로|로) ?(?:전화|연락)"
)
_MAX_WORDS_BETWEEN = 5


def is_date_or_quantity(number: str) -> bool:
    return _DATE_OR_QUANTITY().match(number) is not None


def find_named_phones(text: str) -> Iterator[Cut]:
    for match in _NUMBER().finditer(text):
        digits = "".join(filter(str.isdigit, match[0]))
        could_be_one = 7 <= len(digits) <= 15 and not is_date_or_quantity(match[0]) and not precedes(match, _UNIT())
        if could_be_one and _is_named(match, digits):
            yield Cut(*match.span(), PHONE)


def _is_named(match: Match, digits: str) -> bool:
    is_national = _has_a_national_shape(match[0], digits)
    if follows(match, _UNSPACED_CUE(), 24):
        return True
    if is_national and (precedes(match, _CUE_AFTER()) or follows(match, _ANOTHER_PHONE(), 16)):
        return True
    clause = _CLAUSE_BACKWARDS().match(before(match, 70)[::-1])
    if not clause or not clause["words"][:1].isalpha():
        return False
    said = _WORD().findall(_HUMP().sub(" ", clause["words"][::-1]).lower().replace("whats app", "whatsapp"))
    if clause["marks"].endswith(" .") and len(said[-1] if said else "") > 4:
        return False  # A full stop, not an abbreviation's dot.
    return _follows_a_cue(said, match[0], digits, is_national=is_national, has_colon=":" in clause["marks"])


def _follows_a_cue(said: list[str], number: str, digits: str, *, is_national: bool, has_colon: bool) -> bool:
    """The vaguer the word and the further off, the more the number must look like a phone's."""
    for index in range(len(said) - 1, max(len(said) - _MAX_WORDS_BETWEEN - 2, -1), -1):
        word, between = said[index], said[index + 1 :]
        if word in words.OTHER_THINGS:
            return False
        is_next_to_it = words.FILLERS.issuperset(between)
        if is_next_to_it and (word in words.PHONES or _is_a_pair(word, between)):
            return True
        if is_next_to_it and (word in words.MAYBE_PHONES or word in words.CALLS):
            return len(digits) >= 10 or "-" in number or (is_national and len(number) >= 10 and number != digits)
        if is_national and not between and word in words.HEADINGS:
            return has_colon
        if is_national and digits[0] == "0" and word in words.CALLS and _is_a_person(between):
            return True
        if is_national and between and _leads_to_a_number(word, between, has_colon=has_colon):
            return True
    return False


def _is_a_pair(word: str, after: list[str]) -> bool:
    if word in words.OWNERS:
        return not words.NUMBERS.isdisjoint(after[:2])
    return word in words.CONTACTS and _is_a_person(after)


def _is_a_person(after: list[str]) -> bool:
    return not words.PEOPLE.isdisjoint(after[:1])


def _leads_to_a_number(word: str, between: list[str], *, has_colon: bool) -> bool:
    """As in "the phone at reception is" and "call Dr Okafor on"."""
    if word in words.PHONES or (word in words.MAYBE_PHONES and between[0] in words.NUMBERS):
        return has_colon or between[-1] in words.VERBS or between[-1] in words.PREPOSITIONS
    return between[-1] in words.PREPOSITIONS and any(
        word in cue for cue in (words.CALLS, words.CONTACTS, words.REACHED)
    )


def _has_a_national_shape(number: str, digits: str) -> bool:
    if number != digits:
        return 8 <= len(digits) <= 12
    if digits.startswith("0"):
        return 9 <= len(digits) <= 12 and digits[1] != "0"
    return 9 <= len(digits) <= 11 and not _TIMESTAMP().fullmatch(digits)
