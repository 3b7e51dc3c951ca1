"""Finding the link to the next page of a list or an article."""

from collections import defaultdict
from enum import Enum, auto

from clipwell.dom import pager_words as words
from clipwell.dom.metadata import absolute
from clipwell.dom.page_numbers import Step, find_step, read_place
from clipwell.dom.pager_links import PagerLink
from clipwell.dom.tree import Tree
from clipwell.dom.urls import host_of, split_url
from clipwell.lazy import regex

# Where a button that loads more keeps its address.
BUTTON_ADDRESSES = ("data-href", "data-url", "data-next-url", "data-next", "hx-get")
LINKS = ", ".join(["a[href]", "link[rel~=next i][href]", *(f"button[{name}]" for name in BUTTON_ADDRESSES)])
COMMENTS_PAGE = regex(r"(?i)comments?[-_]?page|[?&]cpage=")


class Sign(Enum):
    """Something that a link shows about its URL."""

    FOLLOWS_CURRENT = auto()
    """In a pager, it has the number after the current page's."""
    HAS_NEXT_NUMBER = auto()
    """It shows the number in its URL, which is one more than that in the page's."""
    SAYS_NEXT = auto()
    DECLARED_NEXT = auto()
    """By `rel="next"`."""
    HINTS_NEXT = auto()
    """By an arrow, a class or a word among others."""
    ASKS_FOR_MORE = auto()
    SAYS_ONLY_MORE = auto()
    """Its whole label is "More" or the like."""
    IN_PAGER = auto()
    HAS_HEADLINE = auto()
    """It shows the title of what it leads to, as a link to the next article does."""
    OTHER_THING = auto()
    """It leads to the next article, month or slide."""


WEIGHTS = {
    Sign.FOLLOWS_CURRENT: 3.0,
    Sign.HAS_NEXT_NUMBER: 1.0,
    Sign.SAYS_NEXT: 2.0,
    Sign.DECLARED_NEXT: 1.5,
    Sign.HINTS_NEXT: 1.0,
    Sign.ASKS_FOR_MORE: 0.5,
    Sign.IN_PAGER: 0.5,
}
# What it adds that the URL itself is that of a next page.
STEP_WEIGHT = 2.5


def next_page(tree: Tree, url: str) -> str | None:
    """Return the URL of the next page on the same host, or None.

    The signs of all the links to one URL count together. The next article, thread or product is no next page.
    """
    base = tree.document.base_url(url) or url
    page_url = url.partition("#")[0]
    signs_by_url: dict[str, set[Sign]] = defaultdict(set)
    for node in tree.query(LINKS):
        link = PagerLink(tree, node)
        if not _may_be_next(link):
            continue
        address = next(filter(None, map(link.element.attr, ("href", *BUTTON_ADDRESSES))), "").strip()
        link_url = absolute(base, address).partition("#")[0]
        if not address.startswith("#") and link_url != page_url and _is_same_site(link_url, page_url):
            signs_by_url[link_url] |= _read_signs(link, link_url, page_url)

    scores = {}
    for link_url, signs in signs_by_url.items():
        step = find_step(page_url, link_url)
        if _is_convincing(signs, step):
            score = sum(WEIGHTS.get(sign, 0) for sign in signs) + (STEP_WEIGHT if step and step.is_to_next else 0)
            # Of two arrows, the one that goes further leads to the last page.
            scores[link_url] = (score, -step.distance if step else 0)
    return max(scores, key=scores.__getitem__, default=None)


def _may_be_next(link: PagerLink) -> bool:
    if link.number is not None or link.is_declared_next:
        return True
    return _says_next(link) or _hints_next(link) or _asks_for_more(link)


