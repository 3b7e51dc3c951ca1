"""Files that are gzipped."""

import gzip
import io
import zlib

from clipwell.dom import MAX_BYTES
from clipwell.errors import InputError

GZIP_START = b"\x1f\x8b\x08"


def decompress(data: bytes) -> bytes:
    """Return the content of gzipped data, up to just past the limit for a page. Other data is returned as it is."""
    if not data.startswith(GZIP_START):
        return data
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("this gzip file is damaged or cut short") from None
