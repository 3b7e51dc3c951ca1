"""Exporting clips and selections as HTTP downloads."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header

from clipwell import export
from clipwell.errors import InputError
from clipwell.export.chapters import Chapter, title_of
from clipwell.export.formats import FORMATS, Needs, WriteOptions
from clipwell.export.names import safe_file_name
from clipwell.page import Selection
from clipwell.server import csp, fetching
from clipwell.server.clips import assets, learning, notes_zip, pages
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.database import release_connection

MAX_CLIPS = 500
# The name of the format that has a Markdown file for each clip. It takes any number of clips.
NOTES_FORMAT = "zip"
MISSING_PICTURES_HEADER = "Clipwell-Missing-Pictures"


def chapter_of(clip: Clip, *, original: bool = False) -> Chapter:
    """Return a clip as a chapter. A live clip's latest version has the date of its own page."""
    selection = pages.selection_of(clip) if original else pages.current_selection(clip)
    tags = tuple(tag.name for tag in clip.tags.all())
    clipped = clip.created if original or not hasattr(clip, "live") else None
    return Chapter([selection], clip.title, tags=tags, notes=clip.notes, clipped=clipped)


def download_many(
    clips: QuerySet[Clip], ids: Sequence[int], format_name: str, layout: export.Layout, title: str = ""
) -> HttpResponseBase:
    """Export the clips with these ids, in that order: as one file, or as a zip of notes."""
    if format_name != NOTES_FORMAT:
        return download(chapters_of(clips, ids), format_name, layout, title)
    if not ids:
        raise InputError("choose some clips first")
    if not set(ids) <= set(clips.values_list("pk", flat=True)):
        raise InputError("some of those clips are no longer there")
    response = StreamingHttpResponse(notes_zip.write(_load_notes(clips, ids), layout), content_type="application/zip")
    response.headers["Content-Disposition"] = (
        content_disposition_header(True, f"{safe_file_name(title or 'Clips')}.zip") or ""
    )
    return response


def _load_notes(clips: QuerySet[Clip], ids: Sequence[int]) -> Iterator[notes_zip.Note]:
    """Yield the clips one by one, so that any number of them fits into memory. One deleted meanwhile is left out."""
    for clip_id in ids:
        if clip := clips.select_related("page").filter(pk=clip_id).first():
            yield notes_zip.Note(clip.title, clip.created, partial(chapter_of, clip))


def chapters_of(clips: QuerySet[Clip], ids: Sequence[int]) -> list[Chapter]:
    """Return a chapter for each of the clips with these ids, in the order of the ids."""
    if not 0 < len(ids) <= MAX_CLIPS:
        raise InputError(f"choose from 1 to {MAX_CLIPS} clips for one file; a zip of Markdown notes takes any number")
    clips_by_id = clips.select_related("page").prefetch_related("tags").in_bulk(ids)
    if clips_by_id.keys() != set(ids):
        raise InputError("some of those clips are no longer there")
    return [chapter_of(clips_by_id[clip_id]) for clip_id in ids]


def download_clip(clip: Clip, format_name: str, layout: export.Layout, *, original: bool) -> HttpResponse:
    """Export one clip, after another try at the pictures that have failed for the moment."""
    if _has_pictures(format_name, layout) and clip.retry_due:
        assets.retry_missing(clip)
    return download([chapter_of(clip, original=original)], format_name, layout)


def download(chapters: list[Chapter], format_name: str, layout: export.Layout, title: str = "") -> HttpResponse:
    """Write chapters as one file, and return it as an attachment. A header counts the pictures that it lacks."""
    file_format = FORMATS[format_name]
    if len(chapters) > 1 and not file_format.holds_several:
        *others, last = (name for name, each in FORMATS.items() if each.holds_several)
        raise InputError(f"several clips can be one {', '.join(others)} or {last} file")
    options = WriteOptions(layout, title, front_matter=layout.source, print_to_pdf=_print_to_pdf)
    name = safe_file_name(title or title_of(chapters)) + file_format.suffix
    response = attachment(file_format.write(chapters, options), file_format.media_type, name)
    if _has_pictures(format_name, layout) and (count := _count_missing_pictures(chapters)):
        response.headers[MISSING_PICTURES_HEADER] = count
    return response


def attachment(content: str | bytes, media_type: str, file_name: str) -> HttpResponse:
    """Return a response that a browser saves as a file."""
    response = csp.sandboxed_response(content, media_type)
    response.headers["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    return response


def _count_missing_pictures(chapters: list[Chapter]) -> int:
    pictures = (
        (selection, image.url) for chapter in chapters for selection in chapter.pages for image in selection.images()
    )
    return len({url for selection, url in pictures if not url.startswith("data:") and url not in selection.assets})


def download_and_teach(
    stored: StoredPage, selection: Selection, format_name: str, layout: export.Layout, title: str = ""
) -> HttpResponse:
    """Export an unsaved selection, and record it as a lesson."""
    if not stored.captured:  # a browser has said what a captured page hides
        selection = assets.with_stylesheets(stored, selection)
    if _has_pictures(format_name, layout):
        selection = assets.with_assets(stored, selection, styles=FORMATS[format_name].needs is Needs.STYLES).selection
    response = download([Chapter([selection], title)], format_name, layout)
    with transaction.atomic():
        learning.teach(stored, selection)
    return response


def _print_to_pdf(document: str) -> bytes:
    release_connection()
    return fetching.browser().print(document).pdf


def _has_pictures(format_name: str, layout: export.Layout) -> bool:
    return layout.images and FORMATS[format_name].needs is not Needs.NOTHING
