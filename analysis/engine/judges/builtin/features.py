"""What the turn model sees of a turn: what was counted in it, how it compares with the last few, and its letters."""

import re
from array import array
from collections.abc import Mapping, Sequence
from math import log1p, tanh
from sys import intern
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.engine.judges.builtin.additions import find_addition
from analysis.engine.judges.builtin.hits import SignalHits
from analysis.engine.text._material import BlockKind
from analysis.engine.text._session import Reading
from analysis.engine.text._splitting import both_ends

# Runs of letters are known only by one of this many numbers, so a model holds no one's text.
BUCKETS = 1 << 15

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_TO_BUCKET = np.uint64(65 - BUCKETS.bit_length())
_READ_CHARACTERS, _OPENING_CHARACTERS, _COMPARED_CHARACTERS = 160, 24, 400  # the first and last, from each end
_OPENING_WORTH = 0.6
_FEWEST_RUNS = 8
_LAST_PLACE = 20
_SHORT_WORDS, _LONG_WORDS = 7, 23
_STEPS = 5
_STEPPED = ("kept of last", "old in last", "same as last", "likeness", "terms kept", "same paste")
_BY_LENGTH = ("cue fault", "cue correction", "cue retry", "asks nothing", "pasted error", "question mark")
_USUAL_REPLY = log1p(800)
_DIGITS = re.compile(r"\d")

Buckets = NDArray[np.uint16]


class Overlap(NamedTuple):
    """How much of two turns' lettering is the same, each from 0 to 1."""

    turn: int  # the earlier one
    old: float  # the share of this turn that was in the earlier one
    kept: float  # the share of the earlier turn that is in this one

    @property
    def same(self) -> float:
        return min(self.old, self.kept)


class TurnFeatures(NamedTuple):
    """In columns, since a long session holds thousands."""

    names: list[str]
    values: "array[float]"
    buckets: Buckets  # of the whole text, then of its opening
    opening_buckets: int
    overlaps: Sequence[Overlap]  # with the last few turns that do work, the nearest first

    @property
    def named(self) -> Mapping[str, float]:
        return dict(zip(self.names, self.values, strict=True))

    @property
    def bucket_values(self) -> NDArray[np.float64]:
        whole, opening = len(self.buckets) - self.opening_buckets, self.opening_buckets
        values = np.full(whole + opening, 1 / max(whole, _FEWEST_RUNS) ** 0.5)
        values[whole:] = _OPENING_WORTH / max(opening, _FEWEST_RUNS) ** 0.5
        return values


class FeatureReader:
    """Takes a session's turns in order. Their signals come last, since a later check can undo one."""

    def __init__(self) -> None:
        self._features: dict[int, TurnFeatures] = {}
        self._recent: list[tuple[int, Buckets]] = []
        self._place = 0

    def read(self, turn: Reading) -> None:
        named, overlaps = _by_itself(turn), self._overlaps(turn)
        if turn.before:
            named |= _beside(turn, turn.before, overlaps) | {"place": log1p(min(self._place, _LAST_PLACE)) / 2}
        named |= _in_steps(turn, named)
        self._place += turn.is_work
        names, values = list(map(intern, named)), array("d", named.values())
        self._features[turn.number] = TurnFeatures(names, values, *_lettering(turn), overlaps)

    def with_signals(self, signals: Mapping[str, SignalHits]) -> list[TurnFeatures]:
        for key, found in signals.items():
            name = f"signal {key}"
            for hit in found.hits:
                features = self._features[hit.turn.number]
                features.names.append(name)
                features.values.append(hit.level)
        return list(self._features.values())

    def _overlaps(self, turn: Reading) -> list[Overlap]:
        length = 2 if turn.is_syllabic else 3
        runs = _runs(f" {both_ends(turn.text, _COMPARED_CHARACTERS).casefold()} ", length, length)
        is_ours = np.zeros(BUCKETS, bool)
        is_ours[runs] = True
        shared = ((number, int(np.count_nonzero(is_ours.take(its))), len(its)) for number, its in self._recent)
        overlaps = [Overlap(number, both / (len(runs) + 1), both / (size + 1)) for number, both, size in shared]
        if turn.is_work:
            self._recent = [(turn.number, runs), *self._recent][: turn.settings.recent_turns]
        return overlaps


