"""Which names are secret-like, and how much each says about the value that it is given."""

from enum import Enum, auto

from analysis.engine.redaction.rule import pattern


class Needs(Enum):
    """What a value must be, to count as a secret under some name."""

    ANY_LITERAL = auto()  # password, api_key
    LETTERS_AND_DIGITS = auto()  # token, which parsers and language models have too
    RANDOMNESS = auto()  # key, which every dictionary has


_ALWAYS_SECRET = (
    *("password", "passwd", "passphrase", "passcode", "pwd", "secret"),
    *("passwort", "contraseña", "senha", "mot de passe", "пароль", "密码", "密碼", "密钥", "パスワード", "비밀번호"),
)
_OFTEN_SECRET = ("token", "pass", "pw", "psk")
_SOMETIMES_SECRET = ("key", "authorization", "auth", "credentials", "credential", "sig", "sessid")
# The word that a secret-like name ends in.
NOUNS = (*_ALWAYS_SECRET, *_OFTEN_SECRET, *_SOMETIMES_SECRET)

_WORD = pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_MAKES_SECRET = (
    *("api", "access", "secret", "private", "auth", "signing", "encryption", "master", "license", "subscription"),
    *("account", "client", "app", "consumer", "refresh", "bearer", "bot", "jwt", "admin", "role"),
    *("openai", "anthropic", "gemini", "stripe", "github", "slack", "db", "smtp", "mysql", "redis"),
)
_MAKES_HARMLESS = pattern(
    r"\b(?:max|min|num|per|has|is|use|show|require|no|primary|foreign|public|public key|pub|sort|partition|cache"
    r"|object|idempotency|row|issue|project|page|continuation|cancellation|eos|bos|pad|unk|sep|cls|mask)\Z"
)


def needs_of(name: str, noun: str) -> Needs | None:
    """For a name that ends in one of NOUNS, in any case. None if the name isn't secret-like after all."""
    prefix = name.removesuffix(noun)
    qualifier = " ".join(_WORD.findall(prefix)).lower()
    kind = noun.lower()
    if _MAKES_HARMLESS.search(qualifier):
        return None
    if kind in _ALWAYS_SECRET or (kind in ("key", *_OFTEN_SECRET) and _is_qualified(qualifier, kind)):
        return Needs.ANY_LITERAL
    if prefix[-1:].isalpha() and not noun.istitle() and kind not in ("token", "sessid"):
        return None  # monkey, bypass
    if kind in _OFTEN_SECRET:
        is_flag_or_constant = name.startswith("--") or (name.isupper() and bool(prefix))
        return Needs.ANY_LITERAL if is_flag_or_constant else Needs.LETTERS_AND_DIGITS
    return Needs.RANDOMNESS


def _is_qualified(qualifier: str, kind: str) -> bool:
    # redis_key names an entry, not a credential.
    return qualifier.endswith(_MAKES_SECRET) and not (kind == "key" and qualifier.endswith(("db", "redis", "mysql")))
