"""From bytes or text to the document that a browser would build, within limits."""

import codecs
from contextlib import suppress

import turbohtml
import turbohtml.detect  # registers the whatwg-* codecs, which decode exactly as the parser does

from clipwell.errors import InputError

# Both are two and a half times the largest pages that we promise to handle.
MAX_BYTES = 50_000_000
MAX_ELEMENTS = 500_000
TOO_MANY_ELEMENTS = f"the page has more than the limit of {MAX_ELEMENTS:,} elements"

# Browsers look this far for signs that a response is not text. Every common binary format but PDF has a NUL by then.
SNIFF_LENGTH = 1445
BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def parse(markup: str | bytes, encoding: str | None = None) -> tuple[turbohtml.Document, str]:
    """Return the document and its source as text. `encoding` is a label from outside, such as an HTTP header's."""
    if not isinstance(markup, str | bytes):
        raise TypeError(f"a page is made from str or bytes, not {type(markup).__name__}")
    _check_size(markup)
    if isinstance(markup, str):
        source = markup.lstrip("\ufeff")
        document = turbohtml.parse(source, scripting=True)
    else:
        try:
            document = turbohtml.parse(markup, scripting=True, encoding=encoding, detect_encoding=True)
        except LookupError:  # browsers pass over a label that they do not know
            return parse(markup)
        source = markup.decode(f"whatwg-{document.encoding}").removeprefix("\ufeff")
    _check_is_html(source)
    for template in document.select("template"):
        template.clear()  # inert, and out of reach of a browser's paths
    # A short source is spared the count.
    if len(source) > MAX_ELEMENTS and document.xpath(f"count(//*) > {MAX_ELEMENTS}"):
        raise InputError(TOO_MANY_ELEMENTS)
    return document, source


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text of a file in any common encoding. A byte order mark outranks `encoding`, as in a browser."""
    if encoding and not data.startswith(BYTE_ORDER_MARKS):
        with suppress(LookupError, ValueError):
            return data.decode(f"whatwg-{encoding}")
    codec = turbohtml.detect.detect(data).codec or "utf-8"
    return data.decode(codec).removeprefix("\ufeff")


def _check_size(markup: str | bytes) -> None:
    if len(markup) > MAX_BYTES:
        raise InputError(f"the page is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    # A rough count spares building a huge tree only to refuse it. An element has two tags, and scripts quote some more.
    max_tags = 3 * MAX_ELEMENTS
    if len(markup) <= max_tags:
        return
    tag_count = markup.count("<") if isinstance(markup, str) else markup.count(b"<")
    if tag_count > max_tags:
        raise InputError(TOO_MANY_ELEMENTS)


def _check_is_html(source: str) -> None:
    if not source or source.isspace():
        raise InputError("the page is empty")
    start = source[:SNIFF_LENGTH].lstrip()
    if start.startswith("%PDF-"):
        raise InputError("this is a PDF, not an HTML page")
    if "\0" in start and not start.startswith("<"):
        raise InputError("this is an image or another binary file, not an HTML page")
