"""A rewrite with no model. It answers what the report cited, with the person's own words and blanks for the rest."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from analysis.engine.rewriting.blanks import blank
from analysis.engine.rewriting.gaps import find_gaps
from analysis.engine.rewriting.later_facts import Fact, Role, later_facts
from analysis.engine.rewriting.layout import Layout, lay_out
from analysis.engine.rewriting.reading import Reading
from analysis.engine.rewriting.result import Change, Draft

# The findings that a later turn's words can answer, and the dimensions that hold them.
_WANTS_FACTS = {
    *("left_out", "vague_ask", "no_background", "no_ask", "bare_retry"),
    *("thin_ask", "vague_words", "open_ended", "dangling_reference", "bare_paste"),
    *("specificity", "context", "constraints", "iteration"),
}


def outline(
    reading: Reading, later: Sequence[Reading], cited: Collection[str], findings: Collection[str] = ()
) -> Draft:
    """`cited` holds the dimensions in which the report found this turn weak, and `findings` the tests, if it says."""
    held = set(findings or cited)
    layout = _laid_out(reading, held)
    facts = later_facts(reading, later) if held & _WANTS_FACTS else []
    gaps = find_gaps(reading, facts, cited, findings)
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


def _laid_out(reading: Reading, held: set[str]) -> Layout:
    """To move or drop the person's words is to criticise them, so it is done only where the report did."""
    drops, moves = bool(held & {"padding", "structure"}), bool(held & {"buried_ask", "structure"})
    if not (drops or moves):
        return Layout(reading.text)
    return lay_out(reading if drops else replace(reading, ritual=[]), moves_the_ask=moves)


def _brought_forward(facts: Sequence[Fact]) -> Iterator[Change]:
    for turn, of_turn in groupby(facts, lambda fact: fact.turn):
        words = " and ".join("what you pasted" if fact.role == Role.PASTE else f"“{fact.text}”" for fact in of_turn)
        yield Change(what=f"Brought forward from turn {turn}: {words}", why="The AI had to answer without it.")
