"""Phone numbers, card numbers and IPv4 addresses, as against versions, dates, ids and tables."""

from collections.abc import Iterator

from analysis.engine.redaction._lazy import LazyRule, find_all, lazy
from analysis.engine.redaction._named_phones import find_named_phones, is_date_or_quantity
from analysis.engine.redaction.kinds import CARD, IP, PHONE
from analysis.engine.redaction.rule import END, START, Match, follows, pattern, precedes
from analysis.engine.redaction.turn import Cut

# Word processors and web pages put no-break spaces and other dashes in numbers.
_SPACE = " \u00a0\u2009\u202f"
_DASH = "\u2010-\u2013\\-"
_GAP = f"[{_SPACE}{_DASH}]"
_GAP_OR_DOT = f"[.{_SPACE}{_DASH}]"

_ENOUGH_DIGITS = pattern(rf"\d(?:(?:[()/.{_SPACE}{_DASH}]{{0,3}}\d){{6}}|(?:\.\d{{1,3}}){{3}})")
# Neither part of a longer number, nor joined to an identifier.
_NUMBER_START = rf"(?=[\d(]){START}(?<!\d[.:])(?<![A-Za-z\d][_-])"
_NUMBER_END = r"(?![.:]\d|[_-][A-Za-z\d])"

_NOT_A_DIGIT = pattern(r"\D")
_ID_NAME = pattern(
    r"(?:(?i:(?<![a-z])(?:id|order|invoice|ticket|ref|sku|isbn|serial|part|tracking|trace|job|run|build|seed|rng"
    r"|timestamp|version)(?:[ _]?(?:no\.?|number))?)|[a-z]I[Dd])[\"']?(?: is)?[ :=#(]{1,3}[\"']?\Z"
)


def _digits(text: str) -> str:
    return _NOT_A_DIGIT.sub("", text)


# Cards

_ISSUED = pattern(
    r"(?:4\d{3}|5[0-8]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720|220[0-4]"  # Visa, Mastercard, Maestro, Mir
    r"|6011|6[245]\d\d|6304|67\d\d|35[2-8]\d)\d{12}"  # Discover, UnionPay, Maestro, JCB
    r"|3[47]\d{13}|3(?:0[0-5]|[689]\d)\d{11}"  # American Express, Diners Club
)
# Barcodes and 64-bit ids have these lengths too, so they need a word that says card.
_ISSUED_RARELY = pattern(r"4\d{12}|(?:4\d|6[25])\d{17}")
_CARD_WORDS = ("card", "visa", "unionpay", "卡")
_CARD_WORD = pattern(rf"(?i)(?:{'|'.join(_CARD_WORDS)})\D{{0,20}}\Z")
_CARD = (
    rf"{_NUMBER_START}(?:\d{{13,19}}|\d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}}"
    rf"|(?<!\b\d{{4}} )\d{{4}}(?:{_GAP}{{1,2}}\d{{4}}{END}){{3,15}}(?! \d{{4}}\b)){END}{_NUMBER_END}"
)
_NAMED_CARD = (
    rf"(?i:{'|'.join(_CARD_WORDS)})\D{{0,20}}{START}"
    rf"(?P<secret>\d{{4}}(?:{_GAP}\d{{4}}){{3}}){END}{_NUMBER_END}"
)
_LONG_CARD = rf"{_NUMBER_START}\d{{4}}(?:{_GAP}\d{{4}}){{3}}{_GAP}\d{{3}}{END}{_NUMBER_END}"


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(map(int, digits[::-2])) + sum(doubled)) % 10 == 0


def _is_card_number(digits: str) -> bool:
    return bool(_ISSUED.fullmatch(digits)) and _passes_luhn(digits)


def _is_card(match: Match) -> bool:
    digits = _digits(match[0])
    if _ISSUED_RARELY.fullmatch(digits):
        return _passes_luhn(digits) and follows(match, _CARD_WORD)
    # A longer row of four-digit groups is a table, unless it is all cards.
    cards = [digits[start : start + 16] for start in range(0, len(digits), 16)]
    return all(map(_is_card_number, cards)) and (match[0] != digits or not follows(match, _ID_NAME))


# Phones

