from dataclasses import dataclass

from django import template

from analysis.engine.redaction import redact
from analysis.rewrites.offers import TOO_LONG, Offer, offered_kind, offers
from analysis.sessions.consent import offered_judge
from analysis.sessions.models import PromptSession

register = template.Library()

_UNFOLDED = 3
_EXCERPT_CHARACTERS = 160


@dataclass(frozen=True)
class RewriteSection:
    first: list[Offer]
    more: list[Offer]
    kind: str
    judge: str
    too_long: str = TOO_LONG


@register.simple_tag
def rewrite_section(session: PromptSession) -> RewriteSection:
    found = offers(session)
    return RewriteSection(found[:_UNFOLDED], found[_UNFOLDED:], offered_kind(), offered_judge())


@register.filter
def excerpt(text: str, as_judged: bool) -> str:
    shown = redact(text) if as_judged else text
    return shown if len(shown) <= _EXCERPT_CHARACTERS else f"{shown[:_EXCERPT_CHARACTERS].rstrip()}…"