def _by_itself(turn: Reading) -> dict[str, float]:
    names = [f"cue {cue}" for cue in sorted(turn.cues)] + [f"shape {turn.move}", f"task {turn.task}"]
    names += (f"first cue {cue}" for sentence in turn.sentences[:1] for cue in sentence.cues)
    return dict.fromkeys(names, 1.0) | {
        "always": 1,
        "opens": turn.before is None,
        "words": log1p(turn.size) / 2,
        "substance": log1p(turn.substance) / 2,
        "new substance": log1p(max(0, turn.new_substance)) / 2,
        "shared substance": log1p(turn.shared_substance) / 2,
        "share of substance shared": turn.shared_substance / (turn.substance + 0.5),
        "likeness": turn.likeness,
        "responds": turn.responds,
        "names": log1p(len(turn.names)),
        "figures": log1p(len(turn.figures)),
        "asks": log1p(len(turn.asks)),
        "statements": log1p(len(turn.statements)),
        "asks nothing": not turn.asks,
        "question mark": any(mark in turn.text[slice(*ask.span)] for ask in turn.asks for mark in "?？"),
        "pasted": log1p(sum(end - start for _, (start, end) in turn.material)) / 6,
        "pasted error": bool(turn.pasted(BlockKind.ERROR)),
        "pasted code": bool(turn.pasted(BlockKind.CODE)),
        f"language {turn.language if turn.language in ('en', 'unknown') else 'other'}": 1,
    }


def _beside(turn: Reading, last: Reading, overlaps: Sequence[Overlap]) -> dict[str, float]:
    ours, theirs, reply = turn.terms.keys(), last.terms.keys(), last.source.reply
    kept, dropped, added = len(ours & theirs), len(theirs - ours), len(ours - theirs)
    pasted_in_both = len(turn.pasted_terms & last.pasted_terms)
    addition = find_addition(last, turn) if len(turn.text) + len(last.text) <= 2 * _COMPARED_CHARACTERS else None
    return {
        "restates with more": bool(addition and addition.restates),
        "supplies a fact": bool(addition and not addition.restates),
        "old in last": overlaps[0].old,
        "kept of last": overlaps[0].kept,
        "same as last": overlaps[0].same,
        "old in any": max(overlap.old for overlap in overlaps),
        "kept of any": max(overlap.kept for overlap in overlaps),
        "same as any": max(overlap.same for overlap in overlaps),
        "terms kept": kept / (len(theirs) + 0.3),
        "terms dropped": log1p(dropped) / 2,
        "terms added": log1p(added) / 2,
        "only adds terms": bool(kept and added and not dropped),
        "swaps terms": bool(kept and added and dropped and turn.likeness > 0.4),
        "same paste": pasted_in_both / (len(turn.pasted_terms) + len(last.pasted_terms) - pasted_in_both + 1),
        "growth": tanh(log1p(len(turn.text)) - log1p(len(last.text))),
        f"last shape {last.move}": 1,
        f"last task {last.task}": 1,
        "last substance": log1p(last.substance) / 2,
        "last asked": last.has("question"),
        "last ordered": last.has("command"),
        "last objected": last.has("fault", "correction"),
        "last pasted error": bool(last.pasted(BlockKind.ERROR)),
        "last reply's length": (log1p(reply.length) - _USUAL_REPLY) / 6 if reply else 0,
        "last reply's code": bool(reply and reply.has_code),
        "last reply's error": bool(reply and reply.has_error),
    }


def _in_steps(turn: Reading, named: Mapping[str, float]) -> dict[str, float]:
    """What a straight line can't say: half alike is not half a resend, and "no" means more in a short turn."""
    length = "short" if turn.size < _SHORT_WORDS else "long" if turn.size > _LONG_WORDS else "middling"
    steps = {f"{name}, step {int(named[name] * _STEPS)}": 1.0 for name in _STEPPED if name in named}
    by_length = {f"{length}, {name}": 0.7 for name in (f"shape {turn.move}", *_BY_LENGTH) if named.get(name)}
    return {length: 1} | steps | by_length


def _lettering(turn: Reading) -> tuple[Buckets, int]:
    """The runs of letters in the person's own words, and again in their first few, which say most of a turn's move."""
    own = " ".join(turn.text[slice(*sentence.span)] for sentence in turn.sentences) or turn.text[:_READ_CHARACTERS]
    text = " " + _DIGITS.sub("0", " ".join(both_ends(own, _READ_CHARACTERS).casefold().split())) + " "
    whole, opening = _runs(text, 2, 5), _runs("^" + text[:_OPENING_CHARACTERS], 3, 6, seed=7)
    return np.concatenate([whole, opening]), len(opening)


def _runs(text: str, shortest: int, longest: int, seed: int = 1) -> Buckets:
    """The distinct buckets of the runs of characters from `shortest` to `longest`."""
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.uint64)
    hashes = [(letters + np.uint64(seed)) * _MIXER]
    for skipped in range(1, longest):
        hashes.append((hashes[-1][:-1] + letters[skipped:]) * _MIXER)
    buckets = (np.concatenate(hashes[shortest - 1 :]) >> _TO_BUCKET).astype(np.uint16)
    buckets.sort()
    # This is several times quicker than np.unique.
    return np.concatenate([buckets[:1], buckets[1:][buckets[1:] != buckets[:-1]]])
