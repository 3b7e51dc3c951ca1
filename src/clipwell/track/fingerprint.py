"""A few digests that recognise a selection in unchanged surroundings, so that most checks need no tracker."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from hashlib import blake2b
from itertools import islice
from typing import Any
from zlib import crc32

from clipwell.content.amounts import MAX_PRICE_BOX, find_mentions
from clipwell.content.hiding import is_hidden
from clipwell.content.notes import REFERENCES
from clipwell.content.states import STRUCK, is_struck
from clipwell.dom import Marks, Tree, notices
from clipwell.dom.dates import RELATIVE_TIME
from clipwell.dom.outline import Outline
from clipwell.dom.sheets import linked_urls
from clipwell.dom.tags import HEADINGS
from clipwell.dom.tokens import stable_tokens
from clipwell.dom.urls import url_key
from clipwell.page import Page, Selection
from clipwell.page.walls import ending_of
from clipwell.track.intent import MAX_PARTS, Follow, find_intent, name_columns, outermost_kept

# Raise this whenever a digest is made in another way. Stored fingerprints are then made again.
FORMAT = 1
# The runs on each side of a region that must be as they were.
NEAR = 6
# A text of up to this many characters may change freely. A longer one that has halved may have met a paywall.
SHORT = 200
MAX_CANDIDATES = 200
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


@dataclass(frozen=True)
class Region:
    """One kept element, or the container of several that are alike."""

    node: int
    tag: str
    keep: list[int]
    drop: list[int]
    """Both counted from the region's own node."""
    position_levels: int
    """How many elements, from this one up, must keep their place among their siblings."""
    name: str
    name_level: int
    """The name of its record, and how far above it that record is."""
    layout: str
    surroundings: str
    content: str
    kind: str
    """A digest of what sort of content it is: a price in force, a notice, nothing."""
    markup: str
    """A digest of its HTML. Empty if it also shows something from outside that."""
    styling: str
    """A digest of the attributes and styles that decide whether it is hidden or struck out."""
    is_hidden: bool
    is_struck: bool
    size: int


@dataclass(frozen=True)
class Located:
    """A selection that a fingerprint has recognised."""

    selection: Selection
    fingerprint: "Fingerprint"
    is_identical: bool
    """Whether even its markup is the same, so that there is nothing to compare."""


@dataclass(frozen=True)
class Fingerprint:
    """Where a selection was last found. If it is recognised, the tracker would give the same answer again."""

    source: str
    """A digest of how the page came: its addresses, its status and whether it was whole."""
    stylesheets: str
    title: str
    regions: list[Region]
    may_change: bool
    """Whether new content in the same surroundings is the selection too. That takes a confident match."""

    @classmethod
    def of(cls, selection: Selection, follow: Follow, *, may_change: bool = True) -> "Fingerprint":
        page = selection.page
        regions = [_describe(selection, node, follow) for node in _region_nodes(selection)]
        return cls(_source_digest(page), _stylesheet_digest(page), _title_digest(page), regions, may_change)

    def locate(self, blank: Selection) -> Located | None:
        """Look for the selection on the page of an empty one. None means that it takes a tracker."""
        page = blank.page
        if not self.regions or (self.source, self.stylesheets) != (_source_digest(page), _stylesheet_digest(page)):
            return None
        regions = []
        for region in self.regions:
            node = _find_region(region, page.outline)
            if node is None:
                return None
            regions.append(
                replace(region, node=node, markup=_markup_digest(page, node), styling=_styling_digest(page, node))
            )

        keep = frozenset(region.node + offset for region in regions for offset in region.keep)
        drop = frozenset(region.node + offset for region in regions for offset in region.drop)
        selection = replace(blank, marks=Marks(keep, drop))
        title = _title_digest(page)
        pairs = list(zip(self.regions, regions, strict=True))
        if all(new.markup and (new.markup, new.styling) == (old.markup, old.styling) for old, new in pairs):
            return Located(selection, replace(self, title=title, regions=regions), is_identical=True)

        may_change = self.may_change and title == self.title
        accepted = [_accept_content(selection, old, new, may_change=may_change) for old, new in pairs]
        if not all(accepted):
            return None
        return Located(selection, replace(self, title=title, regions=list(filter(None, accepted))), is_identical=False)

    def has_same_design(self, page: Page) -> bool:
        """Whether a page has the same stylesheets, and an element laid out as each region was."""
        has_layouts = all(next(_candidates(region, page.tree), None) is not None for region in self.regions)
        return self.stylesheets == _stylesheet_digest(page) and has_layouts

    def is_laid_out_like(self, other: "Fingerprint") -> bool:
        """Whether the two are from one address and one design, so that the later has nothing to teach."""
        layouts, other_layouts = ([region.layout for region in each.regions] for each in (self, other))
        return (self.source, self.stylesheets, layouts) == (other.source, other.stylesheets, other_layouts)

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self), "regions": [asdict(region) for region in self.regions]}

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "Fingerprint | None":
        """Return None for what another release stored."""
        if not stored or stored.get("format") != FORMAT:
            return None
        regions = [Region(**region) for region in stored["regions"]]
        return cls(stored["source"], stored["stylesheets"], stored["title"], regions, stored["may_change"])


