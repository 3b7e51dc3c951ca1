"""Writing an EPUB 3 book: a zip archive with an XHTML file for each chapter, its images, and a package document."""

import hashlib
import io
import uuid
import zipfile
from dataclasses import replace
from datetime import UTC
from functools import cache, partial
from html import escape
from importlib.resources import files
from urllib.parse import quote

from clipwell.content import Element
from clipwell.content.languages import guess_language, language_tag
from clipwell.content.xhtml import to_xhtml
from clipwell.dom.page_keys import page_key
from clipwell.errors import InputError
from clipwell.export.chapters import UNPRINTABLE, Chapter, Clips, chapters_of, title_of
from clipwell.export.linking import LinkTarget, find_anchors
from clipwell.export.pictures import file_name, find_picture, fit_to_ereader
from clipwell.page import Asset, Selection

XHTML = "application/xhtml+xml"
DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
CONTAINER = """<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"""


CONTENTS_FILE = "contents.xhtml"
CHAPTER_FILE_PREFIX = "clip-"
MAX_AUTHORS = 5
MAX_ENTRY_LENGTH = 200
# Some readers refuse a book whose language is "undetermined".
DEFAULT_LANGUAGE = "en"


def epub(clips: Clips, *, title: str | None = None, images: bool = True, source: bool = True) -> bytes:
    """Return a book with a chapter for each clip. An image that is not among the assets becomes a link."""
    chapters = chapters_of(clips)
    title = UNPRINTABLE.sub("", title or "").strip() or title_of(chapters)
    book_files = {"style.css": Asset("text/css", files(__package__).joinpath("ebook.css").read_bytes())}

    def add_image(selection: Selection, url: str) -> str | None:
        picture = find_picture(selection, url)
        if not picture:
            return None
        try:
            picture = fit_to_ereader(picture)
        except InputError:
            return None
        path = f"images/{file_name(picture)}"
        book_files[path] = picture
        return path

    chapter_paths = {_chapter_path(number) for number in range(1, len(chapters) + 1)}
    toc_entries = []
    for number, chapter in enumerate(_link_chapters(chapters), 1):
        path = _chapter_path(number)
        bodies = chapter.bodies(add_image if images else None)
        heading = chapter.heading(bodies)
        toc_entries.append(_write_toc_entry(path, chapter.title, _write_section_list(path, bodies)))
        content = heading + "".join(to_xhtml(body, chapter_paths) for body in bodies)
        if source:
            content += chapter.source_line()
        book_files[path] = _make_xhtml_file(chapter.title, content)

    contents = f'<nav epub:type="toc"><h1 dir="auto">{escape(title)}</h1><ol>{"".join(toc_entries)}</ol></nav>'
    book_files[CONTENTS_FILE] = _make_xhtml_file(title, contents)
    language = _find_language([chapter.pages[0] for chapter in chapters])
    return _write_archive(book_files, _write_package(title, language, chapters, book_files))


def _chapter_path(number: int) -> str:
    return f"{CHAPTER_FILE_PREFIX}{number}.xhtml"


def _link_chapters(chapters: list[Chapter]) -> list[Chapter]:
    """Return the chapters, with each link to a page that is in the book leading to its chapter."""
    number_by_key: dict[str, int] = {}
    for number, chapter in enumerate(chapters, 1):
        addresses = (url for each in chapter.pages for url in (each.page.address, each.page.requested_url) if url)
        for url in chapter.locations or addresses:
            number_by_key.setdefault(page_key(url), number)
    anchors_of = cache(lambda number: find_anchors(chapters[number - 1].pages))

    def rewrite(chapter: Chapter, href: str) -> str:
        target = LinkTarget.of(href, chapter.locations[0] if chapter.locations else "")
        number = number_by_key.get(target.key)
        if number is None:
            return href
        anchor = anchors_of(number).get(target.fragment)
        return f"{_chapter_path(number)}#{anchor}" if anchor else _chapter_path(number)

    return [each if each.rewrite_link else replace(each, rewrite_link=partial(rewrite, each)) for each in chapters]


