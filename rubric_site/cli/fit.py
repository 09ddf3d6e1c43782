import argparse
from dataclasses import replace
from pathlib import Path

from analysis.engine.rubric import load_rubric
from analysis.evaluation._evidence_measures import EvidenceMeasures
from analysis.evaluation.corpus import CorpusError
from analysis.evaluation.graded import load_graded
from analysis.evaluation.graded_measures import GradedMeasures
from analysis.evaluation.out_of_fold import FEWEST_GROUPS, FOLDS, can_fit, out_of_fold
from rubric_site.cli.eval_terminal import console, print_sections
from rubric_site.cli.exits import DONE, UsageError, one_line

_SECTIONS = ("agreement", "dimensions", "archetype", "spread")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="a folder of graded sessions")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the weights to FILE; default: only measure")


def run(args: argparse.Namespace) -> int:
    if not can_fit():
        raise UsageError("Fitting needs scipy and scikit-learn. Install Rubric with its `fit` extra.")
    from analysis.evaluation.fitting import fit_weights, read_examples, weights_as_yaml

    if args.out and (args.out.is_dir() or not args.out.parent.is_dir()):
        raise UsageError(f"Can't write {args.out}: name a file in a folder that exists.")
    rubric = load_rubric()
    try:
        corpus = replace(load_graded(args.data, rubric), held_out=())
    except CorpusError as error:
        raise UsageError(str(error)) from None
    results = out_of_fold(rubric, corpus.development, seed=0)
    if results is None:
        raise UsageError(
            f"Too few sessions to fit to. After a quarter is held out, at least {FEWEST_GROUPS} must be left, "
            "counting those from one repository as one."
        )
    output = console()
    output.print(
        f"Cross-validated on the {len(corpus.development):,} development sessions, in {FOLDS} folds: each was scored "
        "with weights that were fitted without it. The held-out quarter was not used."
    )
    sections = GradedMeasures(rubric, corpus, results, is_fitted=False).sections()
    evidence = EvidenceMeasures(rubric, corpus, results, results).sections(readings=None).values()
    print_sections(output, [*(it for it in evidence if it.measures), *(sections[key] for key in _SECTIONS)])
    if args.out:
        weights = fit_weights(rubric, read_examples(rubric, corpus.development))
        try:
            args.out.write_text(weights_as_yaml(weights), encoding="utf-8")
        except OSError as error:
            raise UsageError(f"Can't write {args.out}: {error.strerror}.") from None
        output.print(one_line(f"Wrote the weights to {args.out}."), new_line_start=True)
    return DONE
