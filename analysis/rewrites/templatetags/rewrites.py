from django import template

from analysis.engine.redaction import redact
from analysis.rewrites.offers import RewriteSection as RewriteSection
from analysis.rewrites.offers import rewrite_section

register = template.Library()
register.simple_tag(rewrite_section)  # released, so kept for other apps' templates

_EXCERPT_CHARACTERS = 160
_REDACTED_CHARACTERS = 4_000  # enough to know a secret that starts in the excerpt


@register.filter
def excerpt(text: str, as_judged: bool) -> str:
    shown = redact(text[:_REDACTED_CHARACTERS]) if as_judged else text
    return shown if len(shown) <= _EXCERPT_CHARACTERS else f"{shown[:_EXCERPT_CHARACTERS].rstrip()}…"
