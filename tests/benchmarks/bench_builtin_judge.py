"""The built-in judge's CPU time: python -m tests.benchmarks.bench_builtin_judge [CORPUS_DIR]

Scores the corpus beside ctxray, then ordinary sessions, then hostile ones at two sizes. Redaction is included.
Fails if the judge is slower than ctxray, or if ten times the text takes much more than ten times as long.
"""

import random
import sys
import time
from pathlib import Path

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from analysis.engine.session import Session
from analysis.evaluation.baselines import baselines
from analysis.evaluation.corpus import load_corpus
from tests.benchmarks.workload import long_session, some_sessions
from tests.support.hostile import ONE_TURN_SHAPES, TURN_SHAPES, many_turns, one_turn
from tests.support.sessions import make_session

MOST_GROWTH = 20
TOO_QUICK_TO_COMPARE = 0.05  # seconds
MEGABYTE = 1_000_000
MOST_TURNS = 5_000
TURNS_IN_A_MEGABYTE = 500


def seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def score(sessions):
    return seconds(lambda: [score_session(session, BuiltinJudge()).score for session in sessions])


def beside_ctxray(folder):
    """Each side goes twice. The first time includes loading its data."""
    peer = baselines().get("ctxray")
    if peer is None or not folder.is_dir():
        print("Skipped the comparison, which needs ctxray and a corpus folder.")
        return True
    corpus = load_corpus(folder, load_rubric())
    sessions = [graded.session for graded in (*corpus.development, *corpus.held_out)]
    runs = []
    for name in ("first run", "second run"):
        ours = theirs = 0
        # By turns, so that a busy machine slows both sides alike.
        for session in sessions:
            ours += score([session])
            theirs += seconds(lambda session=session: [peer(turn.text) for turn in session.turns])
        print(f"{len(sessions)} sessions, {name}: {ours:.2f} s (target: at most ctxray's {theirs:.2f} s)")
        runs.append(ours <= theirs)
    return all(runs)


def ordinary_shapes():
    """About a megabyte each. Only the ends of a long turn are read closely, so many turns cost more than one."""
    chance = random.Random(1)
    prose = [turn["text"] for turn in long_session(TURNS_IN_A_MEGABYTE, seed=0)["turns"]]

    def pasted(line, times):
        return [
            "Why does this fail?\n" + "".join(line.format(chance.randrange(10**6)) for _ in range(times)) for _ in prose
        ]

    return {
        "prose in 2 kB turns": prose,
        "prose in one turn": ["\n\n".join(prose)],
        "code in 2 kB turns": pasted("def load_{0}(key):\n    return cache.get(key, {0})\n", 35),
        "logs in 2 kB turns": pasted("2026-01-05 09:14:09 ERROR request {} to db-primary was refused\n", 30),
        "addresses in 2 kB turns": pasted("user{}@shop.com, ", 95),
    }


def show_ordinary_costs():
    small = [Session.model_validate(session) for session in some_sessions(200)]
    score(small[:20])
    print(f"\nA session of 2 to 9 turns: {1000 * score(small[20:]) / len(small[20:]):.1f} ms\nSeconds per MB")
    for name, turns in ordinary_shapes().items():
        print(f"{name:28} {score([make_session(*turns)]) * MEGABYTE / sum(map(len, turns)):6.2f}", flush=True)


def grows_in_step(name, make, size):
    score([make(size // 100)])
    small, large = score([make(size // 10)]), score([make(size)])
    is_fine = large <= max(small * MOST_GROWTH, TOO_QUICK_TO_COMPARE)
    print(f"{name:28} {small:6.2f} s {large:6.2f} s  x{large / small:4.1f}{'' if is_fine else '  TOO STEEP'}")
    return is_fine


def main():
    passed = [beside_ctxray(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/corpus"))]
    show_ordinary_costs()
    print("\nOne turn of 0.1 and 1 MB (target: about x10)")
    passed += [
        grows_in_step(name, lambda size, unit=unit: one_turn(unit, size), MEGABYTE)
        for name, unit in ONE_TURN_SHAPES.items()
    ]
    print(f"\n{MOST_TURNS // 10:,} and {MOST_TURNS:,} turns (target: about x10)")
    passed += [
        grows_in_step(name, lambda count, text=text: many_turns(text, count), MOST_TURNS)
        for name, text in TURN_SHAPES.items()
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
