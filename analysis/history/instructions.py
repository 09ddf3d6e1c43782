"""Standing instructions, from the corrections stored for each session."""

from collections.abc import Iterator

from analysis.engine._session_table import SessionTable
from analysis.engine.corrections.finding import Correction
from analysis.engine.corrections.grouping import Said, repeated_corrections
from analysis.history.lines import quotation, session_lines
from analysis.history.models import Words
from analysis.history.schemas import Instruction

# Grouping happens as the page is drawn. Older corrections are reached by filtering on dates.
LATEST_CORRECTIONS = 1_000
INSTRUCTIONS_SHOWN = 8
SAYINGS_SHOWN = 4


def standing_instructions(marks: SessionTable) -> list[Instruction]:
    latest = list(_latest_with_corrections(marks))
    rows = Words.objects.filter(pk__in=latest).values_list("pk", "entry__session__fingerprint", "corrections")
    stored = {pk: (fingerprint, corrections) for pk, fingerprint, corrections in rows}
    sayings = [
        Said(pk, stored[pk][0], Correction._make(fields)) for pk in latest if pk in stored for fields in stored[pk][1]
    ]
    repeated = repeated_corrections(sayings, len(marks.ids))[:INSTRUCTIONS_SHOWN]
    lines = session_lines(said.session for each in repeated for said in each.sayings[:SAYINGS_SHOWN])
    return [
        Instruction(
            line=each.line,
            sessions=len(each.sayings),
            said=[
                quotation(lines[pk], correction.turn, correction.said)
                for pk, _, correction in each.sayings[:SAYINGS_SHOWN]
                if pk in lines
            ],
        )
        for each in repeated
    ]


def _latest_with_corrections(table: SessionTable) -> Iterator[int]:
    room = LATEST_CORRECTIONS
    for pk, count in zip(reversed(table.ids), reversed(table.column("corrections")), strict=True):
        if count and room > 0:
            room -= count
            yield pk
