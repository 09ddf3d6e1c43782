"""Words after the noun of a secret-like name: DB_PASSWORD_REPLICA holds a password, PASSWORD_MIN_LENGTH does not."""

from enum import Enum, auto

from analysis.engine.redaction._lazy import lazy
from analysis.engine.redaction.names import NOUNS
from analysis.engine.redaction.values import looks_random, mixes_letters_and_digits


class Suffix(Enum):
    """What the words say that the value is."""

    WHICH_ONE = auto()  # _PROD
    A_SETTING = auto()  # _MIN_LENGTH
    SOMETHING_ELSE = auto()  # _ID, which may well look random
    UNKNOWN = auto()


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_WHICH_ONE = _words(
    "prod production prd dev development test testing stage staging stg qa uat sandbox live local remote docker ci"
    " primary secondary replica slave standby backup main master admin root superuser app db database mysql postgres"
    " pg redis mongo smtp readonly ro rw old new current previous plain plaintext raw confirm confirmation again"
    " value base b64 v eu us"
)
# A name that ends in another noun is judged by that noun.
_SOMETHING_ELSE = frozenset(NOUNS) | _words(
    "id ids uuid guid hash hashed hashes sha md digest checksum fingerprint thumbprint address addr contract mint name"
    " names file files filename path dir directory chars characters charset alphabet arn ref public pub"
)
_A_SETTING = _words(
    "min max minimum maximum length len size count limit limits num number age days hours minutes seconds secs ms ttl"
    " timeout expiry expire expires expired expiration lifetime duration interval period time timestamp date at"
    " attempts retries rounds iterations cost bits bytes budget usage rate index offset position threshold history"
    " url uri endpoint host port domain link route page redirect location region namespace project bucket table column"
    " type kind format mode method scheme algorithm algo alg cipher encoding encoder encryption hasher hashers version"
    " policy pattern regex regexp rule rules strength complexity validator validators validation check requirements"
    " required enabled disabled enable disable allowed optional auth authentication login grant scope scopes audience"
    " issuer provider backend store storage manager engine source strategy driver rotation class model serializer"
    " field label placeholder prompt hint help title message msg error errors description subject template"
    " header param parameter prefix suffix separator mask var variable env command cmd stdin cookie claim symbol"
    " reset change changed update updated created set status state match mismatch invalid incorrect wrong missing"
    " icon color style width height button form view toggle visible selector element challenge question santa"
)
_WORD = lazy(r"(?i:b64)|[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_MEASURE_OR_NAME = lazy(r"[\d.]{1,12}[A-Za-z]{1,7}|[a-z]{1,20}(?:[_.-](?:[a-z]{1,20}|v\d{1,2})){1,8}|#[\da-fA-F]{3,8}")
_SYMBOL_IN_A_WORD = lazy(r"[A-Za-z][!@#$%&*]{1,4}(?:[A-Za-z]|\Z)")


def read_suffix(suffix: str) -> Suffix:
    if suffix == "S":
        return Suffix.A_SETTING
    words = [word.lower() for word in _WORD().findall(suffix)]
    if _SOMETHING_ELSE.intersection(words):
        return Suffix.SOMETHING_ELSE
    if _WHICH_ONE.issuperset(words):
        return Suffix.WHICH_ONE
    # PASSWORD_LOGIN_ADMIN says whose it is last.
    return Suffix.A_SETTING if words[-1] not in _WHICH_ONE and _A_SETTING.intersection(words) else Suffix.UNKNOWN


def looks_like_a_password(value: str, *, could_be_a_word: bool = False) -> bool:
    """Enough to count under a name whose last words we don't know."""
    if could_be_a_word and len(value) >= 6 and value.replace("-", "").isalnum() and not value.endswith("00"):
        return True
    if len(value) < 6 or " " in value or _MEASURE_OR_NAME().fullmatch(value):
        return False
    return mixes_letters_and_digits(value) or bool(_SYMBOL_IN_A_WORD().search(value)) or looks_random(value)
