"""Turn numbers as a report’s sentences give them."""

from collections.abc import Sequence

_MOST_TURNS_LISTED = 4


def name_turns(numbers: Sequence[int], total: int, *, goes_on: bool) -> str:
    """Turns in words: "turn 2", "turns 1, 3 and 4" or "9 of your 12 turns". `total` is how many were read."""
    your = "your first" if goes_on else "your"
    if total == 1:
        return "your prompt"
    if len(numbers) == 1:
        return f"turn {numbers[0]}"
    if len(numbers) == total and goes_on:
        return f"{your} {total:,} turns"
    if len(numbers) == total:
        return "both turns" if total == 2 else f"all {total:,} turns"
    if len(numbers) > _MOST_TURNS_LISTED:
        return f"{len(numbers):,} of {your} {total:,} turns"
    return f"turns {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
