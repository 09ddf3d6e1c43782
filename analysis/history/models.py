"""Rows derived from each session and its current report, so that a history never has to open either.

`actions.record` writes them, and can write them again at any time.
"""

from django.db import models

from analysis.sessions.models import PromptSession


class Entry(models.Model):
    """The figures. A page reads every one of a person's entries, so they are kept small."""

    session = models.OneToOneField(PromptSession, on_delete=models.CASCADE, related_name="history_entry")
    # See editions.py.
    edition = models.PositiveBigIntegerField(db_index=True)
    # In UTC. `_days` gives the reader's own.
    day = models.DateField(null=True)
    # Who scored it and by what rubric, as `Scorer.key`. Only sessions that agree on this are averaged.
    scorer = models.TextField()
    # From `engine._session_table.pack_row`.
    marks = models.BinaryField()

    def __str__(self) -> str:
        return f"History entry {self.pk}"


class Words(models.Model):
    """The text, which is read for some entries only."""

    entry = models.OneToOneField(Entry, primary_key=True, on_delete=models.CASCADE)
    # Each a `corrections.finding.Correction`.
    corrections = models.JSONField()
    # A `habits.passages.Passage` by habit.
    examples = models.JSONField()
    done_well = models.JSONField()
    # Every turn, folded for search. It is last, so that SQLite reaches the columns above without walking through it.
    searchable = models.TextField()

    def __str__(self) -> str:
        return f"Words of history entry {self.pk}"
