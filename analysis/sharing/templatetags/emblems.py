from functools import cache

from django import template
from django.template.loader import render_to_string

from analysis.sharing.emblems import EMBLEMS
from analysis.sharing.shapes import Point, Shape

register = template.Library()


@register.filter(name="emblem")
@cache
def _emblem(archetype_key: str) -> str:
    return render_to_string("sharing/_emblem_drawing.html", {"key": archetype_key})


@register.filter
def emblem_layers(archetype_key: str) -> list[tuple[Shape, str]]:
    """Each shape with its colour, back to front."""
    emblem = EMBLEMS[archetype_key]
    return [(shape, emblem.colour(shape.tone)) for shape in emblem.shapes]


@register.filter
def svg_points(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
