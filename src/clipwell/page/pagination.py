"""An article in several pages."""

from collections.abc import Callable, Iterator

from clipwell.dom.next_link import next_page
from clipwell.dom.tags import HEADINGS
from clipwell.page.page import Page
from clipwell.page.selection import Selection


def following(
    first: Selection, load: Callable[[str], Page], select: Callable[[Page], Selection]
) -> Iterator[Selection]:
    """The selections on the pages that come next, without the headline that each repeats. It ends at a loop."""
    page, texts = first.page, {first.text()}
    seen = {(page.address or "").partition("#")[0]}
    headlines = set(list(_headings(first).values())[:1])
    while page.address and (url := next_page(page.tree, page.address)) and url not in seen:
        page = load(url)
        selection = select(page)
        # Past its last page, a site often leads back to the first, or gives the last again.
        if page.address in seen or selection.is_empty or (selection.text() or url) in texts:
            return
        seen |= {url, page.address or url}
        texts.add(selection.text())
        repeated = [page.tree.path(node) for node, text in list(_headings(selection).items())[:1] if text in headlines]
        yield selection.without(repeated) if repeated else selection


def _headings(selection: Selection) -> dict[int, str]:
    page, selected = selection.page, selection.marks.selected(selection.page.tree)
    return {node: page.outline.text(node) for node in page.tree.query(", ".join(HEADINGS)) if selected[node]}
