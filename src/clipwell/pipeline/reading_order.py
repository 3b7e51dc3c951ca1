"""Putting the pages of a site in the order in which they are meant to be read."""

from collections.abc import Sequence

from clipwell.dom.metadata import absolute
from clipwell.dom.next_link import next_page
from clipwell.dom.urls import url_key
from clipwell.pipeline.output import Output

# In a manual, "next" leads to the next section, which is no next page of one list or article.
NEXT_LINKS = "link[rel~=next i][href], a[rel~=next i][href], a[accesskey=n i][href]"
NEXT_LABELS = ("next", "next page", "next chapter", "next section")


def in_reading_order(outputs: Sequence[Output]) -> list[Output]:
    """Follow the pages' links to the next one. Where they have none, a page comes before those that were found on it.

    Pages whose order the user has given stay as they are.
    """
    if any(each.rank is None for each in outputs):
        return list(outputs)
    ranked = sorted(outputs, key=lambda each: each.rank or ())
    index_by_key = {key: index for index, output in reversed(list(enumerate(ranked))) for key in output.keys}
    following = [index_by_key.get(_find_next_key(output)) for output in ranked]
    followers = {each for each in following if each is not None}
    # A chain starts at a page that no other one leads to. What is left after those is a circle.
    starts = [index for index in range(len(ranked)) if index not in followers or not index]
    order: dict[int, None] = {}
    for start in (*starts, *range(len(ranked))):
        index: int | None = start
        while index is not None and index not in order:
            order[index] = None
            index = following[index]
    return [ranked[index] for index in order]


def _find_next_key(output: Output) -> str:
    page = output.selections[-1].page
    base = page.base or output.locations[0]
    document = page.tree.document
    labelled = (each for each in document.select("a[href]") if each.text.strip(" \n\t»›→>").lower() in NEXT_LABELS)
    if link := document.select_one(NEXT_LINKS) or next(labelled, None):
        return url_key(absolute(base, link.attr("href") or ""))
    return url_key(next_page(page.tree, base) or "")
