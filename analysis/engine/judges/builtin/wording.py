"""The sentences of a report."""

from collections.abc import Sequence
from typing import NamedTuple

_MOST_TURNS_LISTED = 4


class Remark(NamedTuple):
    """One thing that the person does, from a signal's `says`."""

    template: str
    turns: Sequence[int]
    words: str
    is_praise: bool


def name_turns(numbers: Sequence[int], total: int) -> str:
    """Turns in words: "turn 2", "turns 1, 3 and 4" or "9 of your 12 turns"."""
    if total == 1:
        return "your prompt"
    if len(numbers) == 1:
        return f"turn {numbers[0]}"
    if len(numbers) == total:
        return "both turns" if total == 2 else f"all {total:,} turns"
    if len(numbers) > _MOST_TURNS_LISTED:
        return f"{len(numbers):,} of your {total:,} turns"
    return f"turns {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"


def rationale(remarks: Sequence[Remark], total: int) -> str:
    """A sentence for each remark. One about the same turns as the last doesn't name them again."""
    sentences: list[str] = []
    for before, remark in zip([None, *remarks], remarks, strict=False):
        same_turns = total == 1 or (before is not None and before.turns == remark.turns)
        where = "" if same_turns else f" in {name_turns(remark.turns, total)}"
        template = remark.template.replace(" {where}", "{where}")
        # The quote stands just below, so a later aside has to be new and whole to be worth the room.
        if before and (remark.words.endswith("…") or any(remark.words in said for said in sentences)):
            template = template.replace(" ({words})", "")
        deed = template.format(where=where, words=f"“{remark.words}”")
        if before is None:
            opener = "You"
        elif before.is_praise == remark.is_praise:
            opener = "You also"
        else:
            opener = "Still, you" if remark.is_praise else "But you"
        sentences.append(f"{opener} {deed}.")
    return " ".join(sentences)
