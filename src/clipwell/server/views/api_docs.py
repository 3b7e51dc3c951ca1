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
PLACES = {
    "path": "in the path",
    "query": "in the query string",
    "application/json": "in the JSON body",
    "multipart/form-data": "as an uploaded file (multipart/form-data)",
}


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    is_required: bool
    description: SafeString


@dataclass(frozen=True)
class Operation:
    group: str
    method: str
    path: str
    summary: str
    description: SafeString
    takes: dict[str, list[Field]]
    """By where they are sent."""
    gives: list[Field]


@login_not_required
def docs(request: HttpRequest) -> HttpResponse:
    schema = json.loads(json.dumps(api.get_openapi_schema()))
    operations = [
        _describe(method, path, operation, schema["components"]["schemas"])
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]
    return render(request, "api.html", {"operations": operations, "root": public_url(request, "/api/v1")})


def _describe(method: str, path: str, operation: Json, shapes: Json) -> Operation:
    takes: dict[str, list[Field]] = {}
    for parameter in operation.get("parameters", []):
        field = _field(parameter["name"], parameter["schema"], is_required=parameter["required"])
        takes.setdefault(PLACES[parameter["in"]], []).append(field)
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        takes[PLACES[media_type]] = _fields_of(content["schema"], shapes)
    answer = next(iter(operation["responses"].values())).get("content", {})
    return Operation(
        group=operation["tags"][0],
        method=method.upper(),
        path=path,
        summary=operation["summary"].capitalize(),
        description=_with_code(operation.get("description", "")),
        takes=takes,
        gives=[field for content in answer.values() for field in _fields_of(content["schema"], shapes)],
    )


def _fields_of(shape: Json, shapes: Json) -> list[Field]:
    """Return the fields of an object, or of a list's items."""
    name = shape.get("items", shape).get("$ref", "").rpartition("/")[2]
    shape = shapes.get(name, shape)
    required = shape.get("required", ())
    return [_field(name, each, is_required=name in required) for name, each in shape.get("properties", {}).items()]


def _field(name: str, shape: Json, *, is_required: bool) -> Field:
    return Field(name, _kind_of(shape), is_required, _with_code(shape.get("description", "")))


def _kind_of(shape: Json) -> str:
    if "enum" in shape:
        return " | ".join(map(str, shape["enum"]))
    if "anyOf" in shape:
        return " or ".join(_kind_of(each) for each in shape["anyOf"] if each.get("type") != "null")
    if "items" in shape:
        return f"list of {_kind_of(shape['items'])}"
    return "file" if shape.get("format") == "binary" else str(shape.get("type", "object"))


def _with_code(text: str) -> SafeString:
    """Return text as HTML, with what is between backticks as code."""
    return mark_safe(re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text)))
