"""A rewrite with no model: the person's own words in a better order, their later facts, and blanks for the rest."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from analysis.engine.rewriting.blanks import blank
from analysis.engine.rewriting.gaps import find_gaps
from analysis.engine.rewriting.later_facts import Fact, Role, later_facts
from analysis.engine.rewriting.layout import lay_out
from analysis.engine.rewriting.reading import Reading
from analysis.engine.rewriting.result import Change, Draft


def outline(reading: Reading, later: Sequence[Reading], cited: Collection[str]) -> Draft:
    """`cited` holds the keys of the dimensions in which the report found this turn weak."""
    layout, facts = lay_out(reading), later_facts(reading, later)
    gaps = find_gaps(reading, facts, cited)
    changes = (
        *layout.changes,
        *_brought_forward(facts),
        *(Change(what=f"Added a blank: {gap.question}", why=gap.why) for gap in gaps),
    )

    def brought(role: Role) -> str:
        return "\n".join(fact.text for fact in facts if fact.role == role)

    paragraphs = [
        brought(Role.ASK) or "\n".join(blank(gap.question) for gap in gaps if gap.is_the_ask),
        brought(Role.FULLER_ASK) or layout.lead,
        brought(Role.ACCOUNT) or brought(Role.STATEMENT),
        "\n".join(blank(gap.question) for gap in gaps if not gap.is_the_ask),
        layout.body,
        brought(Role.PASTE),
    ]
    return Draft(text="\n\n".join(filter(None, paragraphs)) if changes else reading.text, changes=changes)


def _brought_forward(facts: Sequence[Fact]) -> Iterator[Change]:
    for turn, of_turn in groupby(facts, lambda fact: fact.turn):
        words = " and ".join("what you pasted" if fact.role == Role.PASTE else f"“{fact.text}”" for fact in of_turn)
        yield Change(what=f"Brought forward from turn {turn}: {words}", why="The AI had to answer without it.")
