"""Picking columns by example. Each operation is stateless, and comes for a stored page and for a captured one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema
from pydantic import StrictInt

from clipwell.dom import Marks
from clipwell.dom.fields import FieldMarks
from clipwell.errors import InputError
from clipwell.export.names import safe_file_name
from clipwell.export.tables import TABLE_FORMATS
from clipwell.extract import editing
from clipwell.extract.drafts import find_awaited_column, find_rows, first_example
from clipwell.extract.line_choices import list_part_choices
from clipwell.extract.pointing import find_alike
from clipwell.page import Selection, Value
from clipwell.server import access
from clipwell.server.api.schemas import SentPage
from clipwell.server.clips import downloads, pages
from clipwell.track.rows import FoundRows

if TYPE_CHECKING:
    TableFormatName = str
else:
    TableFormatName = Literal[tuple(TABLE_FORMATS)]

router = Router(tags=["Picking columns"])

# The table shows only the start of a longer text.
MAX_SHOWN_LENGTH = 500

Element = Annotated[StrictInt | str, Field(description="A node of a stored page, or a path.")]
Index = Annotated[int, Field(ge=0)]
Describe = Callable[[int], int | str]
"""Gives the reference by which the client knows a node."""


class Action(Schema):
    type: Literal[
        "add_column",
        "rename_column",
        "remove_column",
        "widen_column",
        "split_column",
        "set_part",
        "set_cell",
        "add_row",
        "remove_row",
        "set_many",
        "guess",
    ]
    element: Element | None = Field(None, description="What was clicked. For `set_cell`, none means an empty cell.")
    row: Element | None = Field(None, description="One of the `starts` of the last answer.")
    column: Index = 0
    part: Index = Field(0, description="An index into the column's `parts`.")
    name: str = ""
    many: bool = True


class Sized(Schema):
    width: int | None = Field(None, ge=1, le=20_000, description="Of the window that the page is shown in.")


class ColumnsEdit(Sized):
    examples: dict[str, Any] | None = Field(None, description="Those of the last answer.")
    automatic: bool = Field(True, description="Whether a click may still choose between one row and many.")
    edit: Action | None = None
    limit: Annotated[int, Field(ge=1, le=100_000)] = Field(300, description="How many rows' texts to return.")


class RowsExport(Sized):
    fields: dict[str, Any] = Field(description="Those of the last answer.")
    format: TableFormatName = "csv"


class Likeness(Sized):
    element: Element


class CaptureColumnsEdit(SentPage, ColumnsEdit):
    pass


class CaptureRowsExport(SentPage, RowsExport):
    pass


class CaptureLikeness(SentPage, Likeness):
    pass


@router.post("/pages/{uuid:page_id}/columns")
def edit_columns(request: HttpRequest, page_id: UUID, body: ColumnsEdit) -> Any:
    """Applies one `edit` to some example rows, and returns the next `examples` and the `table` that they give.

    The answer's `fields` has the element of every cell, and is what a clip is saved with. Nothing is stored.
    """
    return _edit(_blank_of_stored(request, page_id, body), body, int)


@router.post("/captures/columns")
def edit_columns_of_capture(request: HttpRequest, body: CaptureColumnsEdit) -> Any:
    """Edits columns as for a stored page, but on the page that you send, and by paths. Nothing is stored."""
    blank = _blank_of_capture(body, body.width)
    return _edit(blank, body, blank.page.tree.path)


@router.post("/pages/{uuid:page_id}/rows")
def export_rows(request: HttpRequest, page_id: UUID, body: RowsExport) -> HttpResponse:
    """Exports some `fields` of a stored page as a table, without saving a clip."""
    return _download(_blank_of_stored(request, page_id, body), body)


@router.post("/captures/rows")
def export_rows_of_capture(request: HttpRequest, body: CaptureRowsExport) -> HttpResponse:
    """Exports some `fields` of the page that you send as a table. Nothing is stored."""
    return _download(_blank_of_capture(body, body.width), body)


@router.post("/pages/{uuid:page_id}/alike", response=list[int])
def list_alike(request: HttpRequest, page_id: UUID, body: Likeness) -> Any:
    """Lists the nodes of an element and of all that are like it: the column that it would give."""
    blank = _blank_of_stored(request, page_id, body)
    return find_alike(blank, _find_node(blank, body.element))


@router.post("/captures/alike", response=list[str])
def list_alike_in_capture(request: HttpRequest, body: CaptureLikeness) -> Any:
    """Lists the paths of an element and of all that are like it, on the page that you send. Nothing is stored."""
    blank = _blank_of_capture(body, body.width)
    return [blank.page.tree.path(node) for node in find_alike(blank, _find_node(blank, body.element))]


def _blank_of_stored(request: HttpRequest, page_id: UUID, body: Sized) -> Selection:
    stored = access.page(request, page_id)
    return Selection(pages.parse_stored(stored), Marks(frozenset()), body.width, pages.Assets(stored))


def _blank_of_capture(sent: SentPage, width: int | None) -> Selection:
    return Selection(sent.parse_page(), Marks(frozenset()), width, sent.decode_assets())


def _find_node(blank: Selection, element: int | str | None) -> int:
    tree = blank.page.tree
    node = tree.at(element) if isinstance(element, str) else element
    if node is None or not 0 <= node < len(tree):
        raise InputError("the page has no such element")
    return node


def _edit(blank: Selection, body: ColumnsEdit, describe: Describe) -> dict[str, Any]:
    before = FieldMarks.from_json(body.examples, blank.page.tree) if body.examples else None
    action = body.edit
    examples, column, message = (
        _apply(blank, before, action, automatic=body.automatic) if action else editing.Edit(before)
    )
    is_decided = action is not None and action.type in ("set_many", "guess")
    found = examples and find_rows(blank, examples)

    def to_json(fields: FieldMarks) -> dict[str, Any]:
        return fields.as_nodes() if describe is int else fields.as_paths(blank.page.tree)

    return {
        "examples": examples and to_json(examples),
        "automatic": examples is None or (body.automatic and not is_decided),
        "changed": examples != before,
        "column": column,
        "message": message,
        "fields": found and to_json(found.fields),
        "starts": [describe(extent.start) for extent in found.extents] if found else [],
        "table": examples and found and _describe_table(blank, examples, found, body.limit),
    }


def _apply(blank: Selection, examples: FieldMarks | None, action: Action, *, automatic: bool) -> editing.Edit:
    def clicked() -> int:
        return _find_node(blank, action.element)

    if action.type == "guess":
        return editing.guess_columns(blank)
    if action.type == "add_column":
        return editing.add_column(blank, examples, clicked(), automatic=automatic)
    column = action.column
    if examples is None or column >= len(examples.columns):
        raise InputError("the table has no such column")
    edits = {
        "rename_column": lambda: editing.rename_column(examples, column, action.name),
        "remove_column": lambda: editing.remove_column(examples, column),
        "widen_column": lambda: editing.widen_column(blank, examples, column),
        "split_column": lambda: editing.split_column(blank, examples, column),
        "set_part": lambda: editing.set_part(blank, examples, column, action.part),
        "set_cell": lambda: editing.set_cell(
            blank, examples, _find_node(blank, action.row), column, None if action.element is None else clicked()
        ),
        "add_row": lambda: editing.add_row(blank, examples, clicked()),
        "remove_row": lambda: editing.remove_row(blank, examples, _find_node(blank, action.row)),
        "set_many": lambda: editing.set_many(examples, many=action.many),
    }
    return edits[action.type]()


def _describe_table(blank: Selection, examples: FieldMarks, found: FoundRows, limit: int) -> dict[str, Any]:
    return {
        "names": examples.names,
        "rows": [[value and _describe_value(value) for value in row.values()] for row in found.rows[:limit]],
        "count": len(found.rows),
        "many": examples.many,
        "parts": [_describe_parts(blank, examples, column) for column in range(len(examples.columns))],
        "awaited": find_awaited_column(examples),
        "next_url": blank.page.next_url,
    }


def _describe_value(value: Value) -> dict[str, str | None]:
    text = value.text if len(value.text) <= MAX_SHOWN_LENGTH else f"{value.text[:MAX_SHOWN_LENGTH]}…"
    return {"text": text, "url": value.url}


def _describe_parts(blank: Selection, examples: FieldMarks, column: int) -> list[dict[str, Any]]:
    """List the whole text of a column's first example and its parts, or nothing if there is no choice."""
    node = first_example(examples, column)
    part = examples.columns[column].part
    choices = [] if node is None else list_part_choices(blank, node)
    if not choices or (len(choices) == 1 and part is None):
        return []
    taken = part.cut(choices[0].text) if part else choices[0].text
    chosen = min(choices, key=lambda choice: (choice.part != part, choice.text != taken))
    return [{"text": choice.text, "is_chosen": choice is chosen and choice.text == taken} for choice in choices]


def _download(blank: Selection, body: RowsExport) -> HttpResponse:
    fields = FieldMarks.from_json(body.fields, blank.page.tree)
    table_format = TABLE_FORMATS[body.format]
    data = table_format.write(fields.names, blank.with_fields(fields).values())
    return downloads.attachment(
        data, table_format.media_type, safe_file_name(blank.page.short_title) + table_format.suffix
    )
