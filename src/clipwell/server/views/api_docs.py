"""The page that describes the API. It is made from the OpenAPI schema."""

import json
import re
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from clipwell.server.api.root import api
from clipwell.server.links import public_url

Json = dict[str, Any]
LOCATION_LABELS = {
    "path": "in the path",
    "query": "in the query string",
    "application/json": "in the JSON body",
    "multipart/form-data": "as an uploaded file (multipart/form-data)",
}


@dataclass(frozen=True)
class FieldDoc:
    name: str
    kind: str
    is_required: bool
    description: SafeString


@dataclass(frozen=True)
class OperationDoc:
    group: str
    method: str
    path: str
    summary: str
    description: SafeString
    takes: dict[str, list[FieldDoc]]
    """The request's fields, by where they are sent."""
    gives: list[FieldDoc]


@login_not_required
def docs(request: HttpRequest) -> HttpResponse:
    schema = json.loads(json.dumps(api.get_openapi_schema()))
    operations = [
        _describe_operation(method, path, operation, schema["components"]["schemas"])
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]
    return render(request, "api.html", {"operations": operations, "root": public_url(request, "/api/v1")})


def _describe_operation(method: str, path: str, operation: Json, schemas: Json) -> OperationDoc:
    takes: dict[str, list[FieldDoc]] = {}
    for parameter in operation.get("parameters", []):
        field = _describe_field(parameter["name"], parameter["schema"], is_required=parameter["required"])
        takes.setdefault(LOCATION_LABELS[parameter["in"]], []).append(field)
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        takes[LOCATION_LABELS[media_type]] = _fields_of(content["schema"], schemas)
    response_content = next(iter(operation["responses"].values())).get("content", {})
    return OperationDoc(
        group=operation["tags"][0],
        method=method.upper(),
        path=path,
        summary=operation["summary"].capitalize(),
        description=_format_description(operation.get("description", "")),
        takes=takes,
        gives=[field for content in response_content.values() for field in _fields_of(content["schema"], schemas)],
    )


def _fields_of(schema: Json, schemas: Json) -> list[FieldDoc]:
    """Return the fields of an object, or of a list's items."""
    name = schema.get("items", schema).get("$ref", "").rpartition("/")[2]
    schema = schemas.get(name, schema)
    required = schema.get("required", ())
    return [
        _describe_field(name, each, is_required=name in required) for name, each in schema.get("properties", {}).items()
    ]


def _describe_field(name: str, schema: Json, *, is_required: bool) -> FieldDoc:
    return FieldDoc(name, _describe_type(schema), is_required, _format_description(schema.get("description", "")))


def _describe_type(schema: Json) -> str:
    if "enum" in schema:
        return " | ".join(map(str, schema["enum"]))
    if "anyOf" in schema:
        return " or ".join(_describe_type(each) for each in schema["anyOf"] if each.get("type") != "null")
    if "items" in schema:
        return f"list of {_describe_type(schema['items'])}"
    return "file" if schema.get("format") == "binary" else str(schema.get("type", "object"))


def _format_description(text: str) -> SafeString:
    """Return text as HTML, with what is between backticks as code."""
    return mark_safe(re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text)))
