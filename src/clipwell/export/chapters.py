"""What the documents have in common: a chapter for each clip, which says where it is from."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from html import escape
from urllib.parse import urlsplit

from clipwell.content import Element, Text, safe_copy
from clipwell.dom import metadata
from clipwell.dom.titles import is_headline_of
from clipwell.errors import InputError
from clipwell.export.linking import name_headings
from clipwell.lazy import regex
from clipwell.page import Selection

ImageLocator = Callable[[Selection, str], str | None]
"""Given a selection and an image's URL, returns where the document has the image, or None if it is missing."""

# XML cannot hold these, and no reader wants them.
UNPRINTABLE = regex("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
TEXT_BLOCKS = ":is(p, div):not(:has(p, div, ul, ol, dl, table, pre, blockquote, figure, img, h2, h3, h4, h5, h6))"
# A headline is among this many headings at the start. Those before it name the site or a section.
MAX_HEADLINE_POSITION = 3


@dataclass(frozen=True)
class Chapter:
    """One clip in a document: a selection for each page of its article."""

    pages: Sequence[Selection]
    name: str = ""
    """A title of the user's own."""
    redact: Callable[[Element], None] | None = None
    """Takes out of each page's copy what the document's readers may not get."""
    locations: tuple[str, ...] = ()
    """The URLs by which other chapters may link to it, if they are not just those of its pages."""
    rewrite_link: Callable[[str], str | None] | None = None
    """Returns each link's new href, or None to leave only its text. The headings then have ids, to be linked to."""
    tags: tuple[str, ...] = ()
    notes: str = ""
    """The user's own. Only a Markdown file's front matter has them and the tags."""
    clipped: datetime | None = None
    """When it was saved, if that is not when its page was fetched."""

    @cached_property
    def title(self) -> str:
        title = UNPRINTABLE.sub("", self.name or self.pages[0].page.short_title)
        return title or urlsplit(self.source).hostname or "Clip"

    @cached_property
    def source(self) -> str:
        return UNPRINTABLE.sub("", metadata.without_password(self.pages[0].page.address or ""))

    @cached_property
    def author(self) -> str | None:
        return UNPRINTABLE.sub("", metadata.author(self.pages[0].page.tree) or "") or None

    @cached_property
    def published(self) -> date | None:
        return metadata.published(self.pages[0].page.tree)

    def bodies(self, locate_image: ImageLocator | None, *, index: int = 0, for_markdown: bool = False) -> list[Element]:
        """Return a safe copy of each page. With no `locate_image`, images are left out.

        `index` is the chapter's place in its file, which keeps its footnotes apart from those of the others.
        """
        bodies = []
        for page_index, selection in enumerate(self.pages):
            body = safe_copy(selection.cleaned, for_markdown=for_markdown)
            for image in body.select("img"):
                if locate_image:
                    _relocate_image(image, locate_image(selection, image.attr("src") or ""))
                else:
                    image.extract()
            _make_note_ids_unique(body, index, page_index)
            if self.redact:
                self.redact(body)
            if self.rewrite_link:
                _rewrite_links(body, self.rewrite_link)
            bodies.append(body)
        for heading, anchor in name_headings(bodies) if self.rewrite_link else ():
            if for_markdown:
                _use_plain_spaces(heading)
            else:
                heading.attrs["id"] = anchor
        return bodies

    def heading(self, bodies: list[Element]) -> str:
        """Return an `h1` with the title, or "" if the selection has a headline of its own.

        A lesser heading or a first line that says the title is that headline, and is made an `h1`.
        """
        body = bodies[0]
        if body.select_one("h1"):
            return ""
        first_line = next((each for each in body.select(TEXT_BLOCKS) if each.text.strip()), None)
        for candidate in filter(None, [*body.select("h2, h3, h4, h5, h6")[:MAX_HEADLINE_POSITION], first_line]):
            if is_headline_of(candidate.text, self.title):
                candidate.tag = "h1"
                return ""
        return f'<h1 dir="auto">{escape(self.title)}</h1>'

    def source_line(self) -> str:
        """Return a paragraph with the author, the date and the source, or "" if none is known."""
        parts = [escape(str(each)) for each in (self.author, self.published, self.source) if each]
        return f'<p class="source" dir="auto">{" · ".join(parts)}</p>' if parts else ""


Clips = Selection | Chapter | Iterable[Selection | Chapter | Sequence[Selection]]
"""One, or many. An inner sequence is one article in several pages."""


def chapters_of(clips: Clips) -> list[Chapter]:
    """Return a chapter for each clip, or raise an InputError if there is nothing in them."""
    if isinstance(clips, Selection | Chapter):
        clips = [clips]
    chapters = [_as_chapter(clip) for clip in clips]
    if not chapters or not all(chapter.pages for chapter in chapters):
        raise InputError("there is nothing to export")
    return chapters


def title_of(chapters: list[Chapter]) -> str:
    """Return a title for a document, such as "Soup and 2 more"."""
    if len(chapters) > 1:
        return f"{chapters[0].title} and {len(chapters) - 1} more"
    return chapters[0].title


def _as_chapter(clip: Selection | Chapter | Sequence[Selection]) -> Chapter:
    if isinstance(clip, Chapter):
        return clip
    return Chapter([clip] if isinstance(clip, Selection) else clip)


def _use_plain_spaces(heading: Element) -> None:
    """Readers of Markdown make an anchor from a heading's words, and differ on whether a no-break space parts two."""
    for text in [each for each in heading.descendants if type(each) is Text]:
        text.data = re.sub(r"\s", " ", text.data)


def _rewrite_links(body: Element, rewrite: Callable[[str], str | None]) -> None:
    for link in body.select("a[href]:not([role=doc-noteref])"):
        if href := rewrite(link.attr("href") or ""):
            link.attrs["href"] = href
        else:
            link.unwrap()


def _relocate_image(image: Element, new_url: str | None) -> None:
    """Point an image at its new URL. A missing one becomes a link to its original, unless that is a data URL."""
    original_url = image.attr("src") or ""
    if new_url:
        image.attrs["src"] = new_url
        image.attrs["alt"] = image.attr("alt") or ""
    elif new_url is None and not original_url.startswith("data:"):
        label = Text(f"[{image.attr('alt') or 'Image'}]")
        image.replace_with(label if image.closest("a") else Element("a", {"href": original_url}, [label]))
    else:
        image.extract()


def _make_note_ids_unique(body: Element, chapter_index: int, page_index: int) -> None:
    """Add a suffix to each footnote's id and links, as in "note-1-c2-p3" on the third page of the second chapter."""
    suffix = ""
    if chapter_index:
        suffix += f"-c{chapter_index + 1}"
    if page_index:
        suffix += f"-p{page_index + 1}"
    if suffix:
        for element in body.select("aside[id], a[role=doc-noteref][href^='#']"):
            name = "id" if element.tag == "aside" else "href"
            element.attrs[name] = f"{element.attr(name)}{suffix}"
