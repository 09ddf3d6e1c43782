"""`{% unchanging key... %}` draws its contents once a process for each set of keys.

It is for the site's own links and files, which cost more to look up than a small page's content. Put nothing of a
person's in it, and give it only keys that have few values.
"""

from django import template
from django.template.base import FilterExpression, Parser, Token
from django.urls import get_script_prefix

register = template.Library()


class _Unchanging(template.Node):
    def __init__(self, nodelist: template.NodeList, keys: list[FilterExpression]) -> None:
        self.nodelist, self._keys = nodelist, keys
        self._drawn: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        key = (get_script_prefix(), *(each.resolve(context) for each in self._keys))
        if key not in self._drawn:
            self._drawn[key] = self.nodelist.render(context)
        return self._drawn[key]


@register.tag
def unchanging(parser: Parser, token: Token) -> template.Node:
    keys = [parser.compile_filter(key) for key in token.split_contents()[1:]]
    nodelist = parser.parse(("endunchanging",))
    parser.delete_first_token()
    return _Unchanging(nodelist, keys)