def _find_language(selections: list[Selection]) -> str:
    """Return the first language that a clip or its page names, or else the one that the first clip is written in."""
    for selection in selections:
        for declared in (selection.cleaned.attr("lang"), selection.page.language):
            if tag := language_tag(declared or ""):
                return tag
    return guess_language(selections[0].text()) or DEFAULT_LANGUAGE


def _write_section_list(path: str, bodies: list[Element]) -> str:
    """Give a chapter's main headings ids, and return the list of them for the table of contents."""
    headings = [heading for body in bodies for heading in body.select("h2") if heading.text.strip()]
    entries = []
    for number, heading in enumerate(headings, 1):
        anchor = heading.attrs["id"] = heading.attr("id") or f"_section-{number}"
        entries.append(_write_toc_entry(f"{path}#{quote(anchor)}", heading.text))
    return f"<ol>{''.join(entries)}</ol>" if entries else ""


def _write_toc_entry(href: str, text: str, sublist: str = "") -> str:
    label = " ".join(text.split())[:MAX_ENTRY_LENGTH]
    return f'<li><a href="{href}">{escape(label)}</a>{sublist}</li>'


def _make_xhtml_file(title: str, body: str) -> Asset:
    text = f"""{DECLARATION}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<head><title>{escape(title)}</title><link rel="stylesheet" href="style.css"/></head>
<body>{body}</body></html>"""
    return Asset(XHTML, UNPRINTABLE.sub("", text).encode())


def _write_package(title: str, language: str, chapters: list[Chapter], book_files: dict[str, Asset]) -> str:
    """Return the package document: the book's metadata, its files (the manifest) and their reading order (the spine)."""
    # The same clips give the same book, so that a reader's library does not list it twice.
    digest = hashlib.sha256(b"".join(file.data for file in book_files.values())).digest()
    modified = max(chapter.pages[0].page.time.astimezone(UTC) for chapter in chapters)
    authors = list(dict.fromkeys(chapter.author for chapter in chapters if chapter.author))[:MAX_AUTHORS]
    reading_order = [path for path in book_files if path.startswith(CHAPTER_FILE_PREFIX)]
    if len(chapters) > 1:
        reading_order.insert(0, CONTENTS_FILE)
    manifest = "".join(_write_manifest_item(path, file) for path, file in book_files.items())
    spine = "".join(f'<itemref idref="{_item_id(path)}"/>' for path in reading_order)
    return f"""{DECLARATION}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{uuid.UUID(bytes=digest[:16], version=4).urn}</dc:identifier>
<dc:title>{escape(title)}</dc:title><dc:language>{language}</dc:language>
{"".join(f"<dc:creator>{escape(author)}</dc:creator>" for author in authors)}
<meta property="dcterms:modified">{modified:%Y-%m-%dT%H:%M:%SZ}</meta>
</metadata>
<manifest>{manifest}</manifest>
<spine>{spine}</spine>
</package>"""


def _write_manifest_item(path: str, file: Asset) -> str:
    attributes = f'id="{_item_id(path)}" href="{path}" media-type="{file.media_type}"'
    if path == CONTENTS_FILE:
        attributes += ' properties="nav"'
    elif file.media_type == XHTML and b"<math" in file.data:
        attributes += ' properties="mathml"'
    return f"<item {attributes}/>"


def _item_id(path: str) -> str:
    return path.replace("/", "-")


def _write_archive(book_files: dict[str, Asset], package: str) -> bytes:
    output = io.BytesIO()
    members = {"META-INF/container.xml": (DECLARATION + CONTAINER).encode(), "book/package.opf": package.encode()}
    members |= {f"book/{path}": file.data for path, file in book_files.items()}
    # A `ZipInfo` has no time of its own, so the same book gives the same bytes.
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr(zipfile.ZipInfo("mimetype"), "application/epub+zip")  # it must be first, and uncompressed
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return output.getvalue()
