"""Plans an import of what the readers found, in which `--keep` may have brought text back.

Marks stand for the turns that a reader sends unasked, as they do on the page. So a conversation has the same key and
marks with `--keep` as without, and a later plain import knows it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import ValidationError

from analysis.engine.session import Session
from analysis.imports import identity
from analysis.imports.identity import Standing
from analysis.imports.plan import Parcel, Plan, make_plan, settle
from analysis.imports.schemas import Ledger, Reason
from analysis.readers._outcome import Conversation

_MAY_COME_AGAIN = (Standing.DELETED, Standing.UNTICKED, Standing.KNOWN)


@dataclass
class CheckedPlan(Plan):
    # Parcels with text that may hold a reply, for all that the reader knows.
    unchecked: int = 0
    # Skipped as known, although text was brought back in them.
    known_with_kept_text: int = 0


def plan_import(
    found: Sequence[Conversation], ledger: Ledger, *, since: datetime | None, bring_back: bool
) -> CheckedPlan:
    plain = make_plan((each.session for each in found if not each.plain), ledger, since=since, bring_back=bring_back)
    plan = CheckedPlan(plain.parcels, plain.skipped)
    for conversation in (each for each in found if each.plain):
        parcel = _pack_kept(conversation, ledger, since=since, bring_back=bring_back)
        if isinstance(parcel, Parcel):
            plan.parcels.append(parcel)
        else:
            plan.skipped[parcel] += 1
            plan.known_with_kept_text += parcel == "known"
    plan.parcels.sort(key=lambda parcel: (-parcel.start, -len(parcel.body["marks"])))
    # A parcel holds the very turns that the reader gave.
    by_turn = {id(turn): conversation for conversation in found for turn in conversation.session["turns"]}
    seen: set[str | None] = set()
    for parcel in plan.parcels:
        conversation = by_turn[id(parcel.body["session"]["turns"][0])]
        plan.unchecked += conversation.is_unchecked
        # Copies are gone by now, so this one has turns of its own, which the server would skip as an older version.
        if conversation.identity and conversation.identity in seen:
            parcel.body["again"] = True
        seen.add(conversation.identity)
    return plan


def _pack_kept(
    conversation: Conversation, ledger: Ledger, *, since: datetime | None, bring_back: bool
) -> Parcel | Reason:
    raw, plain = conversation.session, conversation.plain
    if not (plain and plain["turns"]):
        # With no other turns, those that were brought back must stand for it.
        plain = {"turns": raw["turns"], "places": range(len(raw["turns"]))}
    try:
        session, marked = Session.model_validate(raw), Session.model_validate({**raw, "turns": plain["turns"]})
    except ValidationError:
        return "invalid"
    if since and not (session.started_at and session.started_at >= since):
        return "too_early"
    key, marks = identity.key_of(marked), identity.marks_of(marked)
    known = identity.find(key, marks, (entry for entry in ledger.conversations if entry.key == key))
    again = bring_back and identity.standing(marks, known) in _MAY_COME_AGAIN
    marks, reason = settle(marks, known, again=again)
    if reason:
        return reason
    sent = [index for index, place in enumerate(plain["places"]) if place is None or marks[place] is not None]
    return Parcel(
        body={
            "session": {**raw, "turns": [raw["turns"][index] for index in sent]},
            "key": key,
            "marks": marks,
            "again": again,
        },
        start=session.started_at.timestamp() if session.started_at else 0,
        turns=len(sent),
        size=sum(len(session.turns[index].text.encode()) for index in sent),
    )
