from django import template

from analysis.sessions._next_try import next_try

register = template.Library()
register.filter(next_try)
