"""Plans an import of what the readers found, in which `--keep` may have brought text back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from analysis.imports._packing import BatchEntry, Packer
from analysis.imports.plan import Plan
from analysis.imports.schemas import Ledger
from analysis.readers._outcome import Conversation


@dataclass
class CheckedPlan(Plan):
    # Entries with text that may hold a reply, for all that the reader knows.
    unchecked: int = 0
    # Skipped as known, although text was brought back in them.
    known_with_kept_text: int = 0
    # Skipped as known, although they have no score yet.
    still_in_line: int = 0
    # Entries that failed when they were last sent, and those of them that spend no quota.
    failed_before: int = 0
    paid_for: int = 0


def plan_import(
    found: Sequence[Conversation], ledger: Ledger, *, since: datetime | None, bring_back: bool
) -> CheckedPlan:
    plan, packer = CheckedPlan(), Packer(ledger, since=since, bring_back=bring_back)
    for conversation in sorted(found, key=lambda each: bool(each.plain)):
        plan.add(packed := packer.pack(conversation.session, conversation.plain))
        plan.known_with_kept_text += bool(conversation.plain) and packed == "known"
        if packed == "known":
            known = packer.remembered(conversation.session, conversation.plain)
            plan.still_in_line += bool(known and known.status in ("queued", "running"))
        elif isinstance(packed, BatchEntry) and packed.retries:
            plan.failed_before += 1
            plan.paid_for += packed.retries.free_with == ledger.judge
    plan.entries.sort(key=BatchEntry.sending_order)
    # An entry holds the very turns that the reader gave.
    by_turn = {id(turn): conversation for conversation in found for turn in conversation.session["turns"]}
    seen: set[str | None] = set()
    for entry in plan.entries:
        conversation = by_turn[id(entry.body["session"]["turns"][0])]
        plan.unchecked += conversation.is_unchecked
        # Copies are gone by now, so this one has turns of its own, which the server would skip as an older version.
        if conversation.identity and conversation.identity in seen:
            entry.body["again"] = True
        seen.add(conversation.identity)
    return plan
