"""Nothing here belongs to a person, so deleting a session or an account gives no tokens back."""

from django.db import models


class TokenDay(models.Model):
    """The tokens of the calls that began on one day, in UTC, and have ended."""

    day = models.DateField(primary_key=True)
    spent = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Tokens of {self.day}"


class Reservation(models.Model):
    """The most that a call in flight may cost. One whose worker died is never given back."""

    day = models.ForeignKey(TokenDay, on_delete=models.CASCADE, related_name="reservations")
    tokens = models.PositiveBigIntegerField()
    abandoned_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Reservation of {self.tokens} tokens"


class Tally(models.Model):
    """A running total that every worker adds to. A histogram has a row for each bucket."""

    pk = models.CompositePrimaryKey("metric", "kind", "label", "bucket")
    metric = models.CharField(max_length=16)
    kind = models.CharField(max_length=64)
    label = models.CharField(max_length=16)
    bucket = models.PositiveSmallIntegerField()
    count = models.PositiveBigIntegerField()
    total = models.FloatField()

    def __str__(self) -> str:
        return f"Tally of {self.metric}"


class Heartbeat(models.Model):
    """When a process of some kind was last known to be at work."""

    name = models.CharField(max_length=16, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat of the {self.name}"
