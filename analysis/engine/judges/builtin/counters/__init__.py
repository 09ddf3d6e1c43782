"""What the signals in signals.yaml count in one turn. Each counter gives an amount and the words that show it."""

from collections.abc import Callable
from inspect import getmembers, isfunction

from analysis.engine.judges.builtin.counters import asks, faults, follow_ups, framing, layout
from analysis.engine.signals import Tally
from analysis.engine.text._session import Reading

# Every public function that these modules define is a counter.
COUNTERS: dict[str, Callable[[Reading], Tally | None]] = {
    name: function
    for module in (asks, faults, follow_ups, framing, layout)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}
