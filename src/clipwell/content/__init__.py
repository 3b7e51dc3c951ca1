"""The one cleaning pass, from a tree and its marks to text, Markdown and safe HTML."""

from turbohtml import Element

from clipwell.content.cleaning import clean
from clipwell.content.markup import to_html, to_markdown
from clipwell.content.text import to_text

__all__ = ["Element", "clean", "to_html", "to_markdown", "to_text"]
