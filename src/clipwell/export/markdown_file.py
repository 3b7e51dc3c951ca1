"""Markdown as a note: with front matter, and with its images in files beside it."""

import json
from collections.abc import Callable
from urllib.parse import quote

from clipwell.content import to_markdown
from clipwell.export.chapters import Chapter, Clips, chapters_of
from clipwell.export.pictures import file_name, picture_of
from clipwell.page import Selection


def markdown(
    clips: Clips,
    *,
    front_matter: bool = True,
    images: bool = True,
    save_image: Callable[[str, bytes], str] | None = None,
    start: int = 0,
) -> str:
    """`save_image` is given a file name and the data of each image among the assets, and returns the path to link to.

    `start` is how many clips come before these in the same file, whose footnotes must not be confused with theirs.
    """

    def place(selection: Selection, address: str) -> str:
        picture = picture_of(selection, address) if save_image else None
        return quote(save_image(file_name(picture), picture.data)) if save_image and picture else address

    chapters = chapters_of(clips)
    texts = [
        "\n\n".join(map(to_markdown, chapter.bodies(place if images else None, number=number, for_markdown=True)))
        for number, chapter in enumerate(chapters, start)
    ]
    opening = _front_matter(chapters[0]) if front_matter and len(chapters) == 1 else ""
    return opening + "\n\n---\n\n".join(texts)


def _front_matter(chapter: Chapter) -> str:
    # A JSON string is a YAML one too. Some programs show front matter as HTML, hence the escape.
    texts = {"title": chapter.title, "source": chapter.source, "author": chapter.author}
    lines = [
        f"{name}: {json.dumps(text, ensure_ascii=False)}".replace("<", "\\u003c")
        for name, text in texts.items()
        if text
    ]
    dates = {"date": chapter.published, "clipped": chapter.pages[0].page.time.astimezone().date()}
    return "\n".join(["---", *lines, *(f"{name}: {day}" for name, day in dates.items() if day), "---\n\n"])
