"""The attributes by which a page that was made from text, JSON, a feed or a PDF says what it stands for."""

from clipwell.dom.tree import Tree

FORMAT_ATTRIBUTE = "data-clipwell-format"
"""On the root: "text", "json", "feed" or "pdf"."""
KEY_ATTRIBUTE = "data-key"
"""On a value in a JSON object: its key as a JSON Pointer, such as "/price", or "/seller/name" in a table's cell."""
ITEM_ATTRIBUTE = "data-item"
"""On an item of a JSON array."""
TYPE_ATTRIBUTE = "data-json"
"""On a JSON value with no others in it: "number", "string" or "literal"."""

Keys = tuple[str, ...]


def source_format(tree: Tree) -> str | None:
    """Return the format that a page was made from, or None for a web page."""
    return tree.elements[0].attr(FORMAT_ATTRIBUTE)


def join_keys(keys: Keys) -> str:
    """Return the JSON Pointer for some nested keys."""
    return "".join("/" + key.replace("~", "~0").replace("/", "~1") for key in keys)


def split_keys(pointer: str) -> Keys:
    return tuple(key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:])
