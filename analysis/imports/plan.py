"""Decides what to send of the sessions that were found. The server checks what arrives in the same way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, cast

from pydantic import ValidationError

from analysis.engine.session import Session
from analysis.imports import identity
from analysis.imports.identity import Remembered, Standing
from analysis.imports.schemas import MOST_PER_BATCH, Ledger, LedgerEntry, Reason, TokenRates

BATCH_BYTES = 1_000_000


@dataclass(frozen=True)
class Parcel:
    """One conversation, as a batch carries it."""

    body: dict[str, Any]
    turns: int
    size: int


@dataclass
class Plan:
    parcels: list[Parcel] = field(default_factory=list)
    skipped: Counter[Reason] = field(default_factory=Counter)

    @property
    def found(self) -> int:
        return len(self.parcels) + self.skipped.total()

    def tokens(self, rates: TokenRates) -> int:
        return sum(rates.tokens(turns=parcel.turns, size=parcel.size) for parcel in self.parcels)

    def batches(self) -> Iterator[list[dict[str, Any]]]:
        batch: list[dict[str, Any]] = []
        size = 0
        for parcel in self.parcels:
            if batch and (len(batch) == MOST_PER_BATCH or size + parcel.size > BATCH_BYTES):
                yield batch
                batch, size = [], 0
            batch.append(parcel.body)
            size += parcel.size
        if batch:
            yield batch


def make_plan(found: Iterable[dict[str, Any]], ledger: Ledger, *, since: datetime | None, bring_back: bool) -> Plan:
    entries: dict[str, list[LedgerEntry]] = defaultdict(list)
    for entry in ledger.conversations:
        entries[entry.key].append(entry)
    plan = Plan()
    # The longest first, so that of two copies of a conversation only the fuller one is scored.
    for raw in sorted(found, key=lambda raw: -len(raw["turns"])):
        try:
            session = Session.model_validate(raw)
        except ValidationError:
            plan.skipped["invalid"] += 1
            continue
        if since and not (session.started_at and session.started_at >= since):
            plan.skipped["too_early"] += 1
            continue
        key, marks = identity.key_of(session), identity.marks_of(session)
        known = identity.find(key, marks, entries[key])
        standing = identity.standing(marks, known)
        again = bring_back and standing in (Standing.DELETED, Standing.UNTICKED)
        marks, reason = settle(marks, known, again=again)
        if reason:
            plan.skipped[reason] += 1
            continue
        kept = ticked(raw["turns"], marks)
        body = {"session": {**raw, "turns": kept}, "key": key, "marks": marks, "again": again}
        plan.parcels.append(
            Parcel(body, len(kept), sum(len(turn.text.encode()) for turn in ticked(session.turns, marks)))
        )
    return plan


def settle(marks: identity.Marks, known: Remembered | None, *, again: bool) -> tuple[identity.Marks, Reason | None]:
    """For a whole conversation that nobody has looked over: its marks less unticked turns, and why to skip it."""
    standing = identity.standing(marks, known)
    if not (standing.is_wanted or again):
        return marks, cast(Reason, standing.value)
    if not identity.can_place_unticked(marks, known):
        return marks, "changed"
    marks = identity.keep_unticked(marks, known.marks if known else [])
    return marks, None if any(mark is not None for mark in marks) else "unticked"


def ticked(turns: Sequence[Any], marks: identity.Marks) -> list[Any]:
    return [turn for turn, mark in zip(turns, marks, strict=True) if mark is not None]