_NORTH_AMERICAN = rf"(?:\(\d{{3}}\){_GAP}?|\d{{3}}{_GAP_OR_DOT}?)\d{{3}}{_GAP_OR_DOT}?\d{{4}}"
_INTERNATIONAL = (
    rf"(?=[+(]){START}(?:\+1{_GAP_OR_DOT}?{_NORTH_AMERICAN}"
    rf"|(?:\+[2-9]\d{{0,2}}|\(\+[1-9]\d{{0,2}}\))(?:{_GAP_OR_DOT}?\(\d{{1,4}}\))?"
    rf"{_GAP_OR_DOT}?\d{{1,12}}+(?:{_GAP_OR_DOT}\d{{2,10}}+(?![:/]\d)){{0,5}}){END}"
)
_AREA = r"(?:[2-9]\d\d|123|111|000)"  # Real area codes, and those that people invent.
_NATIONAL_FORMS = (
    rf"(?:1{_GAP}?)?\(\d{{3}}\){_GAP}?\d{{3}}{_GAP_OR_DOT}\d{{4}}",  # (415) 555-0132
    rf"(?:1{_GAP})?{_AREA}{_GAP}\d{{3}}[{_DASH}]\d{{4}}",  # 1-415-555-0132
    rf"(?:1\.)?{_AREA}\.\d{{3}}\.\d{{4}}",  # 415.555.0132
    r"(?<!\d )(?<!\) )555-\d{4}",
    rf"\(0\d{{1,4}}\){_GAP}?\d{{3,4}}{_GAP}?\d{{3,4}}",  # (02) 5550 1234
    rf"\(\d\d\){_GAP}?9?\d{{4}}-\d{{4}}",  # Brazil
    rf"8{_GAP}?\(\d{{3}}\){_GAP}?\d{{3}}-\d\d-\d\d",  # Russia
    r"0[1-9]\d{0,2}-\d{3,4}-\d{4}",  # Japan, Korea
    r"1[3-9]\d-\d{4}-\d{4}",  # China
    r"0[1-9](?:\.\d\d){4}",  # France
)
# With spaces alone, a row of a table looks the same. These count only if no other number stands next to them.
_SPACED_FORMS = (
    r"(?:1 )?(?:555 \d{3}|[2-9]\d\d 555|800 \d{3}) \d{4}",  # North America
    r"(?<=\b(?:at|on|is|to) )[2-9]\d\d [2-9]\d\d (?!000)\d{4}",
    r"0[1-9]\d \d{3,4} \d{4}|0[1-9]\d\d \d{3} \d{3,4}|0[1-9]\d{3} \d{3} ?\d{3}",  # Britain, Australia
    r"0[1-9]\d{1,2}(?: |/)\d{7,8}",  # Germany
    r"(?!01 02 03)0[1-9](?: \d\d){4}",  # France
    r"00[1-9]\d{0,2} \d{1,4} \d{3,4} \d{4}",  # 00 in place of +
)
_NATIONAL = rf"{_NUMBER_START}(?:{'|'.join(_NATIONAL_FORMS)})(?:{END}{_NUMBER_END}|(?=x\d))"
_SPACED = (
    rf"{_NUMBER_START}(?<!\d )(?:{'|'.join(_SPACED_FORMS).replace(' ', f'[{_SPACE}]')}){END}{_NUMBER_END}(?! \d+\b)"
)


def _is_international(match: Match) -> bool:
    digits = _digits(match[0])
    # An unbroken run of ten is more often a signed 32-bit number.
    shortest = 11 if match[0][1:] == digits and not digits.startswith(("45", "47", "65")) else 9
    return len(digits) >= shortest and (digits[0] == "1" or not is_date_or_quantity(match[0])) and len(digits) <= 17


def _is_not_an_id(match: Match) -> bool:
    return not follows(match, _ID_NAME)


# IPv4

