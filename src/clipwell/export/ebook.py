"""EPUB 3."""

import hashlib
import io
import uuid
import zipfile
from contextlib import suppress
from datetime import UTC
from html import escape
from importlib.resources import files

from clipwell.content import Element
from clipwell.content.xhtml import to_xhtml
from clipwell.errors import InputError
from clipwell.export.chapters import UNPRINTABLE, Chapter, Clips, chapters_of, title_of
from clipwell.export.pictures import file_name, for_readers, picture_of
from clipwell.page import Asset, Selection

XHTML = "application/xhtml+xml"
DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
CONTAINER = """<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"""


def epub(clips: Clips, *, title: str | None = None, images: bool = True, source: bool = True) -> bytes:
    """A chapter for each clip. An image that is not among the assets becomes a link."""
    chapters = chapters_of(clips)
    title = UNPRINTABLE.sub("", title or "").strip() or title_of(chapters)
    items = {"style.css": Asset("text/css", files(__package__).joinpath("ebook.css").read_bytes())}

    def place(selection: Selection, address: str) -> str | None:
        with suppress(InputError):
            if picture := picture_of(selection, address):
                fitted = for_readers(picture)
                items[name := f"images/{file_name(fitted)}"] = fitted
                return name
        return None

    entries, languages = [], []
    for number, chapter in enumerate(chapters, 1):
        name, bodies = f"clip-{number}.xhtml", chapter.bodies(place if images else None)
        languages += [each.attr("lang") for each in bodies[0].select(":scope > [lang]")]
        entries.append(_entry(name, chapter.title, _sections(name, bodies)))
        content = chapter.heading(bodies) + "".join(map(to_xhtml, bodies)) + chapter.credit() * source
        items[name] = _document(chapter.title, content)
    contents = f'<nav epub:type="toc"><h1 dir="auto">{escape(title)}</h1><ol>{"".join(entries)}</ol></nav>'
    items["contents.xhtml"] = _document(title, contents)
    return _zipped(items, _package(title, next(filter(None, languages), "und"), chapters, items))


def _sections(name: str, bodies: list[Element]) -> str:
    """The entries for a chapter's main headings, which are given ids."""
    headings = [each for body in bodies for each in body.select("h2") if each.text.strip()]
    for number, heading in enumerate(headings):
        heading.attrs["id"] = f"section-{number + 1}"
    entries = "".join(_entry(f"{name}#{each.attr('id')}", each.text) for each in headings)
    return f"<ol>{entries}</ol>" if entries else ""


def _entry(address: str, text: str, inner: str = "") -> str:
    return f'<li><a href="{address}">{escape(" ".join(text.split())[:200])}</a>{inner}</li>'


def _document(title: str, body: str) -> Asset:
    text = f"""{DECLARATION}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<head><title>{escape(title)}</title><link rel="stylesheet" href="style.css"/></head>
<body>{body}</body></html>"""
    return Asset(XHTML, UNPRINTABLE.sub("", text).encode())


def _package(title: str, language: str, chapters: list[Chapter], items: dict[str, Asset]) -> str:
    # The same clips give the same book, so that a reader's library does not list it twice.
    digest = hashlib.sha256(b"".join(item.data for item in items.values())).digest()
    modified = max(chapter.pages[0].page.time.astimezone(UTC) for chapter in chapters)
    authors = list(dict.fromkeys(chapter.author for chapter in chapters if chapter.author))[:5]
    manifest, spine = [], ['<itemref idref="contents.xhtml"/>'] * (len(chapters) > 1)
    for name, item in items.items():
        key = name.replace("/", "-")
        properties = (
            "nav" if name == "contents.xhtml" else "mathml" * (item.media_type == XHTML and b"<math" in item.data)
        )
        extra = f' properties="{properties}"' if properties else ""
        manifest.append(f'<item id="{key}" href="{name}" media-type="{item.media_type}"{extra}/>')
        spine += [f'<itemref idref="{key}"/>'] * name.startswith("clip-")
    return f"""{DECLARATION}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{uuid.UUID(bytes=digest[:16], version=4).urn}</dc:identifier>
<dc:title>{escape(title)}</dc:title><dc:language>{language}</dc:language>
{"".join(f"<dc:creator>{escape(author)}</dc:creator>" for author in authors)}
<meta property="dcterms:modified">{modified:%Y-%m-%dT%H:%M:%SZ}</meta>
</metadata>
<manifest>{"".join(manifest)}</manifest>
<spine>{"".join(spine)}</spine>
</package>"""


def _zipped(items: dict[str, Asset], package: str) -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", DECLARATION + CONTAINER)
        archive.writestr("book/package.opf", package)
        for name, item in items.items():
            archive.writestr(f"book/{name}", item.data)
    return output.getvalue()
