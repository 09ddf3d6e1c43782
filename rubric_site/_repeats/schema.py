"""The header in the OpenAPI schema. No route reads it, so Ninja can't know of it."""

from http import HTTPStatus
from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from rubric_site._repeats.write import HEADER, KEY_PATTERN, METHODS

_PARAMETER = {
    "in": "header",
    "name": HEADER,
    "required": False,
    "description": "A new random value for each write. For 24 hours, a repeat with the same one gets the first answer.",
    "schema": {"type": "string", "pattern": KEY_PATTERN},
}
_REFUSAL = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
_REFUSALS = {code: {"description": HTTPStatus(code).phrase, "content": _REFUSAL} for code in (400, 401, 404, 409, 422)}


class RepeatableAPI(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**options)
        for operations in schema["paths"].values():
            for method, operation in operations.items():
                if method.upper() in METHODS:
                    operation["parameters"] = [*operation["parameters"], _PARAMETER]
                    operation["responses"] = _REFUSALS | operation["responses"]
        return schema