def _region_nodes(selection: Selection) -> list[int]:
    """Kept elements that are alike may stand for all their like, so their container is the region."""
    tree = selection.page.tree
    kept = outermost_kept(selection)
    if len(kept) > MAX_PARTS:
        return [_container(tree, kept)]
    alike = defaultdict(list)
    for node in kept:
        head = int(selection.page.outline.heads[node])
        alike[tuple(tree.tags[each] for each in (head, *tree.ancestors(head)))].append(node)
    return [_container(tree, nodes) for nodes in alike.values()]


def _container(tree: Tree, nodes: list[int]) -> int:
    return tree.common_ancestor(nodes[0], nodes[-1])


def _describe(selection: Selection, node: int, follow: Follow) -> Region:
    outline, tree = selection.page.outline, selection.page.tree
    intent = find_intent(outline, node, follow)
    position_levels = intent.by_position[-1].role.depth + 1 if intent.by_position else 0
    named = next(iter(intent.by_name), None)
    keep, drop = (
        [each - node for each in sorted(nodes) if tree.holds(node, each)]
        for nodes in (selection.marks.keep, selection.marks.drop)
    )
    return Region(
        node=node,
        tag=tree.tags[node],
        keep=keep,
        drop=drop,
        position_levels=position_levels,
        name=name_columns(named)[0].text if named else "",
        name_level=named.role.depth if named else 0,
        layout=_layout_digest(tree, node),
        surroundings=_surroundings_digest(outline, node, position_levels),
        content=_content_digest(outline, node),
        kind=_kind_digest(selection, node),
        markup=_markup_digest(selection.page, node),
        styling=_styling_digest(selection.page, node),
        is_hidden=is_hidden(tree, node, selection.cascade),
        is_struck=is_struck(tree, node, selection.cascade),
        size=int(outline.characters[node]),
    )


def _find_region(region: Region, outline: Outline) -> int | None:
    """Return the one element that has the region's layout, surroundings and name."""
    tree = outline.tree
    found = []
    for node in islice(_candidates(region, tree), MAX_CANDIDATES):
        record = [node, *tree.ancestors(node)][region.name_level]
        if region.name and region.name not in outline.runs[outline.first_runs[record] : outline.end_runs[record]]:
            continue
        if _surroundings_digest(outline, node, region.position_levels) == region.surroundings:
            if node == region.node:
                return node
            found.append(node)
    return found[0] if len(found) == 1 else None


def _candidates(region: Region, tree: Tree) -> Iterator[int]:
    """The elements with the region's layout, the nearest to its old place first."""
    if region.node < len(tree) and _layout_digest(tree, region.node) == region.layout:
        yield region.node
    others = [node for node, tag in enumerate(tree.tags) if tag == region.tag and node != region.node]
    others.sort(key=lambda node: abs(node - region.node))
    yield from (node for node in others[:MAX_CANDIDATES] if _layout_digest(tree, node) == region.layout)


def _accept_content(selection: Selection, old: Region, new: Region, *, may_change: bool) -> Region | None:
    """Return a region whose markup has changed, if it is as visible as it was and has the same sort of content."""
    outline, tree = selection.page.outline, selection.page.tree
    content, size = _content_digest(outline, new.node), int(outline.characters[new.node])
    if content != old.content and not (may_change and _may_grow(old, size)):
        return None
    if new.styling != old.styling:
        state = (is_hidden(tree, new.node, selection.cascade), is_struck(tree, new.node, selection.cascade))
        if state != (old.is_hidden, old.is_struck):
            return None
    return replace(new, content=content, size=size) if _kind_digest(selection, new.node) == old.kind else None


