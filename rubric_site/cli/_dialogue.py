"""What `rubric import` and `rubric rescore` both say and ask."""

import sys
from collections.abc import Iterable

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, TextColumn, TimeElapsedColumn

from rubric_site.cli.exits import UsageError


def progress_bar(figure: ProgressColumn | None = None) -> Progress:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), figure or MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def see_scored(counts_left: Iterable[int]) -> int:
    """Gives how many were in line."""
    most = 0
    with progress_bar() as bar:
        task = bar.add_task("Scoring", total=None)
        for left in counts_left:
            most = max(most, left)
            bar.update(task, total=most, completed=most - left)
    return most


def say_tokens(tokens: int) -> None:
    print(f"That will take about {round(tokens, 2 - len(str(tokens))):,} tokens, and more with a reasoning model.")


def agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline()
    if not answer:
        print()
        raise UsageError("There was nobody to ask, so nothing was sent. Add --yes in a script.")
    return answer.strip().lower() in ("y", "yes")
