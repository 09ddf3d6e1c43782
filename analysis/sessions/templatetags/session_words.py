from django import template

from analysis import readers

register = template.Library()


@register.filter
def tool_name(source: str) -> str:
    return readers.tool_name(source)
