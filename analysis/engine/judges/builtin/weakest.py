"""Ranks the turns that are most worth rewriting."""

from collections.abc import Mapping, Sequence

from analysis.engine.judges.builtin.hits import Finding
from analysis.engine.judges.builtin.reading import Move, Reading

OPENING = "opening"  # a weak opening costs the most, since everything after it builds on it
MOST_WEAKEST = 3


def levels_by_turn(readings: Sequence[Reading], findings: Mapping[str, Finding]) -> dict[int, dict[str, float]]:
    """For each turn that does work, the level of every signal that hit it."""
    working = [reading for reading in readings if reading.is_work] or readings
    levels = {reading.number: {OPENING: float(reading.move == Move.OPENING)} for reading in working}
    for key, finding in findings.items():
        for hit in finding.hits:
            levels[hit.reading.number][key] = hit.level
    return levels


def weakest_turns(
    weights: Mapping[str, float], readings: Sequence[Reading], findings: Mapping[str, Finding]
) -> tuple[int, ...]:
    """Worst first. A turn in which no weakness was found is not worth rewriting."""
    flawed = {hit.reading.number for it in findings.values() if it.signal.effect == "weakness" for hit in it.hits}
    need = {
        number: sum(weights.get(key, 0) * level for key, level in levels.items())
        for number, levels in levels_by_turn(readings, findings).items()
        if number in flawed
    }
    return tuple(sorted(need, key=lambda number: -need[number])[:MOST_WEAKEST])
