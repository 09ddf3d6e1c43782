import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest
from typing import TypeVar

Item = TypeVar("Item")


def sample(
    items: Sequence[Item], limit: int | None, seed: int, evenly_by: Callable[[Item], Hashable] = lambda _: None
) -> list[Item]:
    """At most `limit` items in their own order, taken in turn from each class that `evenly_by` names."""
    classes: dict[Hashable, list[int]] = defaultdict(list)
    for index in random.Random(seed).sample(range(len(items)), len(items)):
        classes[evenly_by(items[index])].append(index)
    in_turn = [index for turn in zip_longest(*classes.values()) for index in turn if index is not None]
    return [items[index] for index in sorted(in_turn[:limit])]
