"""JSON as a page: an object is a list of "key: value", and an array of simple objects is a table."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from clipwell.convert.document import escape, write_document, write_link
from clipwell.dom.converted import ITEM_ATTRIBUTE, KEY_ATTRIBUTE, TYPE_ATTRIBUTE, Keys, join_keys
from clipwell.errors import InputError

MAX_CHARACTERS = 10_000_000
MAX_VALUES = 100_000
MAX_DEPTH = 50
TOO_DEEP = f"this JSON is nested deeper than the limit of {MAX_DEPTH} levels"
# Objects with more values than this are easier to read one below the other.
MAX_COLUMNS = 16
MIN_FILLED_SHARE = 0.4


@dataclass(frozen=True)
class Number:
    """A number as it was written, such as 1.50 or 1e-7."""

    spelling: str


Json: TypeAlias = "dict[str, Json] | list[Json] | Number | str | bool | None"
Row: TypeAlias = "dict[Keys, Json]"
"""The values of an object and of the objects in it, by the keys that lead to them."""


class BrokenJsonError(InputError):
    """The text is not JSON."""


def json_to_html(text: str, title: str) -> str:
    value = _parse(text)
    _check_size(value)
    return write_document("json", title, _write_value(value, f'{KEY_ATTRIBUTE}=""'))


def _parse(text: str) -> Json:
    if len(text) > MAX_CHARACTERS:
        raise BrokenJsonError(f"this JSON is larger than the limit of {MAX_CHARACTERS // 1_000_000} MB")
    try:
        value: Json = json.loads(text, parse_int=Number, parse_float=Number, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        place = f"line {error.lineno}, column {error.colno}"
        raise BrokenJsonError(f"this JSON is broken at {place}: {problem[0].lower()}{problem[1:]}") from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    return value


def _check_size(root: Json) -> None:
    level = [root]
    count = 0
    for _ in range(MAX_DEPTH + 1):
        level = [child for value in level for child in _children_of(value)]
        count += len(level)
        if count > MAX_VALUES:
            raise InputError(f"this JSON has more than the limit of {MAX_VALUES:,} values")
    if level:
        raise InputError(TOO_DEEP)


def _children_of(value: Json) -> list[Json]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _write_value(value: Json, address: str) -> str:
    """Return the element for a value. `address` is the attribute that says where it is in its parent."""
    if isinstance(value, dict) and value:
        members = "".join(_write_member(key, member) for key, member in value.items())
        return f"<ul {address}>{members}</ul>"
    if not isinstance(value, list) or not value:
        return _write_scalar(value, "span", address)
    if table := _write_table(value):
        return f"<table {address}>{table}</table>"
    return f"<ol {address}>{''.join(map(_write_item, value))}</ol>"


def _write_member(key: str, value: Json) -> str:
    return f"<li><b>{escape(key)}:</b> {_write_value(value, _key_attribute((key,)))}</li>\n"


def _write_item(value: Json) -> str:
    if not _children_of(value):
        return _write_scalar(value, "li", ITEM_ATTRIBUTE)
    return f"<li {ITEM_ATTRIBUTE}>{_write_value(value, '')}</li>\n"


def _write_scalar(value: Json, tag: str, address: str) -> str:
    """Return the element for a value that has no others in it."""
    if isinstance(value, Number):
        value_type = "number"
        content = value.spelling
    elif isinstance(value, str) and value.strip():
        value_type = "string"
        content = "<br>".join(write_link(line, line) for line in value.splitlines())
    else:  # true, false, null, and what is empty
        value_type = "literal"
        content = json.dumps(value)
    return f'<{tag} {address} {TYPE_ATTRIBUTE}="{value_type}">{content}</{tag}>'


def _write_table(items: list[Json]) -> str | None:
    """Return the inside of a table for an array, or None unless its items are simple objects that are alike."""
    rows = [row for item in items if (row := _as_row(item))]
    columns = list(dict.fromkeys(keys for row in rows for keys in row))
    is_sparse = sum(map(len, rows)) < MIN_FILLED_SHARE * len(rows) * len(columns)
    if len(rows) < len(items) or len(columns) > MAX_COLUMNS or is_sparse:
        return None
    header = "".join(f"<th>{escape('.'.join(keys))}</th>" for keys in columns)
    body = "".join(f"<tr {ITEM_ATTRIBUTE}>{''.join(_write_cell(row, keys) for keys in columns)}</tr>\n" for row in rows)
    return f"<thead><tr>{header}</tr></thead>\n<tbody>{body}</tbody>"


def _as_row(item: Json) -> "Row | None":
    """Return an item's values, or None unless it is an object whose values each fit in a cell."""
    if not isinstance(item, dict):
        return None
    row = dict(islice(_flatten(item, ()), MAX_COLUMNS + 1))
    has_nested_items = any(_children_of(child) for value in row.values() for child in _children_of(value))
    return None if has_nested_items else row


def _flatten(members: "dict[str, Json]", outer_keys: Keys) -> "Iterator[tuple[Keys, Json]]":
    for key, value in members.items():
        if isinstance(value, dict) and value:
            yield from _flatten(value, (*outer_keys, key))
        else:
            yield (*outer_keys, key), value


def _write_cell(row: Row, keys: Keys) -> str:
    if keys not in row:
        return f"<td {_key_attribute(keys)}></td>"
    if items := _children_of(row[keys]):
        content = ", ".join(_write_scalar(item, "span", ITEM_ATTRIBUTE) for item in items)
        return f"<td {_key_attribute(keys)}>{content}</td>"
    return _write_scalar(row[keys], "td", _key_attribute(keys))


def _key_attribute(keys: Keys) -> str:
    return f'{KEY_ATTRIBUTE}="{escape(join_keys(keys))}"'
