"""The one marking step: a model's findings become scores, for a session, a document or a draft at the gate.

Each of the three has its own prompt, and declares the fields of a finding that its prompt asks for.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, Field, create_model

from analysis.engine.quotes import find_quote, is_telling
from analysis.engine.redaction.turn import CLIP_LABEL, RedactedTurn
from analysis.engine.rubric import RubricCore
from analysis.engine.scorecard import Effect, Evidence, Reference, Score
from analysis.engine.session import storable

MOST_QUOTES = 3

Prose = Annotated[str, AfterValidator(lambda text: " ".join(storable(text).split()))]
AnyScore = TypeVar("AnyScore", bound=Score)


def findings_type(finding_types: Mapping[str, type[BaseModel]]) -> type[BaseModel]:
    """An answer with a finding under each dimension's key. A finding has `evidence`, and some fields of `Score`."""
    fields: dict[str, Any] = {}
    for key, finding_type in finding_types.items():
        is_reserved = key.startswith(("_", "model_")) or hasattr(BaseModel, key)  # by pydantic
        fields[f"finding {key}" if is_reserved else key] = finding_type, Field(alias=key)
    return create_model("Findings", **fields)


def read_scores(
    findings: BaseModel, rubric: RubricCore, kind: type[AnyScore], cite: Callable[[str, Any], Evidence | Reference]
) -> Iterator[AnyScore]:
    """Whatever breaks a rule is carried over, for `rules` to name. `cite` gets a dimension's key and a citation."""
    for name, finding in findings:
        key = type(findings).model_fields[name].alias or name
        stated = {"confidence": None} | finding.model_dump(include=set(Score.model_fields))
        if finding.value is None and stated.get("band") is None:
            yield kind.gap(key, finding.rationale)
            continue
        if "band" not in stated:
            stated["band"] = rubric.band_for(finding.value).key
        stated["suggestion"] = stated.get("suggestion") or ""
        evidence = dict.fromkeys(cite(key, citation) for citation in finding.evidence)
        yield kind(dimension=key, evidence_refs=tuple(evidence), **stated)


def find_evidence(shown: RedactedTurn | None, quote: str, effect: Effect) -> Evidence | None:
    """The text's own words for a model's quote, or None if they are not there or show nothing."""
    if not (shown and (span := find_quote(shown.text, quote))):
        return None
    cited = shown.cite(*span, effect)
    # The clip label by itself would cite text that the model never saw.
    is_unseen = shown.was_clipped and cited.quote == CLIP_LABEL
    return cited if is_telling(cited.quote, shown.text) and not is_unseen else None
