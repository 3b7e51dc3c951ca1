"""Reading the pages of a WARC file, one at a time. A damaged record is reported, and reading goes on behind it."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import redirect_stderr, suppress
from datetime import UTC, datetime
from email.message import Message
from typing import IO, Any, NamedTuple

from clipwell.convert.compression import GZIP_START, WARC_HEAD_BYTES, WARC_START, is_warc
from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import absolute
from clipwell.errors import InputError
from clipwell.pipeline.sources import UnparsedPage, is_url

SCAN_BYTES = 1 << 20
PAGE_TYPES = ("text/html", "application/xhtml+xml")
DAMAGE_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile)


class DamagedRecordError(InputError):
    pass


class Redirect(NamedTuple):
    url: str
    target: str


def read_warc(file: IO[bytes]) -> Iterator[UnparsedPage | Redirect | DamagedRecordError | None]:
    """Yield each page and redirect, an error for each damaged record, and None for each other answer, such as a picture."""
    if _is_compressed_as_a_whole(file):
        try:
            yield from _read_records(gzip.GzipFile(fileobj=file))  # type: ignore[arg-type]
        except DAMAGE_ERRORS:
            yield DamagedRecordError("the rest of it is damaged or missing")
    else:
        yield from _read_records(file)


def _is_compressed_as_a_whole(file: IO[bytes]) -> bool:
    """Whether its first gzip member has more than one record, as after `gzip pages.warc`."""
    start = b""
    with suppress(zlib.error):
        start = zlib.decompressobj(31).decompress(file.read(SCAN_BYTES), MAX_BYTES // 10)
    file.seek(0)
    return b"\r\n\r\n" + WARC_START in start


def _read_records(file: IO[bytes]) -> Iterator[UnparsedPage | Redirect | DamagedRecordError | None]:
    from warcio.archiveiterator import ArchiveIterator  # type: ignore[import-untyped]  # noqa: PLC0415

    offset: int | None = 0
    while offset is not None:
        file.seek(offset)
        records = ArchiveIterator(file)
        while True:
            offset = records.offset
            try:
                with redirect_stderr(io.StringIO()):  # warcio prints its complaints
                    record = next(records, None)
                    page = record and _read_record(records, record)
            except Exception:  # warcio raises every kind for damage
                break
            if record is None:
                # It takes a last record that is cut short, or cannot be decompressed, for the end.
                file.seek(offset)
                if not file.read(WARC_HEAD_BYTES).strip():
                    return
                break
            if record.rec_type in ("response", "resource", "revisit"):
                yield page
        yield DamagedRecordError(f"the record at byte {offset:,} is damaged")
        offset = _find_next_record(file, offset + 1)


def _read_record(records: Any, record: Any) -> UnparsedPage | Redirect | None:
    """Return a record's page, if it is one. Raise an error unless the record is just as long as it says."""
    url = (record.rec_headers.get_header("WARC-Target-URI") or "").strip("<>")
    http = record.http_headers
    content_type = Message()
    content_type["Content-Type"] = (http.get_header("Content-Type") if http else record.content_type) or "text/html"
    is_success = http.get_statuscode() == "200" if http else record.rec_type == "resource"
    is_page = (
        record.rec_type != "revisit" and is_success and is_url(url) and content_type.get_content_type() in PAGE_TYPES
    )
    data = record.content_stream().read(MAX_BYTES + 1) if is_page else b""
    complaints = records.err_count
    records.read_to_end()
    is_truncated = is_page and record.rec_headers.get_header("WARC-Truncated")
    if record.rec_type is None or record.raw_stream.limit or records.err_count > complaints or is_truncated:
        raise DamagedRecordError
    if not is_page:
        location = http and http.get_statuscode().startswith("3") and http.get_header("Location")
        return Redirect(url, absolute(url, location)) if location else None
    time = _read_time(record.rec_headers.get_header("WARC-Date") or "")
    return UnparsedPage(data, url, media_type="text/html", encoding=content_type.get_content_charset(), time=time)


def _read_time(text: str) -> datetime | None:
    with suppress(ValueError):
        time = datetime.fromisoformat(text)
        return time if time.tzinfo else time.replace(tzinfo=UTC)
    return None


def _find_next_record(file: IO[bytes], offset: int) -> int | None:
    """Return where the first record at or after an offset starts."""
    while True:
        file.seek(offset)
        block = file.read(SCAN_BYTES + WARC_HEAD_BYTES)
        starts = sorted(
            index for mark in (GZIP_START, WARC_START) for index in _find_all(block[: SCAN_BYTES + len(mark) - 1], mark)
        )
        for index in starts:
            if is_warc(block[index : index + WARC_HEAD_BYTES]):
                return offset + index
        if len(block) <= SCAN_BYTES:
            return None
        offset += SCAN_BYTES


def _find_all(data: bytes, mark: bytes) -> Iterator[int]:
    index = data.find(mark)
    while index >= 0:
        yield index
        index = data.find(mark, index + 1)
