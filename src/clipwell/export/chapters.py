"""What the documents have in common: a chapter for each clip, which says where it is from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from html import escape
from urllib.parse import urlsplit

from clipwell.content import Element, Text, safe_copy
from clipwell.dom import metadata
from clipwell.errors import InputError
from clipwell.lazy import regex
from clipwell.page import Selection

Placer = Callable[[Selection, str], str | None]
"""From an image's address to where the document has it, or None if it is missing."""

# XML cannot hold these, and no reader wants them.
UNPRINTABLE = regex("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Chapter:
    pages: Sequence[Selection]
    name: str = ""
    """A title of the user's own."""
    redact: Callable[[Element], None] | None = None
    """Takes out of each page's copy what the document's readers may not get."""

    @cached_property
    def title(self) -> str:
        return UNPRINTABLE.sub("", self.name or self.pages[0].page.title) or urlsplit(self.source).hostname or "Clip"

    @cached_property
    def source(self) -> str:
        return UNPRINTABLE.sub("", metadata.without_password(self.pages[0].page.address or ""))

    @cached_property
    def author(self) -> str | None:
        return UNPRINTABLE.sub("", metadata.author(self.pages[0].page.tree) or "") or None

    @cached_property
    def published(self) -> date | None:
        return metadata.published(self.pages[0].page.tree)

    def bodies(self, place: Placer | None, *, number: int = 0, for_markdown: bool = False) -> list[Element]:
        """A safe copy of each page. With no placer, images are left out. The chapter's `number` keeps notes apart."""
        bodies = [safe_copy(selection.cleaned, for_markdown=for_markdown) for selection in self.pages]
        for page, (selection, body) in enumerate(zip(self.pages, bodies, strict=True)):
            for image in body.select("img"):
                _place(image, place(selection, image.attr("src") or "") if place else "")
            for element in body.select("aside[id], a[role=doc-noteref][href^='#']") if number or page else ():
                name = "id" if element.tag == "aside" else "href"
                element.attrs[name] = (
                    f"{element.attr(name)}{f'-c{number + 1}' * bool(number)}{f'-p{page + 1}' * bool(page)}"
                )
            if self.redact:
                self.redact(body)
        return bodies

    def heading(self, bodies: list[Element]) -> str:
        """The page's title, unless the selection has a headline of its own."""
        return "" if bodies[0].select_one("h1") else f'<h1 dir="auto">{escape(self.title)}</h1>'

    def credit(self) -> str:
        said = [escape(str(each)) for each in (self.author, self.published, self.source) if each]
        return f'<p class="source" dir="auto">{" · ".join(said)}</p>' if said else ""


Clips = Selection | Chapter | Iterable[Selection | Chapter | Sequence[Selection]]
"""One, or many. An inner sequence is one article in several pages."""


def chapters_of(clips: Clips) -> list[Chapter]:
    chapters = [
        clip if isinstance(clip, Chapter) else Chapter([clip] if isinstance(clip, Selection) else clip)
        for clip in ([clips] if isinstance(clips, Selection | Chapter) else clips)
    ]
    if not chapters or not all(chapter.pages for chapter in chapters):
        raise InputError("there is nothing to export")
    return chapters


def title_of(chapters: list[Chapter]) -> str:
    return chapters[0].title + (f" and {len(chapters) - 1} more" if len(chapters) > 1 else "")


def _place(image: Element, address: str | None) -> None:
    original = image.attr("src") or ""
    if address:
        image.attrs["src"], image.attrs["alt"] = address, image.attr("alt") or ""
    elif address is None and not original.startswith("data:"):
        label = Text(f"[{image.attr('alt') or 'Image'}]")
        image.replace_with(label if image.closest("a") else Element("a", {"href": original}, [label]))
    else:
        image.extract()
