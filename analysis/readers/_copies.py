"""Asks core/copies.js which conversations are copies of others."""

from collections import Counter
from collections.abc import Iterable

from analysis.readers._engine import function, new_context
from analysis.readers._outcome import Outcome

_ADD = "((copies) => (number, conversation) => copies.add(number, conversation))(new Readers.Copies())"


def mark_copies(outcomes: Iterable[Outcome]) -> None:
    conversations = [each for outcome in outcomes for each in outcome.conversations if each.identity]
    counts = Counter(conversation.identity for conversation in conversations)
    # Only those that share an id cross the bridge again.
    suspects = [conversation for conversation in conversations if counts[conversation.identity] > 1]
    if not suspects:
        return
    add = function(new_context("core/copies.js"), _ADD)
    for number, suspect in enumerate(suspects):
        remarks = [{"kind": remark.kind, "text": remark.text} for remark in suspect.remarks]
        for copy in add(number, {"identity": suspect.identity, "session": suspect.session, "remarks": remarks}):
            suspects[copy].is_copy = True
