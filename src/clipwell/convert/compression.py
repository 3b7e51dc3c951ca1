"""Files that are gzipped."""

import zlib
from contextlib import suppress
from io import BytesIO

from clipwell.dom import MAX_BYTES
from clipwell.errors import InputError

GZIP_START = b"\x1f\x8b\x08"
WARC_START = b"WARC/1."
WARC_HEAD_BYTES = 4096


def decompress(data: bytes) -> bytes:
    """Return the content of gzipped data, up to just past the limit for a page. Other data is returned as it is."""
    if not data.startswith(GZIP_START):
        return data
    import gzip  # noqa: PLC0415 - few pages need it

    try:
        return gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("this gzip file is damaged or cut short") from None


def is_warc(head: bytes) -> bool:
    """Whether a WARC file or record, gzipped or not, starts with these bytes."""
    with suppress(zlib.error):
        start = zlib.decompressobj(31).decompress(head, len(WARC_START)) if head.startswith(GZIP_START) else head
        return start.startswith(WARC_START)
    return False
