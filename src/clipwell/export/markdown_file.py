"""Markdown as a note: with front matter, and with its images in files beside it."""

import json
from collections.abc import Callable
from urllib.parse import quote

from clipwell.content import recipe_facts, to_markdown
from clipwell.export.chapters import UNPRINTABLE, Chapter, Clips, chapters_of
from clipwell.export.pictures import file_name, find_picture
from clipwell.page import Selection


def markdown(
    clips: Clips,
    *,
    front_matter: bool = True,
    images: bool = True,
    save_image: Callable[[str, bytes], str] | None = None,
    start: int = 0,
) -> str:
    """Return the Markdown of some clips, with a rule between them. Only a single clip gets front matter.

    `save_image` is given a file name and the data of each image among the assets, and returns the path to link to.
    `start` is how many clips come before these in the same file, whose footnotes must not be confused with theirs.
    """

    def locate_image(selection: Selection, url: str) -> str:
        if save_image and (picture := find_picture(selection, url)):
            return quote(save_image(file_name(picture), picture.data))
        return url

    chapters = chapters_of(clips)
    texts = []
    for index, chapter in enumerate(chapters, start):
        bodies = chapter.bodies(locate_image if images else None, index=index, for_markdown=True)
        texts.append("\n\n".join(map(to_markdown, bodies)))
    header = _write_front_matter(chapters[0]) if front_matter and len(chapters) == 1 else ""
    return header + "\n\n---\n\n".join(texts)


def _write_front_matter(chapter: Chapter) -> str:
    first = chapter.pages[0]
    texts = {"title": chapter.title, "source": chapter.source, "author": chapter.author}
    texts |= recipe_facts(first.cleaned, first.page.tree)
    clipped = chapter.clipped or first.page.time
    dates = {"date": chapter.published, "clipped": clipped.astimezone().date()}
    lines = [f"{name}: {_quote_for_yaml(text)}" for name, text in texts.items() if text]
    lines += [f"{name}: {day}" for name, day in dates.items() if day]
    if chapter.tags:
        # Obsidian takes no tag with a space in it.
        lines += ["tags:", *(f"  - {_quote_for_yaml('-'.join(tag.split()))}" for tag in chapter.tags)]
    if chapter.notes.strip():
        lines.append(f"notes: {_quote_for_yaml(chapter.notes)}")
    return "\n".join(["---", *lines, "---\n\n"])


def _quote_for_yaml(text: str) -> str:
    # A JSON string is a YAML one too. Some programs show front matter as HTML, hence the escape.
    return json.dumps(UNPRINTABLE.sub("", text), ensure_ascii=False).replace("<", "\\u003c")