def _read_signs(link: PagerLink, link_url: str, page_url: str) -> set[Sign]:
    if link.is_disabled or COMMENTS_PAGE.search(link_url):
        return set()
    step = find_step(page_url, link_url)
    is_surely_paging = step is not None and step.is_named
    if link.element.tag == "button" and not is_surely_paging:  # its address may be that of a fragment or of JSON
        return set()
    # The posts of a forum's thread may be called comments too, but their pages are the thread's own.
    is_among_comments = "comment" in link.outer_names and not (step and step.is_to_next)
    if "comment" in link.names or is_among_comments or (_is_other_control(link) and not is_surely_paging):
        return {Sign.OTHER_THING}
    is_in_pager = words.PAGER_NAME.search(f"{link.names} {link.outer_names}") is not None
    signs = {Sign.IN_PAGER} if is_in_pager else set()
    if link.is_declared_next:
        signs.add(Sign.DECLARED_NEXT)
    if link.number is not None:
        return signs | _read_number_signs(link, link_url, step, is_in_pager=is_in_pager)
    if _says_next(link):
        return signs | {Sign.SAYS_NEXT}
    if any(map(words.IS_OTHER_END.search, link.short_labels)) or _is_named_last(link):
        return set()
    if any(map(words.IS_MORE.fullmatch, link.short_labels)):
        signs.add(Sign.SAYS_ONLY_MORE)
    tests = {Sign.HINTS_NEXT: _hints_next, Sign.ASKS_FOR_MORE: _asks_for_more, Sign.HAS_HEADLINE: _has_headline}
    return signs | {sign for sign, test in tests.items() if test(link)}


def _read_number_signs(link: PagerLink, link_url: str, step: Step | None, *, is_in_pager: bool) -> set[Sign]:
    signs = set()
    place = read_place(link_url)
    if step and step.distance == 1 and link.number == place.number and (step.is_named or link.number == 2):
        signs.add(Sign.HAS_NEXT_NUMBER)
    # Sizes, days and footnotes are numbered too, so something else must say that these are pages.
    is_paging = is_in_pager or place.is_named or (step and step.distance > 0) or link.number == place.number == 2
    if is_paging and link.find_current_number_before() == (link.number or 0) - 1:
        signs.add(Sign.FOLLOWS_CURRENT)
    return signs


def _is_convincing(signs: set[Sign], step: Step | None) -> bool:
    """Whether the signs of a URL suffice. The weaker they are, the more the URL itself must show."""
    if step and step.distance <= 0:  # a last page may lead to itself, or back to the first
        return False
    if Sign.FOLLOWS_CURRENT in signs:
        return True
    if Sign.OTHER_THING in signs:
        return False
    if signs & {Sign.SAYS_NEXT, Sign.HAS_NEXT_NUMBER}:
        return True
    if Sign.HAS_HEADLINE in signs and not (step and step.is_named):
        return False
    if Sign.DECLARED_NEXT in signs:
        return True
    if step:
        return step.is_to_next and bool(signs & {Sign.HINTS_NEXT, Sign.ASKS_FOR_MORE})
    return Sign.IN_PAGER in signs and bool(signs & {Sign.HINTS_NEXT, Sign.SAYS_ONLY_MORE})


def _says_next(link: PagerLink) -> bool:
    return any(map(words.IS_NEXT.fullmatch, link.short_labels))


def _hints_next(link: PagerLink) -> bool:
    if words.ARROW.fullmatch(link.text) or words.NEXT_NAME.search(link.names):
        return True
    if any(map(words.MENTIONS_NEXT.search, link.short_labels)):
        return True
    if any(map(str.isalnum, link.text)):
        return words.ICON_LIGATURE.fullmatch(link.text) is not None
    return bool(words.NEXT_NAME.search(link.icon_names) or words.ARROW_NAME.search(f"{link.names} {link.icon_names}"))


def _asks_for_more(link: PagerLink) -> bool:
    return any(map(words.ASKS_FOR_MORE.search, link.short_labels))


def _is_other_control(link: PagerLink) -> bool:
    """Whether a link's labels or names say that it moves through something other than pages."""
    if any(map(words.OTHER_THING.search, link.short_labels)):
        return True
    return words.OTHER_CONTROL_NAME.search(f"{link.names} | {link.outer_names}") is not None


def _is_named_last(link: PagerLink) -> bool:
    """Whether a link is called "last". The last item of a pager may be called that and "next" too."""
    names = f"{link.names} {link.icon_names}"
    return "last" in names.split() and not words.NEXT_NAME.search(names)


def _has_headline(link: PagerLink) -> bool:
    label = link.text or link.element.attr("title") or ""
    has_words = sum(map(str.isalpha, label)) > 1
    return has_words and not _asks_for_more(link) and not words.ICON_LIGATURE.fullmatch(label)


def _is_same_site(link_url: str, page_url: str) -> bool:
    schemes = ("http", "https", split_url(page_url).scheme)
    return split_url(link_url).scheme in schemes and host_of(link_url) == host_of(page_url)
