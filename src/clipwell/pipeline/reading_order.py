"""Putting the pages of a site in the order in which they are meant to be read."""

from collections import defaultdict
from collections.abc import Sequence

from clipwell.dom.metadata import absolute
from clipwell.dom.next_link import next_page
from clipwell.dom.page_keys import page_key
from clipwell.pipeline.output import Output

# In a manual, "next" leads to the next section, which is no next page of one list or article.
NEXT_LINKS = "link[rel~=next i][href], a[rel~=next i][href], a[accesskey=n i][href]"
NEXT_LABELS = ("next", "next page", "next chapter", "next section")
UP_LINKS = "link[rel~=up i][href], a[rel~=up i][href], a[accesskey=u i][href]"


def in_reading_order(outputs: Sequence[Output]) -> list[Output]:
    """After a page come those under it that no page calls its next, and then its own next page.

    A page is under the one that it links up to, or else the one on which it was found. Pages whose order the user
    has given stay as they are.
    """
    if any(each.rank is None for each in outputs):
        return list(outputs)
    ranked = sorted(outputs, key=lambda each: each.rank or ())
    index_by_key = {key: index for index, output in reversed(list(enumerate(ranked))) for key in output.keys}
    index_by_rank = {output.rank: index for index, output in reversed(list(enumerate(ranked)))}
    following = [index_by_key.get(_find_next_key(output)) for output in ranked]
    followers = set(following)
    first_children: defaultdict[int | None, list[int]] = defaultdict(list)
    for index, output in enumerate(ranked):
        if index not in followers:
            found_on = index_by_rank.get(output.rank[:-1]) if output.rank else None
            first_children[index_by_key.get(_find_key(output, UP_LINKS), found_on)].append(index)

    order: dict[int, None] = {}
    # What is left after the pages that are under no other is a circle.
    waiting: list[int | None] = [*reversed(range(len(ranked))), *reversed(first_children[None]), 0]
    while waiting:
        if (current := waiting.pop()) is not None and current not in order:
            order[current] = None
            children = first_children[current]
            # What is only linked to from a page, such as the home page's imprint, does not come between it and its next.
            parts = [each for each in children if _find_key(ranked[each], UP_LINKS)]
            waiting += reversed([*parts, following[current], *children])
    return [ranked[index] for index in order]


def _base_of(output: Output) -> str:
    return output.selections[-1].page.base or output.locations[0]


def _find_key(output: Output, selector: str) -> str:
    link = output.selections[-1].page.tree.document.select_one(selector)
    return page_key(absolute(_base_of(output), link.attr("href") or "")) if link else ""


def _find_next_key(output: Output) -> str:
    if key := _find_key(output, NEXT_LINKS):
        return key
    tree = output.selections[-1].page.tree
    labelled = (each for each in tree.document.select("a[href]") if each.text.strip(" \n\t»›→>").lower() in NEXT_LABELS)
    link = next(labelled, None)
    url = absolute(_base_of(output), link.attr("href") or "") if link else next_page(tree, _base_of(output))
    return page_key(url) if url else ""
