"""Selections as files."""

import json
from collections.abc import Sequence
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from clipwell import export
from clipwell.errors import InputError
from clipwell.export.chapters import Chapter, title_of
from clipwell.export.names import SUFFIXES, safe_name
from clipwell.page import Selection
from clipwell.server import outside, policies
from clipwell.server.clips import keeping, learning, pages
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.database import let_go

Format = Literal["md", "text", "html", "json", "pdf", "epub", "look", "clip"]
TYPES = {
    "md": "text/markdown; charset=utf-8",
    "text": "text/plain; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "look": "text/html; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "epub": "application/epub+zip",
    "clip": "application/octet-stream",
}
MAX_CLIPS = 500
WITH_PICTURES = {"html", "pdf", "epub", "look", "clip"}
MISSING_PICTURES = "Clipwell-Missing-Pictures"


def chapter_of(clip: Clip, *, original: bool = False) -> Chapter:
    return Chapter([pages.selection_of(clip) if original else pages.latest(clip)[1]], clip.title)


def chapters_of(clips: QuerySet[Clip], ids: Sequence[int]) -> list[Chapter]:
    if not 0 < len(ids) <= MAX_CLIPS:
        raise InputError(f"choose from 1 to {MAX_CLIPS} clips")
    found = clips.select_related("page").in_bulk(ids)
    if found.keys() != set(ids):
        raise InputError("some of those clips are no longer there")
    return [chapter_of(found[key]) for key in ids]


def download_clip(clip: Clip, format_name: str, layout: export.Layout, *, original: bool) -> HttpResponse:
    """Export one clip, after another try at the pictures that have failed for the moment."""
    if layout.images and format_name in WITH_PICTURES and clip.retry_due:
        keeping.retry_soon(clip)
    return download([chapter_of(clip, original=original)], format_name, layout)


def download(chapters: list[Chapter], format_name: str, layout: export.Layout, title: str = "") -> HttpResponse:
    if format_name not in TYPES or (len(chapters) > 1 and format_name in ("look", "clip", "json")):
        raise InputError("several clips can be one md, text, html, pdf or epub file")
    response = policies.foreign(_written(chapters, format_name, layout, title), TYPES[format_name])
    name = safe_name(title or title_of(chapters)) + (SUFFIXES | {"look": ".html", "clip": ".clip"})[format_name]
    response.headers["Content-Disposition"] = content_disposition_header(True, name) or ""
    if layout.images and format_name in WITH_PICTURES and (count := _count_missing_pictures(chapters)):
        response.headers[MISSING_PICTURES] = count
    return response


def _count_missing_pictures(chapters: list[Chapter]) -> int:
    pictures = (
        (selection, image.url) for chapter in chapters for selection in chapter.pages for image in selection.images()
    )
    return len({url for selection, url in pictures if not url.startswith("data:") and url not in selection.assets})


def teaching(
    stored: StoredPage, selection: Selection, format_name: str, layout: export.Layout, title: str = ""
) -> HttpResponse:
    """Export an unsaved selection, and record it as a lesson."""
    if not stored.captured:  # a browser has said what a captured page hides
        selection = keeping.with_stylesheets(stored, selection)
    if layout.images and format_name in WITH_PICTURES:
        selection = keeping.with_assets(stored, selection, styles=format_name in ("look", "clip")).selection
    response = download([Chapter([selection], title)], format_name, layout)
    with transaction.atomic():
        learning.teach(stored, selection)
    return response


def _written(chapters: list[Chapter], format_name: str, layout: export.Layout, title: str) -> str | bytes:
    first: Selection = chapters[0].pages[0]
    match format_name:
        case "md":
            return export.markdown(chapters, front_matter=layout.source, images=layout.images) + "\n"
        case "text":
            return "\n\n".join(chapter.pages[0].text() for chapter in chapters) + "\n"
        case "json":
            return json.dumps(export.record(first, chapters[0].name))
        case "epub":
            return export.epub(chapters, title=title, images=layout.images, source=layout.source)
        case "look":
            return export.original_look(first)
        case "clip":
            return first.to_bytes()
    document = export.html(chapters, layout)
    let_go()
    return outside.browser().print(document).pdf if format_name == "pdf" else document
