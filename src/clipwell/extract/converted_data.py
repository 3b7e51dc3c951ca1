"""The rows of a feed or of JSON. Their pages say exactly what each value is, so nothing is guessed."""

from collections import Counter

from clipwell.dom.fields import MAX_FIELDS, Field, FieldMarks, find_unused_name
from clipwell.dom.json_index import JsonIndex, Path
from clipwell.extract.naming import tidy_name
from clipwell.page import Page, Row, Selection
from clipwell.track.json_matcher import JsonMatcher
from clipwell.track.rows import FoundRows

Records = dict[int, dict[Path, int]]
"""For the node of each record, the nodes of its values by their paths."""


def has_exact_rows(page: Page) -> bool:
    return page.converted_from in ("feed", "json")


def read_list(blank: Selection, within: int | None = None, like: Page | None = None) -> FoundRows | None:
    """Return a feed's entries, or the items of the largest JSON array, inside a node. There may be one, or none.

    If `like` is an earlier version of the JSON, the array that was the largest there is preferred.
    """
    page = blank.page
    top = within or 0
    records = _find_entries(page, top) if page.converted_from == "feed" else _find_items(page, top, like)
    if records is None:
        return None
    counts = Counter(path for values in records.values() for path in values)
    most_common = dict(counts.most_common(MAX_FIELDS))
    paths = [path for path in counts if path in most_common]
    names: list[str] = []
    for path in paths:
        names.append(find_unused_name(tidy_name(".".join(map(str, path))) or "value", names))
    cells = tuple(tuple(map(values.get, paths)) for values in records.values())
    fields = FieldMarks(tuple(map(Field, names or ["value"])), cells if paths else (), many=True)
    extents = [range(node, page.tree.ends[node]) for node in records]
    return FoundRows(fields, blank.with_fields(fields).values(), extents)


def read_json_fields(examples: list[Selection], blank: Selection) -> Row:
    """Return the values that a JSON document has where some examples have their fields. Earlier examples go first."""
    row: Row = {}
    for example in examples:
        names = example.fields.names if example.fields else []
        # The one result of a look-up has another id in each document.
        has_choice = any(len(items) > 1 for items in _arrays_around_fields(example))
        match = JsonMatcher(example, "auto" if has_choice else "position").find(blank)
        values = match.selection.values()[0] if match.selection and match.status == "found" else {}
        row |= {name: row.get(name) or values.get(name) for name in names}
    return row


def _arrays_around_fields(example: Selection) -> list[list[int]]:
    index = example.page.derived(JsonIndex)
    paths = [index.places[node].path for node in example.marks.keep]
    return [index.items[path[:depth]] for path in paths for depth, step in enumerate(path) if isinstance(step, int)]


def _find_entries(page: Page, top: int) -> Records | None:
    tree = page.tree
    if not any(tree.holds(top, node) for node in tree.query("main > .entries")):
        return None
    records: Records = {}
    for entry in tree.query("main > .entries > .entry"):
        records[entry] = {(tree.elements[part].attr("class") or "",): part for part in tree.children(entry)}
    return records


def _find_items(page: Page, top: int, like: Page | None) -> Records | None:
    index = page.derived(JsonIndex)
    sizes = _measure_arrays(page, top)
    earlier_sizes = _measure_arrays(like, 0) if like else {}
    if not sizes:
        return None
    array = max(sizes, key=lambda path: (earlier_sizes.get(path, 0), sizes[path]))
    return {item: index.members_of(item) for item in index.items.get(array, ())}


def _measure_arrays(page: Page, top: int) -> dict[Path, int]:
    """Return the length of the text of each array whose items are inside a node, and that is in no other one's item."""
    index = page.derived(JsonIndex)
    tree = page.tree
    depth = len(index.places[top].path)
    sizes = {
        path: int(page.outline.characters[items].sum())
        for path, items in index.items.items()
        if top < items[0] and tree.holds(top, items[-1])
    }
    for node in range(top, tree.ends[top]):
        if index.is_empty_array(node):
            sizes[index.places[node].path] = 0
    return {path: size for path, size in sizes.items() if all(isinstance(step, str) for step in path[depth:])}
