"""The digests that a fingerprint is made of. `fingerprint.FORMAT` must be raised when one of them changes."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice
from zlib import crc32

from clipwell.content.amounts import MAX_PRICE_BOX, find_mentions
from clipwell.content.footnotes import REFERENCES
from clipwell.content.states import STRUCK
from clipwell.dom import Marks, Tree, notices
from clipwell.dom.dates import RELATIVE_TIME
from clipwell.dom.outline import Outline
from clipwell.dom.sheets import linked_urls
from clipwell.dom.tags import HEADINGS
from clipwell.dom.tokens import stable_tokens
from clipwell.dom.urls import url_key
from clipwell.page import Page, Selection
from clipwell.page.walls import ending_of

# The runs on each side of a region that must be as they were.
NEAR_RUNS = 6
# Of a neighbouring text, only this many characters count.
MAX_TEXT = 200
STATE_ATTRIBUTES = ("class", "style", "hidden")
STYLED_ATTRIBUTES = (
    *STATE_ATTRIBUTES,
    "open",
    "disabled",
    "aria-disabled",
    "aria-hidden",
    "data-state",
    "data-a-strike",
)


def of_source(page: Page) -> str:
    """Digest how the page came: its URLs, its status and whether it was whole."""
    url = page.url or ""
    return _digest(url_key(url), url_key(page.requested_url or url), page.status or 200, ending_of(page))


def of_stylesheets(page: Page) -> str:
    return _digest(linked_urls(page.tree))


def of_title(page: Page) -> str:
    """Digest only the title's letters, since it often has the price in it, or a count of messages."""
    return _digest([character for character in page.title if character.isalpha()])


def of_layout(tree: Tree, node: int) -> str:
    """Digest the tags and stable classes on the path from the root. The classes of `html` and `body` do not count."""
    steps = [
        (tree.tags[step], step > tree.body and stable_tokens(tree.elements[step].attr("class")))
        for step in (node, *tree.ancestors(node))
    ]
    return _digest(steps)


def of_surroundings(outline: Outline, node: int, position_levels: int) -> str:
    """Digest the texts that say what an element is, and the state of the elements next to it."""
    tree = outline.tree
    first, end = int(outline.first_runs[node]), int(outline.end_runs[node])
    near = [*range(max(first - NEAR_RUNS, 0), first), *range(end, min(end + NEAR_RUNS, len(outline.runs)))]
    texts = "\0".join(outline.runs[run][:MAX_TEXT] for run in near)
    holders = {each for run in near for each in _up_to_shared(tree, int(outline.owners[run]), node)}
    return _digest(
        RELATIVE_TIME.sub("", texts),
        [tree.elements[holder].attr(name) for holder in sorted(holders) for name in STATE_ATTRIBUTES],
        [tree.position(each) for each in islice((node, *tree.ancestors(node)), position_levels)],
        tree.elements[node].attr("id"),
        _heading_before(outline, node),
        _table_header(outline, node),
    )


def _up_to_shared(tree: Tree, node: int, other: int) -> Iterator[int]:
    """Yield a node and its ancestors, up to the first that also holds the other."""
    while not tree.holds(node, other):
        yield node
        node = tree.parents[node]


def _heading_before(outline: Outline, node: int) -> str:
    headings = outline.is_a(HEADINGS)[:node].nonzero()[0]
    return outline.text(int(headings[-1]))[:MAX_TEXT] if len(headings) else ""


def _table_header(outline: Outline, node: int) -> list[str]:
    """Return the headers of the table that an element is in, and its cell's place in the row."""
    tree = outline.tree
    table = tree.elements[node].closest("table")
    if table is None:
        return []
    cell = tree.elements[node].closest("td, th")
    headers = table.select(":scope > thead > tr > *") or table.select(":scope > tbody > tr:first-child > *")
    numbers = [tree.numbers[header] for header in headers]
    others = [header for header in numbers if not tree.holds(header, node) and not tree.holds(node, header)]
    return [str(cell and tree.position(tree.numbers[cell])), *(outline.text(header)[:MAX_TEXT] for header in others)]


def of_content(outline: Outline, node: int) -> str:
    tree = outline.tree
    inside = slice(node + 1, tree.ends[node])
    return _digest(
        tree.tags[inside],
        (outline.parents[inside] - node).tobytes(),
        [element.attr("class") for element in tree.elements[inside]],
        outline.runs[outline.first_runs[node] : outline.end_runs[node]],
    )


def of_kind(selection: Selection, node: int) -> str:
    """Digest what sort of content an element has: a login form, a placeholder, prices, struck text or nothing."""
    page = selection.page
    has_password = page.tree.elements[node].select_one("input[type=password i]") is not None
    if page.outline.characters[node] > MAX_PRICE_BOX:
        return _digest(has_password)
    is_whole = selection.marks == Marks(frozenset([node]))
    part = selection if is_whole else selection.with_marks(Marks(frozenset([node])))
    text = part.annotated.root.text
    is_short = len(text.strip()) <= notices.MAX_NOTICE
    mentions = find_mentions(part.annotated, part.language) if is_short else []
    # Of a price, only its role counts, whether it is 0, and roughly how long its label is.
    prices = [(each.role, bool(each.amount), len(each.label) // 8) for each in mentions if each.amount.currency]
    is_struck_inside = part.annotated.root.select_one(f"[{STRUCK}]") is not None
    return _digest(has_password, bool(text.strip()), notices.find_placeholder(text.strip()), prices, is_struck_inside)


def of_markup(page: Page, node: int) -> str:
    """Digest an element's HTML. Return "" if it brings a footnote, a streamed part or a shadow root from outside."""
    element = page.tree.elements[node]
    if element.select_one(f"{REFERENCES}, template") or "shadowrootmode" in page.tree.source:
        return ""
    return _digest(page.base, page.language, element.html)


def of_styling(page: Page, node: int) -> str:
    """Digest the attributes and styles that decide whether an element is hidden or struck out."""
    tree = page.tree
    path = (node, *tree.ancestors(node))
    attributes = [tree.elements[each].attr(name) for each in path for name in STYLED_ATTRIBUTES]
    styles = "".join(style.text for style in tree.document.select("style"))
    return _digest(attributes, crc32(styles.encode(errors="replace")))


def _digest(*values: object) -> str:
    return blake2b(repr(values).encode(errors="replace"), digest_size=10).hexdigest()
