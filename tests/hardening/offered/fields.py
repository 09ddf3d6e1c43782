"""The JSON fields that a release declares, in the API's OpenAPI document and in the models that commands print.

The file lists what each route or model `takes` and `gives`, and then the `types` that those name. Each field has its
JSON types, or the values that it allows, and a field that input must have ends in `!`. `[]` is a list's item and `{}` a
map's. Fields are compared by their place in the JSON, so a type may be renamed.
"""

import json
from collections import defaultdict

import yaml
from django.test import Client

from analysis.engine.documents.records import Outlier, Stale
from analysis.engine.documents.report import DocumentReport
from analysis.engine.documents.revising import Revision
from analysis.engine.percentiles import PercentileTable
from analysis.engine.scorecard import Report
from analysis.engine.session import Session
from analysis.engine.validation import Validation
from analysis.evaluation.figures import Evaluation

ADVICE = "Keep each field with its name and type. Add fields beside the old, with defaults if they are input."

PRINTED = (Session, Report, DocumentReport, Revision, Outlier, Stale, Validation, Evaluation, PercentileTable)
READ_BACK = (Session, Report, DocumentReport)


def describe():
    return yaml.safe_dump(_declared(), width=1000, sort_keys=False).splitlines()


def broken(lines):
    released, current = yaml.safe_load("\n".join(lines)), _declared()
    for direction, faults_in in (("takes", _input_faults), ("gives", _output_faults)):
        then, now = _places(released, direction), _places(current, direction)
        yield from (f"{place} is gone" for place in then if place not in now and _parent(place) in {"", *now})
        yield from faults_in(then, now)


def _input_faults(then, now):
    for place, kinds in now.items():
        if "!" in kinds and "!" not in then.get(place, ()) and _parent(place) in then:
            yield f"{place} is newly required"
        refused = {kind for kind in then.get(place, set()) - {"!"} if not _allows(kinds, kind)}
        if refused:
            yield f"{place} no longer takes {', '.join(sorted(refused))}"


def _output_faults(then, now):
    """A field may gain values of a type that it had, such as the name of a new judge."""
    for place in then.keys() & now.keys():
        had = {_json_type(kind) for kind in then[place]}
        if new := {kind for kind in now[place] - {"!"} if not _allows(had, kind)}:
            yield f"{place} may newly be {', '.join(sorted(new))}"


def _allows(kinds, kind):
    return bool(kinds & {kind, _json_type(kind), "any", "number" if _json_type(kind) == "integer" else kind})


def _json_type(kind):
    """`="chat"` is a string."""
    if not kind.startswith("="):
        return kind
    return {str: "string", int: "integer", bool: "boolean"}[type(json.loads(kind[1:]))]


def _parent(place):
    return place.rpartition(".")[0]


def _places(declared, direction):
    """The kinds at each place, with every named type written out."""
    found = defaultdict(set)

    def add(fields, prefix, within):
        for name, kinds in fields.items():
            place = f"{prefix}{name.removesuffix('!')}"
            found[place] |= {"!"} if name.endswith("!") else set()
            for kind in kinds.split(" | "):
                is_named = kind in declared["types"]
                found[place].add("object" if is_named else kind)
                if is_named and kind not in within:
                    add(declared["types"][kind], f"{place}.", {*within, kind})

    add(declared[direction], "", set())
    return dict(found)


def _declared():
    api, writer = Client().get("/api/v1/openapi.json").json(), _Writer()
    named, takes, gives, answers = api["components"]["schemas"], {}, {}, defaultdict(list)
    for path, operations in sorted(api["paths"].items()):
        for method, operation in sorted(operations.items()):
            route = f"{method.upper()} {path}"
            takes |= writer.fields(route, _request_schema(operation), named)
            for status, response in operation["responses"].items():
                answers[f"{route if int(status) < 400 else 'any route'} {status}"].append(_body_schema(response))
    for answer, schemas in answers.items():
        gives |= writer.fields(answer, {"anyOf": schemas}, named)
    for models, mode, found in ((READ_BACK, "validation", takes), (PRINTED, "serialization", gives)):
        for model in models:
            schema = model.model_json_schema(mode=mode)
            named = schema.pop("$defs", {}) | {model.__name__: schema}
            found |= writer.fields(model.__name__, {"$ref": model.__name__}, named)
    return {"takes": takes, "gives": gives, "types": dict(sorted(writer.types.items()))}


def _request_schema(operation):
    parts = {each["name"]: each for each in operation.get("parameters", ()) if each["in"] != "path"}
    if body := operation.get("requestBody"):
        parts["body"] = {"schema": _body_schema(body), "required": body.get("required")}
    required = [name for name, part in parts.items() if part.get("required")]
    properties = {name: part["schema"] for name, part in parts.items()}
    return {"type": "object", "properties": properties, "required": required}


def _body_schema(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


class _Writer:
    """Turns JSON Schema into the file's form. `types` gathers the named objects that it meets."""

    def __init__(self):
        self.types = {}

    def fields(self, place, schema, named, mark=""):
        kinds, inner = [], {}
        for option in self._options(schema, named):
            if "$ref" in option:
                kinds.append(self._named_type(option["$ref"].rpartition("/")[2], named))
                continue
            values = option.get("enum", [option["const"]] if "const" in option else [])
            kinds += [f"={json.dumps(value)}" for value in values] or [option.get("type", "any")]
            inner |= self._inner_fields(f"{place}.", option, named)
        return {f"{place}{mark}": " | ".join(dict.fromkeys(kinds)), **inner}

    def _options(self, schema, named):
        target = named[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        if options := target.get("anyOf") or target.get("oneOf") or target.get("allOf"):
            return [each for option in options for each in self._options(option, named)]
        return [schema if "properties" in target else target]

    def _inner_fields(self, prefix, schema, named):
        inner = {"[]": schema.get("items"), "{}": schema.get("additionalProperties"), **schema.get("properties", {})}
        inner |= {f"[{index}]": item for index, item in enumerate(schema.get("prefixItems", ()))}
        found = {}
        for name, each in inner.items():
            if isinstance(each, dict):
                found |= self.fields(f"{prefix}{name}", each, named, "!" * (name in schema.get("required", ())))
        return found

    def _named_type(self, name, named):
        """Two types of one name are told apart by a star."""
        fields = self._inner_fields("", named[name], named)
        while self.types.setdefault(name, fields) != fields:
            name += "*"
        return name
