"""Opening a data folder on a person's word, so with every fault as one plain line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from analysis.engine.rubric import Rubric
from analysis.engine.session import describe_invalid
from analysis.evaluation.corpus import LABELS_FILE, Corpus, CorpusError, load_corpus


def load_graded(folder: Path, rubric: Rubric) -> Corpus:
    require_folder(folder)
    with plain_faults(folder):
        corpus = load_corpus(folder, rubric)
    for graded in (*corpus.development, *corpus.held_out):
        for dimension, value in graded.label.values.items():
            if value is not None and not 0 <= value <= rubric.top:
                raise CorpusError(f"{folder / LABELS_FILE} has a value for {dimension} outside 0 to {rubric.top}.")
    return corpus


def require_folder(folder: Path) -> None:
    with plain_faults(folder):
        if not folder.is_dir():
            raise CorpusError(f"{folder} is not a folder." if folder.exists() else f"There is no folder {folder}.")


@contextmanager
def plain_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise CorpusError(f"{folder} holds a session that can't be scored: {describe_invalid(error)}") from None
    except OSError as error:
        raise CorpusError(f"Can't read {folder}: {error.strerror}.") from None
