"""A line is one person's jobs of one sort. Workers serve the lines in turn, and each line oldest first."""

from enum import StrEnum
from typing import NamedTuple, Self

from analysis.operations._apart import HEAVY_FROM


class Weight(StrEnum):
    LIGHT = "light"  # runs in one of the worker's threads
    HEAVY = "heavy"  # runs in a process of its own


class Sort(StrEnum):
    COMPUTING = "computing"
    CALLING = "calling"  # mostly waits for a model or a mail server
    BULK_COMPUTING = "bulk-computing"
    BULK_CALLING = "bulk-calling"
    SHARED = "shared"  # jobs that say nothing of whose they are


class Line(NamedTuple):
    weight: Weight
    sort: Sort
    owner_id: int

    @classmethod
    def of(cls, owner_id: int, *, size: int, calls_out: bool, in_bulk: bool = False) -> Self:
        sort = Sort(("bulk-" if in_bulk else "") + ("calling" if calls_out else "computing"))
        return cls(Weight.HEAVY if size >= HEAVY_FROM else Weight.LIGHT, sort, owner_id)

    @classmethod
    def named(cls, name: str) -> Self:
        weight, sort, owner_id = name.split()
        return cls(Weight(weight), Sort(sort), int(owner_id))

    @property
    def is_in_bulk(self) -> bool:
        return self.sort in (Sort.BULK_CALLING, Sort.BULK_COMPUTING)

    @property
    def name(self) -> str:
        """As a job's row stores it. The weight comes first, so that one weight's lines lie together in the index."""
        return f"{self.weight} {self.sort} {self.owner_id}"


SHARED_LINE = Line(Weight.LIGHT, Sort.SHARED, 0)
