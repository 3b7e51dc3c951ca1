"""The one cleaning pass, from a tree and its marks to text, Markdown and safe HTML."""

from turbohtml import Element, Text

from clipwell.content.cleaning import clean, with_media
from clipwell.content.markdown import to_markdown
from clipwell.content.plain_data import Link, images_in, links_in, table_rows
from clipwell.content.recipes import recipe_facts
from clipwell.content.sanitizer import safe_copy, to_html
from clipwell.content.text import to_text

__all__ = [
    "Element",
    "Link",
    "Text",
    "clean",
    "images_in",
    "links_in",
    "recipe_facts",
    "safe_copy",
    "table_rows",
    "to_html",
    "to_markdown",
    "to_text",
    "with_media",
]
