"""What a person may narrow a history by. Pages and the API take the same query string."""

from datetime import date
from typing import Annotated, Literal, Self

from django.db.models import Q
from ninja import Field, Schema
from pydantic import AfterValidator, BeforeValidator, model_validator
from pydantic_core import PydanticCustomError

from analysis.engine.search import LONGEST_QUERY, search_phrases
from analysis.engine.session import Kind, storable
from analysis.history._days import within

_Text = Annotated[str, AfterValidator(storable)]
# A form sends its empty fields too.
_Blank = BeforeValidator(lambda value: value or None)


class Filters(Schema):
    kind: Annotated[Kind | None, _Blank] = None
    scorer: _Text = Field(default="", max_length=400, description="The `key` of one scorer in `scope`.")
    tool: _Text = Field(default="", max_length=40, description="A session's `source`.")
    since: Annotated[date | None, _Blank] = Field(default=None, description="The first day, in UTC.")
    until: Annotated[date | None, _Blank] = Field(default=None, description="The last day, in UTC.")
    dates: Annotated[Literal["dated", "undated"] | None, _Blank] = None

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise PydanticCustomError("dates", "The first day is after the last.")
        if self.dates == "undated" and (self.since or self.until):
            raise PydanticCustomError("dates", "Sessions with no date can't be in a range of days.")
        return self

    @property
    def by_date(self) -> Q:
        condition = within(self.since, self.until)
        return condition & Q(day__isnull=self.dates == "undated") if self.dates else condition

    @property
    def condition(self) -> Q:
        """On `Entry`."""
        wanted = {"session__kind": self.kind, "scorer": self.scorer, "session__source": self.tool}
        return self.by_date & Q(**{lookup: value for lookup, value in wanted.items() if value})


class Search(Filters):
    q: str = Field(
        default="", max_length=LONGEST_QUERY, description='Words, or "a phrase", that your turns must all hold.'
    )

    @property
    def phrases(self) -> list[str]:
        return search_phrases(self.q)

    @property
    def condition(self) -> Q:
        return Q(super().condition, *(Q(words__searchable__contains=phrase) for phrase in self.phrases))
