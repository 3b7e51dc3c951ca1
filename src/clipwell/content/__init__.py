"""The one cleaning pass, from a tree and its marks to text, Markdown and safe HTML."""

from typing import TYPE_CHECKING

from turbohtml import Element, Text

from clipwell.lazy import exports

__all__ = [
    "AnnotatedCopy",
    "Element",
    "Link",
    "Text",
    "annotate",
    "clean",
    "current_amount",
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

if TYPE_CHECKING:
    from clipwell.content.amounts import current_amount
    from clipwell.content.cleaning import clean, with_media
    from clipwell.content.markdown import to_markdown
    from clipwell.content.plain_data import Link, images_in, links_in, table_rows
    from clipwell.content.recipes import recipe_facts
    from clipwell.content.sanitizer import safe_copy, to_html
    from clipwell.content.states import AnnotatedCopy, annotate
    from clipwell.content.text import to_text
else:
    __getattr__, __dir__ = exports(
        globals(),
        amounts="current_amount",
        cleaning="clean with_media",
        markdown="to_markdown",
        plain_data="Link images_in links_in table_rows",
        recipes="recipe_facts",
        sanitizer="safe_copy to_html",
        states="AnnotatedCopy annotate",
        text="to_text",
    )
