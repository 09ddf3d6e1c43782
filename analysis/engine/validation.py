"""Checks a scorecard that anyone wrote against its rubric, by the rules that our own must pass."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from analysis.engine._stated_moves import check_stated_moves
from analysis.engine.documents.rubric import SHIPPED, TASK_RUBRIC, DocumentRubric, shipped_rubric
from analysis.engine.frozen import Frozen
from analysis.engine.rubric import SESSION_RUBRIC, Rubric, RubricCore, Rules, load_rubric, rubric_path, rubric_versions
from analysis.engine.rubric_file import RubricError, parse_rubric_fields, parse_rubric_file, read_yaml
from analysis.engine.rules import Checks, check_score, check_whole
from analysis.engine.scorecard import Effect, Reference, StatedScore

RUBRICS = (SESSION_RUBRIC, "architecture", *SHIPPED)

_WRAPPERS = ("reports", "documents")
_WELL_FORMED = "well_formed"
# Such a task has no criteria, so all that its scorecard must do is give no number.
_MATTER_OF_TASTE = RubricCore.model_construct(name=TASK_RUBRIC, bands=(), dimensions=(), rules=Rules())
_RULES_ON = {
    "value": ("band_holds_value", "low_confidence_cap", "strength_needed_above", "not_needed"),
    "band": ("band_and_confidence",),
    "confidence": ("band_and_confidence", "thin_evidence_needs_low_confidence"),
    "rationale": ("rationale_required",),
}
_EXPECTED = {
    "dimension": "a dimension's key",
    "value": "a number, or null for a coverage gap",
    "confidence": "low, medium or high",
    "primary_evidence": "present, partial, stale or missing",
    "needed": "true or false",
}


class NoScorecardError(ValueError):
    pass


class Breach(Frozen):
    dimension: str | None
    rule: str
    message: str


class Validation(Frozen):
    scorecard: str
    rubric: str
    rubric_version: str
    carries_its_rubric: bool
    breaches: tuple[Breach, ...]
    rules_checked: dict[str, tuple[str, ...]]


def validate(data: object, rubric: RubricCore | None = None) -> list[Validation]:
    """One scorecard, a list of them, or what our commands and API print. Raises NoScorecardError or RubricError."""
    cards = list(_scorecards(data, ""))
    if not cards:
        raise NoScorecardError("it holds no scorecard")
    return [_validate(place, card, rubric or _rubric_of(card), is_chosen=bool(rubric)) for place, card in cards]


def named_rubric(name: str, version: str | None = None) -> RubricCore:
    if name not in RUBRICS:
        raise RubricError(
            f"There is no rubric {name[:60]}. Rubric has {', '.join(RUBRICS)}; --rubric also takes a file."
        )
    if version not in (None, *(versions := rubric_versions(name))):
        raise RubricError(
            f"{name} has no version {str(version)[:20]}, only {', '.join(versions)}. Choose with --rubric."
        )
    if name == SESSION_RUBRIC:
        return load_rubric(name, version)
    return (
        shipped_rubric(name, version) if name in SHIPPED else parse_rubric_file(rubric_path(name, version), RubricCore)
    )


def own_rubric(path: Path) -> RubricCore:
    """A file with bands of its own is for scorecards alone. One without is a rubric for documents."""
    fields = read_yaml(path)[1]
    return parse_rubric_file(path, RubricCore if isinstance(fields, dict) and "bands" in fields else DocumentRubric)


def _scorecards(data: object, place: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    if isinstance(data, list) and not place.endswith("]"):
        for index, entry in enumerate(data):
            yield from _scorecards(entry, f"{place}[{index}]")
    elif isinstance(data, dict) and isinstance(data.get("dimensions"), list):
        yield place, data
        if isinstance(revision := data.get("revision"), dict):
            yield from _scorecards(revision.get("scorecard"), f"{place}.revision".lstrip("."))
    elif (
        isinstance(data, dict) and not place and (key := next((it for it in (*_WRAPPERS, "report") if it in data), ""))
    ):
        yield from _scorecards(data[key], key)
    elif not (place and isinstance(data, dict) and "error" in data):
        raise NoScorecardError(f'{place or "it"} is not a scorecard, which has "rubric" and a list of "dimensions"')


def _rubric_of(card: Mapping[str, Any]) -> RubricCore:
    if definition := card.get("rubric_definition"):
        return parse_rubric_fields(definition, RubricCore)
    if not isinstance(name := card.get("rubric"), str):
        raise NoScorecardError('the scorecard names no "rubric". Add that key, or give --rubric')
    if name == TASK_RUBRIC and not card["dimensions"] and card.get("total") is None:
        return _MATTER_OF_TASTE
    version = card.get("rubric_version")
    return named_rubric(name, None if version is None else str(version))


def _validate(place: str, card: Mapping[str, Any], rubric: RubricCore, *, is_chosen: bool) -> Validation:
    entries = [entry if isinstance(entry, dict) else {} for entry in card["dimensions"]]
    keys = [
        it["dimension"] if isinstance(it.get("dimension"), str) else f"#{n}" for n, it in enumerate(entries, start=1)
    ]
    checked: list[tuple[str | None, Checks]] = [
        (key, _check(rubric, it)) for key, it in zip(keys, entries, strict=True)
    ]
    switched_off = card.get("switched_off") if isinstance(card.get("switched_off"), list) else None
    # Only a document's dimensions can be switched off.
    excused = [str(key) for key in switched_off or () if rubric.name not in RUBRICS or rubric.name in SHIPPED]
    gaps = sum(entry.get("value") is None for entry in entries)
    checked.append((None, check_whole(rubric, [*keys, *excused], gaps)))
    if isinstance(rubric, Rubric):
        checked.append((None, check_stated_moves(rubric, card)))
    return Validation(
        scorecard=card["file"] if isinstance(card.get("file"), str) and "revision" not in place else place,
        rubric=rubric.name,
        rubric_version=rubric.version,
        carries_its_rubric=not is_chosen and bool(card.get("rubric_definition")),
        breaches=tuple(
            Breach(dimension=key, rule=rule, message=fault)
            for key, checks in checked
            for rule, faults in checks.items()
            for fault in faults
        ),
        rules_checked={key: tuple(checks) for key, checks in checked if key},
    )


def _check(rubric: RubricCore, entry: Mapping[str, Any]) -> Checks:
    """A field of the wrong type is one breach, and the rules that don't need it still run."""
    given = {name: entry[name] for name in StatedScore.model_fields if entry.get(name) is not None}
    fields = {"value": None, "band": None, "confidence": None, "rationale": ""} | given
    fields |= {"evidence_refs": tuple(_evidence(entry.get("evidence_refs"))), "rules_checked": ()}
    try:
        return {_WELL_FORMED: []} | check_score(rubric, StatedScore.model_validate(fields, strict=True))
    except ValidationError as error:
        wrong = list(dict.fromkeys(str(fault["loc"][0]) for fault in error.errors()))
    checks = {_WELL_FORMED: [f"{name} must be {_EXPECTED.get(name, 'text')}." for name in wrong]}
    if "dimension" in wrong:
        return checks
    rest = {name: value for name, value in entry.items() if name not in wrong}
    if "value" in wrong:
        rest["value"] = 0  # it is no gap, so it still owes its evidence
    unknowable = {rule for name in wrong for rule in _RULES_ON.get(name, ())}
    return {rule: faults for rule, faults in _check(rubric, rest).items() if rule not in unknowable} | checks


def _evidence(cited: object) -> Iterator[Reference]:
    """Evidence must point somewhere: an entry with no ref and no turn counts for nothing."""
    for entry in cited if isinstance(cited, list) else ():
        fields = entry if isinstance(entry, dict) else {"ref": entry}
        ref, turn, effect = fields.get("ref"), fields.get("turn"), fields.get("effect")
        if (isinstance(ref, str) and ref.strip()) or type(turn) is int:
            yield Reference(ref=str(ref or turn), effect=effect if effect in get_args(Effect) else "neutral")
