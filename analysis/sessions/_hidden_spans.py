"""A report's hidden spans, read a few at a time. A pasted list of addresses can have a million of them."""

import json
import re
from bisect import bisect_left

from django.db.models import TextField
from django.db.models.functions import Cast

from analysis.engine.scorecard import HiddenSpan, Report
from analysis.sessions.models import StoredReport

# No string can hold this, because JSON escapes a string's quotes.
_OPENING = re.compile(r'"hidden_spans": ?\[')


class HiddenSpans:
    """Searches the spans' JSON by halves. They are flat objects in the session's order, and no label holds a brace."""

    def __init__(self, text: str, first: int, last: int) -> None:
        self._text, self._places = text, range(first, last)

    def __bool__(self) -> bool:
        return bool(self._places)

    def within(self, turn: int, start: int, end: int) -> list[HiddenSpan]:
        """Those that overlap this part of a turn."""
        return self.between((turn, start), (turn, end))

    def between(self, start: tuple[int, int], end: tuple[int, int]) -> list[HiddenSpan]:
        """Each place is a turn and an offset in it."""
        first = bisect_left(self._places, True, key=lambda place: self._edge(place, "end") > start)
        last = bisect_left(self._places, True, lo=first, key=lambda place: self._edge(place, "start") >= end)
        found = self._text[self._places.start + first : self._places.start + last].rstrip(", ")
        return [HiddenSpan(**fields) for fields in json.loads(f"[{found}]")]

    def starts_every(self, characters: int) -> list[tuple[int, int]]:
        """Where a span starts in the session, once for each so many characters of JSON."""
        return [self._edge(place, "start") for place in self._places[characters::characters]]

    def _edge(self, place: int, edge: str) -> tuple[int, int]:
        opening = self._text.rindex("{", 0, place + 1)
        fields = json.loads(self._text[opening : self._text.index("}", opening) + 1])
        return fields["turn"], fields[edge]


def split_report(stored: StoredReport) -> tuple[Report, HiddenSpans]:
    """The report without its hidden spans, and the spans."""
    text = _body_text(stored)
    if not (opening := _OPENING.search(text)):
        return Report.model_validate_json(text), HiddenSpans(text, 0, 0)
    first = opening.end()
    last = first if text[first] == "]" else text.index("}]", first) + 1
    return Report.model_validate_json(text[:first] + text[last:]), HiddenSpans(text, first, last)


def body_as_text(path: str = "body") -> Cast:
    return Cast(path, TextField())


def _body_text(stored: StoredReport) -> str:
    if "body" not in stored.get_deferred_fields():
        return json.dumps(stored.body)
    loaded: str | None = getattr(stored, "body_text", None)
    return loaded or StoredReport.objects.values_list(body_as_text(), flat=True).get(pk=stored.pk)
