"""Markdown and safe HTML, from a clean element."""

import nh3
from turbohtml import Element, Markdown

# Blocks within a cell become text, since the alternative is to copy their markup unsanitized.
MARKDOWN = Markdown(tables=Markdown.Tables(cell_blocks="text"))

SANITIZER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"address", "section", "tfoot"},
    attributes=nh3.ALLOWED_ATTRIBUTES | {"*": {"dir", "lang", "title"}},
    url_schemes={"http", "https", "mailto", "tel", "ftp", "data"},
    attribute_filter=lambda _tag, name, value: None if name != "src" and value.lower().startswith("data:") else value,
)


def to_markdown(root: Element) -> str:
    return root.to_markdown(MARKDOWN)


def to_html(root: Element) -> str:
    return SANITIZER.clean(root.html)
