"""Standing instructions, from the corrections stored for each session."""

from django.db.models import F, QuerySet

from analysis.engine.corrections.grouping import Said, repeated_corrections
from analysis.history.lines import quotation, session_lines
from analysis.history.models import Entry, StoredCorrection
from analysis.history.schemas import Instruction

# Grouping happens as the page is drawn. Older corrections are reached by filtering on dates.
LATEST_CORRECTIONS = 2_000
INSTRUCTIONS_SHOWN = 8
SAYINGS_SHOWN = 4


def standing_instructions(entries: QuerySet[Entry], history_size: int) -> list[Instruction]:
    latest = StoredCorrection.objects.filter(entry__in=entries).order_by(F("entry__day").desc(nulls_last=True), "-pk")
    rows = list(
        latest.values_list("entry__session__fingerprint", "line", "terms", "resend_mark", "entry", "turn", "said")[
            :LATEST_CORRECTIONS
        ]
    )
    corrections = [
        Said(index, conversation, line, tuple(terms.split()), resend_mark)
        for index, (conversation, line, terms, resend_mark, *_) in enumerate(rows)
    ]
    repeated = repeated_corrections(corrections, history_size)[:INSTRUCTIONS_SHOWN]
    places = [[rows[said.id][4:] for said in each.sayings[:SAYINGS_SHOWN]] for each in repeated]
    lines = session_lines(entries, (entry for sayings in places for entry, _, _ in sayings))
    return [
        Instruction(
            line=each.line,
            sessions=len(each.sayings),
            said=[quotation(lines[entry], turn, said) for entry, turn, said in sayings if entry in lines],
        )
        for each, sayings in zip(repeated, places, strict=True)
    ]
