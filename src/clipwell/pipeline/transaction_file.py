"""Reading the transactions to mine from a file or from standard input."""

import gzip
import io
import unicodedata
import zlib
from collections.abc import Callable

from clipwell.dom import decode
from clipwell.errors import InputError
from clipwell.mining.transactions import has_title, read_transactions, respellings
from clipwell.pipeline.sources import Source, read_bytes

# About 40 million items, which take a few GB as Python lists.
MAX_BYTES = 200_000_000
GZIP_SIGNATURE = b"\x1f\x8b"


def load_transactions(
    source: str, on_note: Callable[[str], None], *, skip_lines: int | None, match_case: bool
) -> list[list[str]]:
    """Return the items of each line. Unless `match_case` is set, each item gets its most common spelling."""
    transactions = read_transactions(_read_text(source).splitlines()[skip_lines:])
    if not transactions:
        raise InputError(f"{Source(source).label}: there are no transactions")
    if not match_case and (usual_spellings := respellings(transactions)):
        variant, usual = min(usual_spellings.items())
        on_note(f"Items such as {variant!r} and {usual!r} count as one. To keep them apart, use --match-case.")
        transactions = [[usual_spellings.get(item, item) for item in row] for row in transactions]
    if skip_lines is None and has_title(transactions):
        on_note(
            "The first line shares no item with the others. If it is a title or header, leave it out with --skip 1."
        )
    return transactions


def parse_items(line: str) -> set[str]:
    """Return the items of a line. The whole line counts as one too, since an item may have spaces in it."""
    items = {item for row in read_transactions([line]) for item in row}
    return items | {line.strip()}


def _read_text(source: str) -> str:
    name = Source(source).label
    data = read_bytes(source, MAX_BYTES + 1)
    if data.startswith(GZIP_SIGNATURE):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (gzip.BadGzipFile, zlib.error, EOFError):
            raise InputError(f"{name}: the gzip file is damaged") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{name}: it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = decode(data)
    if "\0" in text:
        raise InputError(f"{name}: this is not a text file; save a spreadsheet as CSV first")
    return unicodedata.normalize("NFKC", text)
