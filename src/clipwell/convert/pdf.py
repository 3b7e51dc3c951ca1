"""The text of a PDF as a page: its headings, paragraphs and tables."""

from importlib.util import find_spec
from itertools import groupby
from typing import TYPE_CHECKING

from clipwell.convert.document import escape, write_document
from clipwell.convert.isolation import run_parser
from clipwell.errors import InputError

if TYPE_CHECKING:
    from clipwell.convert.pdf_parser import Pdf

TEXT_TAGS = {"heading": "h2", "paragraph": "p"}
CELL_TAGS = {"header": "th", "row": "td"}
END_MARKER = b"%%EOF"
# Some programs write a little more after the marker.
MAX_TRAILING_BYTES = 4096


def pdf_to_html(data: bytes, name: str) -> str:
    if not find_spec("pdfminer"):
        raise InputError("this is a PDF; to read those, install pdfminer.six: pip install 'clipwell[pdf]'")
    # pdfminer reads what there is of such a file, whose other pages would then seem to be removed.
    if END_MARKER not in data.rstrip(b"\0")[-MAX_TRAILING_BYTES:]:
        raise InputError("this PDF is damaged: it stops before its end")
    pdf: Pdf = run_parser("clipwell.convert.pdf_parser", data, "PDF")

    parts = []
    for is_table, blocks in groupby(pdf["blocks"], key=lambda block: block[0] in CELL_TAGS):
        if is_table:
            rows = "".join(f"<tr>{_write_each(CELL_TAGS[kind], texts)}</tr>\n" for kind, texts in blocks)
            parts.append(f"<table>{rows}</table>")
        else:
            parts += [_write_each(TEXT_TAGS[kind], texts) for kind, texts in blocks]
    return write_document("pdf", pdf["title"] or name, "\n".join(parts), pdf["language"])


def _write_each(tag: str, texts: list[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
