"""A page is freed as soon as it is not used. Python's collector cannot see how large it is, and so comes late."""

import weakref

import pytest

from clipwell import Crowd, Extractor, Page, Tracker

CARDS = "".join(f"<div><a href=/{n}>Kettle {n}</a><span>Steel</span><span>€{n}.50</span></div>" for n in range(1, 6))
HTML = f"<h1>Kettles</h1><section><p>Red</p></section><section><p>Blue</p></section><div id=cards>{CARDS}</div>"

USES = {
    "recommending": lambda page: Crowd().recommend(page).selection.markdown(),
    "tracking": lambda page: Tracker(page.select("h1")).find(Page(f"<p>New</p>{HTML}")),
    "guessing rows": lambda page: Extractor().extract(page),
    "rows by example": lambda page: Extractor([page.select(fields={"name": "text=Kettle 1"})], many=True).extract(page),
    "a field among its like": lambda page: Extractor([page.select(fields={"colour": "text=Blue"})]).extract(Page(HTML)),
}


@pytest.mark.parametrize("use", USES)
def test_a_page_is_freed_without_the_collector(use, no_collector):
    page = Page(HTML, "https://example.com/kettles")
    tree = weakref.ref(page.tree)
    USES[use](page)
    del page
    assert tree() is None
