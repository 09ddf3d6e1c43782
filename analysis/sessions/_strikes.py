"""What won disputes struck, kept with each report that honours it. So it outlasts the session that was disputed."""

from collections.abc import Collection

from django.conf import settings
from django.db import models
from pydantic import Field

from analysis.engine._carrying import merged
from analysis.engine.frozen import Frozen
from analysis.engine.rejudging import Struck
from analysis.engine.scorecard import Evidence
from analysis.sessions._findings import findings_of
from analysis.sessions.models import PromptSession, StoredReport


class Strikes(models.Model):
    """The citations that a report's judge was not allowed to use. It holds their places, and none of their words."""

    report = models.OneToOneField(StoredReport, primary_key=True, on_delete=models.CASCADE, related_name="strikes")
    # The session's owner, repeated so that one index tells a worker that there is nothing to carry.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="strikes")
    # By dimension. One that was judged afresh with nothing struck has an empty list.
    places = models.JSONField()
    # The dimensions that were disputed in another session, or before a rescore.
    carried = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Strikes of report {self.pk}"

    @property
    def struck(self) -> Struck:
        return merged({key: tuple(Evidence(quote="", **it) for it in found) for key, found in self.places.items()})


def strikes_of(stored: StoredReport) -> Strikes:
    """Empty and unsaved for a report that no dispute has touched."""
    return Strikes.objects.filter(report=stored).first() or Strikes(places={})


def store_strikes(stored: StoredReport, struck: Struck, *, carried: Collection[str]) -> None:
    """Call it in the transaction that stores the report."""
    places = {
        dimension: [cited.model_dump(include={"turn", "start", "end", "effect"}) for cited in citations]
        for dimension, citations in struck.items()
    }
    # A guest may have signed in while the judge read.
    owner_id = PromptSession.objects.values_list("owner_id", flat=True).get(pk=stored.session_id)
    Strikes.objects.create(report=stored, owner_id=owner_id, places=places, carried=list(carried))


class CarriedDispute(Frozen):
    """A dispute that was won in another version or copy of the conversation, or before a rescore."""

    dimension: str
    name: str = Field(description="The dimension's.")
    turns: list[int] = Field(description="Those with a citation that the judge could not use.")


def carried_to(stored: StoredReport) -> list[CarriedDispute]:
    # The report itself shows whether anything was struck, which spares nearly every page a query.
    if not any("judged_afresh" in score.rules_checked for score in findings_of(stored).dimensions):
        return []
    strikes = strikes_of(stored)
    turns = {key: sorted({place["turn"] for place in strikes.places[key]}) for key in strikes.carried}
    return [CarriedDispute(dimension=key, name=stored.rubric.dimension(key).name, turns=turns[key]) for key in turns]