def _may_grow(region: Region, size: int) -> bool:
    """Whether other content may be taken for the region's. Marks inside it would have to be found again."""
    return region.keep == [0] and not region.drop and (region.size <= SHORT or 2 * size > region.size)


def _source_digest(page: Page) -> str:
    url = page.url or ""
    return _digest(url_key(url), url_key(page.requested_url or url), page.status or 200, ending_of(page))


def _stylesheet_digest(page: Page) -> str:
    return _digest(linked_urls(page.tree))


def _title_digest(page: Page) -> str:
    """A title often has the price in it, or a count of messages."""
    return _digest([character for character in page.title if character.isalpha()])


def _layout_digest(tree: Tree, node: int) -> str:
    """The tags and lasting classes on the way from the root."""
    way = (node, *tree.ancestors(node))
    return _digest(
        [(tree.tags[each], each > tree.body and stable_tokens(tree.elements[each].attr("class"))) for each in way]
    )


def _surroundings_digest(outline: Outline, node: int, position_levels: int) -> str:
    """The texts that say what an element is, and the state of the elements next to it."""
    tree = outline.tree
    first, end = int(outline.first_runs[node]), int(outline.end_runs[node])
    near = [*range(max(first - NEAR, 0), first), *range(end, min(end + NEAR, len(outline.runs)))]
    texts = "\0".join(outline.runs[run][:SHORT] for run in near)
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
    """A node and its ancestors, up to the first that also holds the other."""
    while not tree.holds(node, other):
        yield node
        node = tree.parents[node]


def _heading_before(outline: Outline, node: int) -> str:
    headings = outline.is_a(HEADINGS)[:node].nonzero()[0]
    return outline.text(int(headings[-1]))[:SHORT] if len(headings) else ""


def _table_header(outline: Outline, node: int) -> list[str]:
    """The headers of the table that an element is in, and its cell's place in the row."""
    tree = outline.tree
    table = tree.elements[node].closest("table")
    if table is None:
        return []
    cell = tree.elements[node].closest("td, th")
    headers = table.select(":scope > thead > tr > *") or table.select(":scope > tbody > tr:first-child > *")
    numbers = [tree.numbers[header] for header in headers]
    others = [header for header in numbers if not tree.holds(header, node) and not tree.holds(node, header)]
    return [str(cell and tree.position(tree.numbers[cell])), *(outline.text(header)[:SHORT] for header in others)]


def _content_digest(outline: Outline, node: int) -> str:
    tree = outline.tree
    inside = slice(node + 1, tree.ends[node])
    return _digest(
        tree.tags[inside],
        (outline.parents[inside] - node).tobytes(),
        [element.attr("class") for element in tree.elements[inside]],
        outline.runs[outline.first_runs[node] : outline.end_runs[node]],
    )


def _kind_digest(selection: Selection, node: int) -> str:
    page = selection.page
    has_password = page.tree.elements[node].select_one("input[type=password i]") is not None
    if page.outline.characters[node] > MAX_PRICE_BOX:
        return _digest(has_password)
    is_whole = selection.marks == Marks(frozenset([node]))
    part = selection if is_whole else selection.with_marks(Marks(frozenset([node])))
    text = part.annotated.root.text
    is_short = len(text.strip()) <= notices.MAX_NOTICE
    prices = (
        [
            (each.role, bool(each.amount), len(each.label) // 8)
            for each in find_mentions(part.annotated, part.language)
            if each.amount.currency
        ]
        if is_short
        else []
    )
    is_struck_inside = part.annotated.root.select_one(f"[{STRUCK}]") is not None
    return _digest(has_password, bool(text.strip()), notices.find_placeholder(text.strip()), prices, is_struck_inside)


def _markup_digest(page: Page, node: int) -> str:
    """Empty for an element that brings a footnote, a streamed part or a shadow root from outside its own markup."""
    element = page.tree.elements[node]
    if element.select_one(f"{REFERENCES}, template") or "shadowrootmode" in page.tree.source:
        return ""
    return _digest(page.base, page.language, element.html)


def _styling_digest(page: Page, node: int) -> str:
    tree = page.tree
    way_up = (node, *tree.ancestors(node))
    attributes = [tree.elements[each].attr(name) for each in way_up for name in STYLED_ATTRIBUTES]
    styles = "".join(style.text for style in tree.document.select("style"))
    return _digest(attributes, crc32(styles.encode(errors="replace")))


def _digest(*values: object) -> str:
    return blake2b(repr(values).encode(errors="replace"), digest_size=10).hexdigest()
