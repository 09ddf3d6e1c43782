"""What the signals in signals.yaml count in one turn. Each counter gives an amount and the words that show it."""

from analysis.engine.judges.builtin.counters import asks, follow_ups, framing, layout
from analysis.engine.judges.builtin.counters.tallies import COUNTERS, Counter, count_cues

__all__ = ["COUNTERS", "Counter", "asks", "count_cues", "follow_ups", "framing", "layout"]
