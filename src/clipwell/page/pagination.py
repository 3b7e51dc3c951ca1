"""Following an article across its pages."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from clipwell.dom.tags import HEADINGS
from clipwell.page.page import Page
from clipwell.page.selection import Selection


class _Heading(NamedTuple):
    node: int
    text: str


def follow_pages(
    first: Selection, load: Callable[[str], Page], select: Callable[[Page], Selection]
) -> Iterator[Selection]:
    """Yield the selection on each page that comes after the first, without the headline if the page repeats it.

    `load` fetches a page and `select` chooses its content. It ends when there is no next page, or at a loop.
    """
    page = first.page
    seen_texts = {first.text()}
    seen_urls = {(page.address or "").partition("#")[0]}
    headline = _first_heading(first)
    while (url := page.next_url) and url not in seen_urls:
        page = load(url)
        selection = select(page)
        # Past its last page, a site often leads back to the first, or gives the last again.
        if page.address in seen_urls or selection.is_empty:
            return
        text = selection.text()
        if (text or url) in seen_texts:  # pages with only pictures have no text, and still differ
            return
        seen_urls |= {url, page.address or url}
        seen_texts.add(text)

        heading = _first_heading(selection)
        if heading and headline and heading.text == headline.text:
            selection = selection.without(page.tree.path(heading.node))
        yield selection


def _first_heading(selection: Selection) -> _Heading | None:
    page = selection.page
    is_selected = selection.marks.selected(page.tree)
    for node in page.tree.query(", ".join(HEADINGS)):
        if is_selected[node]:
            return _Heading(node, page.outline.text(node))
    return None
