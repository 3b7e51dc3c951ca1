"""The HTML document around what a converter has written."""

import html
from importlib.resources import files

from clipwell.dom.converted import FORMAT_ATTRIBUTE
from clipwell.lazy import regex

# A parser drops NUL, and half a surrogate pair cannot be stored.
UNSTORABLE = regex(r"[\0\ud800-\udfff]")
WEB_URL = regex(r"(?i)https?://[^\s/]\S*")


def write_document(source_format: str, title: str, content: str, language: str = "") -> str:
    """Return a whole document. `content` is HTML, and the title and the language are text."""
    css = files(__package__).joinpath("document.css").read_text(encoding="utf-8")
    language_attribute = f' lang="{escape(language)}"' if language else ""
    return (
        f'<!doctype html>\n<html {FORMAT_ATTRIBUTE}="{source_format}"{language_attribute}>'
        f'<head><meta charset="utf-8"><title>{escape(title)}</title><style>\n{css}</style></head>\n'
        f'<body><main class="{source_format}">{content}</main></body></html>\n'
    )


def escape(text: str) -> str:
    """Return HTML that shows a text, in an element or in an attribute."""
    return html.escape(UNSTORABLE.sub("\ufffd", text))


def write_link(text: str, url: str) -> str:
    """Return a text as a link, or by itself if the URL is no web address."""
    return f'<a href="{escape(url)}">{escape(text)}</a>' if WEB_URL.fullmatch(url) else escape(text)
