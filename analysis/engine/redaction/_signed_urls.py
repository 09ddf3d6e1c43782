"""The parts of a signed URL that let its holder in. The host, path and expiry stay, as they explain most faults."""

from collections.abc import Iterator

from analysis.engine.redaction._lazy import LazyRule, find_all
from analysis.engine.redaction.kinds import KEY
from analysis.engine.redaction.rule import Match
from analysis.engine.redaction.turn import Cut
from analysis.engine.redaction.values import is_placeholder, looks_like_a_token, looks_random

# A URL inside another's query is percent-encoded, and then its values end at %26.
_PARAMETER = r"(?:[?&;]|%3F|%26)"
_EQUALS = r"(?:=|%3D)"
_VALUE = r"(?P<secret>(?:(?!%26)[\w%+/=~*-]|[.:](?=[\w-])){8,})"


def _is_signature(match: Match) -> bool:
    value = match["secret"]
    return not is_placeholder(value) and (looks_like_a_token(value.strip("%+/=~-")) or looks_random(value))


def _is_random(match: Match) -> bool:
    return len(match["secret"]) >= 20 and looks_random(match["secret"])


_RULES = (
    # S3, Cloud Storage, Azure, CloudFront, Alibaba, Tencent, Huawei, Swift, Akamai and others.
    LazyRule(
        KEY,
        rf"(?i){_PARAMETER}(?:[a-z_-]{{0,24}}(?:signature|security-token)|(?:[a-z_]{{1,12}}_)?(?:sig|hmac)"
        rf"|__token__|hdn(?:ts|ea|tl)|tempauth){_EQUALS}{_VALUE}",
        _is_signature,
        ("sig=", "sig%3d", "signature", "security-token", "hmac", "__token__", "hdn", "tempauth"),
    ),
    # The same values in headers, cookies and an upload form's fields.
    LazyRule(
        KEY,
        r"(?i)(?:(?:x-(?:amz|goog|oss)|cloudfront)-signature[\"']?(?:: ?|=)[\"']?"
        rf"|signedheaders=[\w;-]{{1,300}}+, ?signature=){_VALUE}",
        _is_signature,
        ("signature",),
    ),
    # Azure Functions and sign-in callbacks, Discord, Dropbox and CDNs. Their names have other uses too.
    LazyRule(
        KEY,
        rf"(?i){_PARAMETER}(?:code|sign|hm|rlkey|verify){_EQUALS}{_VALUE}",
        _is_random,
        ("code=", "code%3d", "sign=", "hm=", "rlkey=", "verify="),
    ),
)


def find_url_secrets(text: str, lowered: str) -> Iterator[Cut]:
    if "=" in text or "%3d" in lowered or "-signature" in lowered:
        yield from find_all(_RULES, text, lowered)
