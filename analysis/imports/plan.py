"""Decides what to send of the sessions that were found. The server checks what arrives in the same way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
    start: float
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
    for raw in found:
        parcel = _pack(raw, entries, since=since, bring_back=bring_back)
        if isinstance(parcel, Parcel):
            plan.parcels.append(parcel)
        else:
            plan.skipped[parcel] += 1
    # Newest first. Of two copies of a conversation the fuller one goes first, so that only it is scored.
    plan.parcels.sort(key=lambda parcel: (-parcel.start, -len(parcel.body["marks"])))
    return plan


def _pack(
    raw: dict[str, Any], entries: Mapping[str, list[LedgerEntry]], *, since: datetime | None, bring_back: bool
) -> Parcel | Reason:
    try:
        session = Session.model_validate(raw)
    except ValidationError:
        return "invalid"
    if since and not (session.started_at and session.started_at >= since):
        return "too_early"
    key, marks = identity.key_of(session), identity.marks_of(session)
    known = identity.find(key, marks, entries.get(key, []))
    again = bring_back and identity.standing(marks, known) in (Standing.DELETED, Standing.UNTICKED)
    marks, reason = settle(marks, known, again=again)
    if reason:
        return reason
    kept = ticked(session.turns, marks)
    return Parcel(
        body={"session": {**raw, "turns": ticked(raw["turns"], marks)}, "key": key, "marks": marks, "again": again},
        start=session.started_at.timestamp() if session.started_at else 0,
        turns=len(kept),
        size=sum(len(turn.text.encode()) for turn in kept),
    )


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
