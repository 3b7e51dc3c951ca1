"""Telling the format of some data. The content outranks the media type, which servers often get wrong."""

import json
from typing import Literal

from clipwell.convert.unreadable import name_binary, name_unreadable_type
from clipwell.dom.parsing import SNIFF_LENGTH
from clipwell.errors import InputError
from clipwell.lazy import regex

Format = Literal["html", "text", "json", "feed", "pdf"]

# A feed may open with a long comment, such as its licence.
HEAD_BYTES = 8192
# Text may have this share of NULs and of bytes that are not UTF-8, as a log has after a crash.
MAX_STRAY_SHARE = 0.05
HTML_SUFFIXES = frozenset(".htm .html .shtml .xhtml".split())
TEXT_SUFFIXES = frozenset(
    """.c .cfg .conf .cpp .css .csv .diff .go .h .ini .java .js .jsonl .jsx .log .markdown .md .ndjson .patch .py .rb .rs
    .rst .sh .sql .text .toml .ts .tsv .tsx .txt .yaml .yml""".split()
)
VAGUE_TYPES = frozenset({"", "text/plain", "application/octet-stream", "binary/octet-stream"})
JSON_TYPE = regex(r"[/+](?:x-)?json$")
# White space, a declaration, a comment or a doctype, which may all come before the root element.
PROLOG = r"(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+"
FEED_START = regex(rf"(?s){PROLOG}<(?:(?:\w+:)?(?:rss|feed)[\s>]|(?:\w+:)?RDF\s[^>]*(?:purl\.org/rss|netscape\.com))")
DOCUMENT_START = regex(r"(?i)\s*<(?:!doctype\s+html|html[\s>])")
# What text does not have, unless it is about HTML: an end tag, a comment, or one of the most common start tags.
MARKUP = regex(
    r"""(?ix) </[a-z][\w:-]*> | <!-- | <!doctype\s | <\?xml\s | <[a-z][\w:-]*\s+[\w:-]+=
    | <(?:html|head|title|body|script|style|main|article|div|span|h[1-6]|p|br|hr|[ou]l|li|table|pre)[\s/>]"""
)
JSON_START = regex(r"\s*[\[{]")


def detect_format(data: bytes, media_type: str, suffix: str) -> Format:
    """Return the format of some data, or raise an `InputError` that names what it is. XML counts as HTML."""
    head = decode_head(data)
    if not head.strip():
        return "html"  # the parser says that it is empty
    if head.lstrip().startswith("%PDF-"):
        return "pdf"
    starts_with_tag = head.lstrip().startswith("<")
    if "\0" in head and not starts_with_tag:
        if kind := name_binary(data):
            raise _refusal(kind)
        if head.count("\0") + head.count("\ufffd") > MAX_STRAY_SHARE * len(head):
            raise _refusal(name_unreadable_type(media_type, suffix) or "a binary file")
    if FEED_START.match(head):
        return "feed"
    if DOCUMENT_START.match(head) or media_type == "text/html":
        return "html"
    if kind := name_unreadable_type(media_type, suffix):
        raise _refusal(kind)

    is_type_vague = media_type in VAGUE_TYPES
    if media_type.endswith(("/xml", "+xml")) or (not media_type and suffix in HTML_SUFFIXES):
        return "html"
    if media_type == "application/pdf" or (is_type_vague and suffix == ".pdf"):
        return "html" if starts_with_tag else "pdf"
    if JSON_TYPE.search(media_type) or (is_type_vague and suffix == ".json"):
        return "html" if starts_with_tag else "json"
    if not is_type_vague:
        return "html" if starts_with_tag and not media_type.startswith("text/") else "text"
    return "html" if suffix not in TEXT_SUFFIXES and MARKUP.search(head, 0, SNIFF_LENGTH) else "text"


def may_be_json(data: bytes) -> bool:
    """Whether some data starts as a JSON object or array does."""
    return JSON_START.match(decode_head(data)) is not None


def decode_head(data: bytes) -> str:
    """Return the start of some data as text, well enough to read its ASCII. `json` knows the byte order marks."""
    return data[:HEAD_BYTES].decode(json.detect_encoding(data), "replace")


def _refusal(kind: str) -> InputError:
    return InputError(f"this is {kind}; clipwell reads HTML, plain text, JSON, RSS, Atom and PDF")
