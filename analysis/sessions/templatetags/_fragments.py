from django import template
from django.utils.safestring import SafeString

from analysis.sessions._fragments import render_fragment
from analysis.sessions.report_page import ReportPage

register = template.Library()


@register.simple_tag
def fragment(name: str, **context: object) -> SafeString:
    return render_fragment(name, **context)


@register.filter
def turn_link(page: ReportPage, number: int) -> str:
    return page.turn_link(number)
