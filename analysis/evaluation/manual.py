"""The published figures as Markdown, for the part of docs/evaluation.md that `rubric figures` writes."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from analysis.evaluation.figures import Section
from analysis.evaluation.published import Published

START = "<!-- `rubric figures` writes everything from here to the closing mark. -->"
END = "<!-- End of what `rubric figures` writes. -->"
_WIDTH = 120


def has_marks(page: str) -> bool:
    return START in page and END in page.partition(START)[2]


def with_figures(page: str, published: Published) -> str:
    before, after = page.partition(START)[0], page.partition(END)[2]
    return before + "\n\n".join([START, *_blocks(published), END]) + after


def _blocks(published: Published) -> Iterator[str]:
    figures, notes = published.figures, published.notes
    yield _wrap(f"{figures.summary} Brackets hold 95% bootstrap intervals.")
    yield "## The shipped suite"
    yield "Anyone can rerun this with `rubric eval`."
    yield from _sections(figures.suite.values())
    yield "## The corpus"
    yield _wrap("From `rubric eval --data DIR`. The corpus doesn’t ship with Rubric. It is drawn from these sources.")
    yield _table(
        ["Source", "By", "Licence", "Labels"], [(it.name, it.credit, it.licence, it.labels) for it in notes.sources]
    )
    yield from _sections(figures.data.values())
    yield "## Against our targets"
    yield _table(
        ["Measure", "Target", "Measured", "Met"],
        [(it.label, it.wanted, it.measured, "yes" if it.is_met else "**no**") for it in published.standings],
    )
    yield "## Who labelled what"
    yield _bullets(notes.labelling)
    yield "## What wasn’t measured"
    yield _bullets(notes.not_measured)


def _sections(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        yield f"### {section.title}"
        yield _wrap(section.note)
        rows = [(it.label, f"{it.n:,}", *(_cell(*cell) for cell in cells)) for it, cells in section.rows]
        yield _table(["Measure", "n", *section.column_titles], rows)


def _cell(figure: str, *remarks: str) -> str:
    return f"{figure} ({'; '.join(remarks)})" if remarks else figure


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (titles, ["---"] * len(titles), *rows))


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(_wrap(f"- {item}", indent="  ") for item in items)


def _wrap(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
