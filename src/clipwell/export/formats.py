"""The export formats, by name. The command line, the web app and the API all write their files through this table.

To add a format:

1. Write a function from chapters and `WriteOptions` to text or bytes, and give it a `Format` in `FORMATS`. The command
   line then offers it for `--format` and knows it by the suffix of `-o`, and the API and the web app accept its name.
   A chapter has the clip's `title`, `source` and `pages`. A writer that cannot write one raises an InputError.
2. Give it a button in `server/templates/parts/outputs.html`, which the web app and the extension share. If it
   `holds_several`, it can also have one in `server/templates/library.html`.
3. Describe it in `docs/exports.md`, and add it to the usage in `docs/command-line.md`.

A new option also needs a field in `WriteOptions`, and a value where that is built: `pipeline/output.py`,
`pipeline/writer.py` and `server/clips/downloads.py`. `cli/output.py` declares the command line's options, and the API's
are in `server/api/schemas.py`. A function for the library's users is listed in this package's `__init__.py`.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from clipwell import export
from clipwell.errors import NoBrowserError
from clipwell.export.chapters import Chapter
from clipwell.export.layout import Layout
from clipwell.export.selection_tables import columns_of, require_table
from clipwell.export.tables import TABLE_FORMATS, write_csv
from clipwell.export.workbook import write_workbook
from clipwell.page import Selection


class Needs(Enum):
    """What must be loaded into a selection's assets before it is written."""

    NOTHING = auto()
    PICTURES = auto()
    STYLES = auto()
    """Its pictures, and its page's stylesheets, fonts and backgrounds."""


@dataclass(frozen=True)
class WriteOptions:
    """All that a writer may ask for. Each takes what its format has a use for."""

    layout: Layout = field(default_factory=Layout)
    title: str | None = None
    """The title of a book."""
    front_matter: bool = False
    save_image: Callable[[str, bytes], str] | None = None
    """Stores a picture beside a Markdown file, and returns the path to link to."""
    earlier_clips: int = 0
    """How many clips come before these in the same file. It keeps their footnotes apart."""
    extra_fields: Mapping[str, object] = field(default_factory=dict)
    """Fields to add to each JSON object."""
    print_to_pdf: Callable[[str], bytes] | None = None
    """Prints an HTML document. It is handed in, since this package starts no browser."""


@dataclass(frozen=True)
class Format:
    """How one kind of file is written and offered."""

    suffix: str
    media_type: str
    write: Callable[[list[Chapter], WriteOptions], str | bytes]
    needs: Needs = Needs.NOTHING
    separator: str | None = None
    """What goes between clips that are written one by one. None if all must be written at once."""
    holds_several: bool = True
    """Whether one download may have several clips."""
    is_format_option: bool = True
    """Whether `--format` offers it. The others have a command-line option of their own."""
    check: Callable[[Chapter], None] | None = None
    """Raises an InputError for a chapter that cannot be written, so that a batch can go on without it."""


def _write_markdown(chapters: list[Chapter], options: WriteOptions) -> str:
    text = export.markdown(
        chapters,
        front_matter=options.front_matter,
        images=options.layout.images,
        save_image=options.save_image,
        start=options.earlier_clips,
    )
    return f"{text}\n"


def _write_text(chapters: list[Chapter], _options: WriteOptions) -> str:
    return "\n\n".join(selection.text() for chapter in chapters for selection in chapter.pages) + "\n"


def _write_json(chapters: list[Chapter], options: WriteOptions) -> str:
    """Write one object a line, for each page."""
    records = (_make_record(chapter, selection) for chapter in chapters for selection in chapter.pages)
    return "".join(json.dumps({**options.extra_fields, **record}, ensure_ascii=False) + "\n" for record in records)


def _make_record(chapter: Chapter, selection: Selection) -> dict[str, object]:
    record = export.record(selection, chapter.name)
    if chapter.rewrite_link:
        record["markdown"] = export.markdown(replace(chapter, pages=[selection]), front_matter=False)
    return record


def _write_html(chapters: list[Chapter], options: WriteOptions) -> str:
    return export.html(chapters, options.layout)


def _write_pdf(chapters: list[Chapter], options: WriteOptions) -> bytes:
    if options.print_to_pdf is None:
        raise NoBrowserError("a PDF needs a browser")
    return options.print_to_pdf(export.html(chapters, options.layout))


def _write_epub(chapters: list[Chapter], options: WriteOptions) -> bytes:
    return export.epub(chapters, title=options.title, images=options.layout.images, source=options.layout.source)


def _write_csv(chapters: list[Chapter], _options: WriteOptions) -> bytes:
    return write_csv(columns_of(chapters))


def _write_xlsx(chapters: list[Chapter], _options: WriteOptions) -> bytes:
    return write_workbook(columns_of(chapters))


def _write_original_look(chapters: list[Chapter], _options: WriteOptions) -> str:
    return export.original_look(chapters[0].pages[0])


def _write_clip_file(chapters: list[Chapter], _options: WriteOptions) -> bytes:
    return chapters[0].pages[0].to_bytes()


HTML_TYPE = "text/html; charset=utf-8"

FORMATS = {
    "md": Format(".md", "text/markdown; charset=utf-8", _write_markdown, separator="\n---\n\n"),
    "text": Format(".txt", "text/plain; charset=utf-8", _write_text, separator="\n\n"),
    "html": Format(".html", HTML_TYPE, _write_html, Needs.PICTURES),
    "json": Format(".json", "application/json", _write_json, separator="", holds_several=False),
    "pdf": Format(".pdf", "application/pdf", _write_pdf, Needs.PICTURES),
    "epub": Format(".epub", "application/epub+zip", _write_epub, Needs.PICTURES),
    "csv": Format(".csv", TABLE_FORMATS["csv"].media_type, _write_csv, check=require_table),
    "xlsx": Format(".xlsx", TABLE_FORMATS["xlsx"].media_type, _write_xlsx, check=require_table),
    "look": Format(".html", HTML_TYPE, _write_original_look, Needs.STYLES, holds_several=False, is_format_option=False),
    "clip": Format(
        ".clip", "application/octet-stream", _write_clip_file, Needs.STYLES, holds_several=False, is_format_option=False
    ),
}
