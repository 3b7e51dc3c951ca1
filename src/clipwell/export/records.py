"""A selection as plain data, for scripts."""

from clipwell.export.chapters import Chapter
from clipwell.page import Selection
from clipwell.page.value import row_to_json


def record(selection: Selection, title: str = "") -> dict[str, object]:
    """Return a selection and each of its parts as data for `json.dumps`. A `title` takes the place of the page's."""
    chapter = Chapter([selection])
    values = {"values": [row_to_json(row) for row in selection.values()]} if selection.fields else {}
    return {
        "url": chapter.source or None,
        "title": title or selection.page.short_title,
        "author": chapter.author,
        "date": chapter.published.isoformat() if chapter.published else None,
        **selection.mark_paths(),
        "markdown": selection.markdown(),
        **_content_fields(selection),
        **values,
        "parts": [{"path": part.keep[0], **_content_fields(part)} for part in selection.parts()],
    }


def _content_fields(selection: Selection) -> dict[str, object]:
    return {
        "text": selection.text(),
        "links": [link._asdict() for link in selection.links()],
        "images": [image._asdict() for image in selection.images()],
        "rows": selection.rows(),
    }
