"""Choosing the converter for a format."""

from contextlib import suppress

from clipwell.convert.feed import feed_to_html
from clipwell.convert.json_data import BrokenJsonError, json_to_html
from clipwell.convert.pdf import pdf_to_html
from clipwell.convert.plain_text import text_to_html
from clipwell.convert.sniffing import Format, may_be_json
from clipwell.dom import decode


def convert(data: bytes, source_format: Format, name: str, url: str | None, encoding: str | None) -> str | bytes:
    """Return the HTML that shows some data, or the data itself if that is HTML already."""
    if source_format == "json":
        return json_to_html(decode(data, encoding), name)
    if source_format == "feed":
        return feed_to_html(data, name, url, encoding)
    if source_format == "pdf":
        return pdf_to_html(data, name)
    # Servers send JSON under any type. But a log's "[10:30] started" only begins as JSON does.
    if may_be_json(data):
        with suppress(BrokenJsonError):
            return json_to_html(decode(data, encoding), name)
    return text_to_html(decode(data, encoding), name) if source_format == "text" else data
