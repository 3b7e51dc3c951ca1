"""Reading the text of a PDF with pdfminer. This runs in a process of its own."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from statistics import median
from typing import Any, TypedDict

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTFigure, LTImage, LTItem, LTPage, LTTextLine
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfexceptions import PDFObjectNotFound
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream, resolve1
from pdfminer.utils import decode_text

from clipwell.convert.isolation import serve_parser
from clipwell.convert.pdf_layout import Block, Fragment, arrange_page
from clipwell.errors import InputError

MAX_PAGES = 300
UNKNOWN_CHARACTER = "\ufffd"
MAX_UNKNOWN_SHARE = 0.3
# A compressed stream with nothing in it is no longer than this.
MAX_EMPTY_STREAM_BYTES = 40
# Text that rises or falls by more than this share of its length is not on a line.
MAX_SLOPE = 0.1
LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


class Pdf(TypedDict):
    title: str
    language: str
    blocks: list[Block]


class _CharacterCollector(PDFPageAggregator):
    def handle_undefined_char(self, font: PDFFont, cid: int) -> str:
        return UNKNOWN_CHARACTER


def parse_pdf(data: bytes) -> Pdf:
    try:
        document = PDFDocument(PDFParser(io.BytesIO(data)))
    except PDFEncryptionError:
        raise InputError("is encrypted, and needs a password") from None
    pages = list(islice(PDFPage.create_pages(document), MAX_PAGES + 1))
    if len(pages) > MAX_PAGES:
        raise InputError(f"has more than the limit of {MAX_PAGES} pages")
    if not pages or any(map(_is_damaged, _find_streams(document))):
        raise InputError("is damaged")

    blocks = []
    characters = []
    for number, layout in enumerate(_draw_pages(pages), 1):
        items = list(_walk(layout))
        page_characters = [item for item in items if isinstance(item, LTChar)]
        characters += [each.get_text() for each in page_characters if each.get_text().strip()]
        page_blocks = _read_blocks(layout, page_characters)
        if not page_blocks and any(isinstance(item, LTImage) for item in items):
            page_blocks = [Block("paragraph", [f"[Page {number} is a picture, with no text.]"])]
        blocks += page_blocks
    if not characters:
        raise InputError("has no text; it may be a scan, and clipwell does not read text in pictures")
    if characters.count(UNKNOWN_CHARACTER) > MAX_UNKNOWN_SHARE * len(characters):
        raise InputError("has fonts that do not say which letters they draw, so its text cannot be read")
    title = _read_string(document.info[0].get("Title")) if document.info else ""
    return Pdf(title=title, language=_read_string(document.catalog.get("Lang")), blocks=blocks)


def _find_streams(document: PDFDocument) -> Iterator[PDFStream]:
    for number in {number for table in document.xrefs for number in table.get_objids()}:
        with suppress(PDFObjectNotFound):
            if isinstance(stream := document.getobj(number), PDFStream):
                yield stream


def _is_damaged(stream: PDFStream) -> bool:
    """Whether a stream that may bear on the text cannot be decompressed. pdfminer would pass over what it held."""
    filters = stream.get_filters()
    is_picture_or_font = "Width" in stream or "Length1" in stream
    if is_picture_or_font or not stream.rawdata or not filters or filters[0][0] not in LITERALS_FLATE_DECODE:
        return False
    data = stream.rawdata
    if stream.decipher:
        data = stream.decipher(stream.objid or 0, stream.genno or 0, data, stream.attrs)
    try:
        zlib.decompressobj().decompress(data)
    except zlib.error:
        return len(data) > MAX_EMPTY_STREAM_BYTES
    return False


def _draw_pages(pages: list[PDFPage]) -> Iterator[LTPage]:
    resources = PDFResourceManager()
    collector = _CharacterCollector(resources)
    interpreter = PDFPageInterpreter(resources, collector)
    for page in pages:
        interpreter.process_page(page)
        yield collector.get_result()


def _walk(container: Iterable[LTItem]) -> Iterator[LTItem]:
    for item in container:
        if isinstance(item, LTFigure):
            yield from _walk(item)
        else:
            yield item


def _read_blocks(layout: LTPage, characters: list[LTChar]) -> list[Block]:
    """Return a page's text in reading order. Turned text, such as a watermark, comes last, so as to split no line."""
    level = [each for each in characters if _is_level(each)]
    lines = layout.group_objects(LAParams(), level) if level else ()
    blocks = arrange_page([_as_fragment(line) for line in lines if line.get_text().strip()], layout.width)
    if turned_text := _tidy("".join(each.get_text() for each in characters if not _is_level(each))):
        blocks.append(Block("paragraph", [turned_text]))
    return blocks


def _is_level(character: LTChar) -> bool:
    run, rise, *_ = character.matrix
    return abs(rise) <= MAX_SLOPE * abs(run)


def _as_fragment(line: LTTextLine) -> Fragment:
    characters = [each for each in line if isinstance(each, LTChar) and each.get_text().strip()]
    return Fragment(
        text=_tidy(line.get_text()),
        left=min(each.x0 for each in characters),
        right=max(each.x1 for each in characters),
        bottom=median(each.y0 for each in characters),
        size=median(each.size for each in characters),
        is_bold=all("bold" in str(each.fontname).lower() for each in characters),
    )


def _tidy(text: str) -> str:
    return " ".join(text.translate(LIGATURES).split())


def _read_string(value: Any) -> str:
    string = resolve1(value)
    return _tidy(decode_text(string)) if isinstance(string, bytes) else ""


if __name__ == "__main__":
    serve_parser(parse_pdf)