_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_IP = rf"(?=\d){START}(?<!\w\.)(?:{_OCTET}\.){{3}}{_OCTET}{END}(?!\.\d\d?\b|\.\d{{1,5}}\.\d)"
_VERSION = (
    r"(?:(?<!con)(?<!di)versi(?:one?|ón|e)|vers[ãa]o|wersj[aię]|[Вв]ерси[яиюей]{1,2}|版本[号號]?[是为為]?|バージョンは?|버전은?"
    r"|(?<![a-z-])(?:ver|v))"  # After a dash, v is a flag: curl -v.
)
_UP_TO_THE_NUMBER = (
    r"s?_{0,2}(?: (?:is|was|from|to|number|no|now|still|currently|ist|est|es)){0,3}[ \t.:：=>(\[|\"'`*-]{0,8}"
    r"(?:(?<=:)\r?\n[ \t]{0,8})?(?:v?[\d.]{7,15}(?:,? (?:to|and|or|->|→|-)|,) ){0,4}\Z"
)
_VERSION_WORD = lazy(rf"(?i)(?=[vwВв版バ버]){_VERSION}{_UP_TO_THE_NUMBER}")
_NUMBERING_WORD = lazy(
    r"(?i)(?=[a-z§])(?:(?<![a-z])(?:release|build|firmware|section|clause|chapter|oid|doi|rfc ?\d{1,4})|§"
    r"|version (?:of|for)(?: (?!ip|address|host|server)[a-z][\w.-]{0,20}){1,3}(?= is| was|:))"
    rf"{_UP_TO_THE_NUMBER}"
)
_PIN = pattern(r"(?:[\w\],][=<>]=|~= ?)\Z")
_WELL_KNOWN = pattern(r"192\.168\.|127\.0\.0\.|1\.1\.1\.1\Z|8\.8\.[48]\.[48]\Z")
_PORT = pattern(r":\d|/\d\d?\b")
_NETWORK_WORD = pattern(
    r"(?i)(?<![a-z])(?:ip|ipv4|addr|address|host|server|dns|ping|ssh|gateway|proxy|root|ubuntu|admin|user)"
    r"(?:[^a-z\d\n][^\d\n]{0,12})?\Z|\b(?:on|at|ec2|vps|vm) \Z"
)
_PRODUCT = pattern(
    r"(?:[A-Za-z+][/@_-]|[\w\]] ?[=~<>!]= ?|\^|[A-Za-z]-[A-Za-z]{1,20} {1,20}|\w [A-Z][\w.]{1,20} \(?"
    r"|(?i:upgrad|downgrad|updat|bump|install)[^\n]{0,30})\Z"
)
_FILE_OR_TAG = pattern(r"-(?:alpha|beta|rc|dev|pre|SNAPSHOT)|\.(?:jar|zip|tar|exe|dll|msi|nupkg|Final|RELEASE)\b")
_HEADING = pattern(r"(?m)^(?:#{1,6} )?[1-9]\.\d\.\d\.\d\.? [A-Z][a-z]|^#{1,6} [1-9]\.\d\.\d\.\d")
_VERSION_SHAPED = pattern(r"(?!10\.)[12]?\d\.[12]?\d\.\d+\.\d+|(?!127\.|0\.)\d+\.0\.\d+\.0")


def _is_ip(match: Match) -> bool:
    is_well_known, has_port = bool(_WELL_KNOWN.match(match[0])), precedes(match, _PORT)
    if follows(match, _VERSION_WORD(), 80):
        return is_well_known and has_port
    if is_well_known or has_port:
        return True
    if follows(match, _NUMBERING_WORD(), 60) or follows(match, _PIN, 4) or precedes(match, _FILE_OR_TAG):
        return False
    if not _VERSION_SHAPED.fullmatch(match[0]) or follows(match, _NETWORK_WORD):
        return True
    return not (follows(match, _PRODUCT) or _HEADING.search(match.string, max(0, match.start() - 7), match.end() + 4))


_RULES = (
    LazyRule(CARD, _CARD, _is_card),
    LazyRule(CARD, _LONG_CARD, _is_card, hints=_CARD_WORDS),
    LazyRule(CARD, _NAMED_CARD, lambda match: _is_card_number(_digits(match["secret"])), hints=_CARD_WORDS),
    LazyRule(IP, _IP, _is_ip, hints=(".",)),
    LazyRule(PHONE, _INTERNATIONAL, _is_international, hints=("+",)),
    LazyRule(PHONE, _NATIONAL, _is_not_an_id),
    LazyRule(PHONE, _SPACED, _is_not_an_id),
)


def find_numbers(text: str, lowered: str) -> Iterator[Cut]:
    if _ENOUGH_DIGITS.search(text):
        yield from find_all(_RULES, text, lowered)
        yield from find_named_phones(text)
