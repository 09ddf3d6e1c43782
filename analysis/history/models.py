"""Rows derived from each session and its current report, so that a history never has to open either.

`actions.record` writes them all, and can write them again at any time.
"""

from django.db import models

from analysis.sessions.models import PromptSession

# Raise it when `record` would write something different. Older rows are then rebuilt in the background.
EDITION = 1


class Entry(models.Model):
    """The figures. A page reads every one of a person's entries, so they are kept small."""

    session = models.OneToOneField(PromptSession, on_delete=models.CASCADE, related_name="history_entry")
    edition = models.PositiveSmallIntegerField(default=EDITION, db_index=True)
    day = models.DateField(null=True)
    # Who scored it and by what rubric, as `Scorer.key`. Only sessions that agree on this are averaged.
    scorer = models.TextField()
    score = models.PositiveSmallIntegerField()
    archetype_key = models.CharField(max_length=40)
    # [values, lapses], as in `habits.ranking.Marked`
    marks = models.JSONField()
    # The habits whose opposite it shows, as " key:merit" for each. Text, since a page looks at few of them.
    merits = models.TextField()

    def __str__(self) -> str:
        return f"History entry {self.pk}"


class Words(models.Model):
    """The text, which is read for a few entries at a time."""

    entry = models.OneToOneField(Entry, primary_key=True, on_delete=models.CASCADE)
    # A `habits.findings.Passage` by habit
    examples = models.JSONField()
    done_well = models.JSONField()
    # Every turn, folded for search. It is last, so that SQLite reaches the columns above without walking through it.
    searchable = models.TextField()

    def __str__(self) -> str:
        return f"Words of history entry {self.pk}"


class StoredCorrection(models.Model):
    """A `corrections.finding.Correction`."""

    entry = models.ForeignKey(Entry, on_delete=models.CASCADE, related_name="corrections")
    turn = models.PositiveIntegerField()
    said = models.TextField()
    line = models.TextField()
    terms = models.TextField()
    resend_mark = models.PositiveBigIntegerField(null=True)

    def __str__(self) -> str:
        return f"Correction {self.pk}"
