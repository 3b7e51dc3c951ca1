"""From the bytes of an answer or a file to a page, whatever their format."""

from pathlib import PurePosixPath
from urllib.parse import unquote

from clipwell.convert.compression import decompress
from clipwell.convert.sniffing import detect_format, may_be_json
from clipwell.dom import MAX_BYTES
from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.page import Page


def read_page(data: bytes, url: str | None = None, *, name: str = "", media_type: str = "") -> Page:
    """Return the page for a file of HTML, text, JSON, RSS, Atom or PDF. Any other kind raises an `InputError`.

    `name` is the file's name, and `url` where it came from.

    >>> read_page(b'{"price": 1.299}').select("text=1.299").number()
    1.299
    """
    return Page(to_markup(data, url, name=name, media_type=media_type), url)


def to_markup(
    data: bytes, url: str | None = None, *, name: str = "", media_type: str = "", encoding: str | None = None
) -> str | bytes:
    """Return the HTML that shows some data, or the data itself if that is HTML already.

    The format is told from the content, the media type, and the suffix of `name` or else of the URL.
    """
    data = decompress(data)
    if len(data) > MAX_BYTES:
        raise InputError(f"the page is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    path = PurePosixPath((name or unquote(split_url(url or "").path)).removesuffix(".gz"))
    if media_type.endswith("gzip"):
        media_type = ""
    source_format = detect_format(data, media_type, path.suffix.lower())
    if source_format == "html" and not may_be_json(data):
        return data
    from clipwell.convert.conversion import convert  # noqa: PLC0415 - most pages are HTML, which needs none of it

    return convert(data, source_format, path.name, url, encoding)
