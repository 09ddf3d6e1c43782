"""The built-in judge's CPU time: python -m tests.benchmarks.bench_builtin_judge [CORPUS_DIR]

Scores the corpus beside ctxray, then ordinary and hostile sessions at two sizes. Redaction is included throughout.
Fails if the judge is slower than ctxray, or if ten times the text takes much more than ten times as long.
"""

import sys
import time
from pathlib import Path

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from analysis.evaluation.baselines import baselines
from analysis.evaluation.corpus import load_corpus
from tests.support.hostile import ONE_TURN_SHAPES, TURN_SHAPES, many_turns, one_turn

MOST_GROWTH = 20
TOO_QUICK_TO_COMPARE = 0.05  # seconds
MEGABYTE = 1_000_000
MOST_TURNS = 5_000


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


def grows_in_step(name, make, size):
    score([make(size // 100)])
    small, large = score([make(size // 10)]), score([make(size)])
    is_fine = large <= max(small * MOST_GROWTH, TOO_QUICK_TO_COMPARE)
    print(f"{name:28} {small:6.2f} s {large:6.2f} s  x{large / small:4.1f}{'' if is_fine else '  TOO STEEP'}")
    return is_fine


def main():
    passed = [beside_ctxray(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/corpus"))]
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
