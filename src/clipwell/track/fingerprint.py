"""A few digests that recognise a selection in unchanged surroundings, so that most checks need no tracker."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Any

from clipwell.content.states import is_struck
from clipwell.content.visibility import is_hidden
from clipwell.dom import Marks, Tree
from clipwell.dom.fields import FieldMarks
from clipwell.dom.outline import Outline
from clipwell.page import Page, Selection
from clipwell.track import digests
from clipwell.track.intent import MAX_PARTS, Follow, find_intent, name_columns, outermost_kept

# Raise this whenever a digest is made in another way. Stored fingerprints are then made again.
FORMAT = 1
# A text of up to this many characters may change freely. A longer one that has halved may have met a paywall.
MAX_SHORT_TEXT = 200
MAX_CANDIDATES = 200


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
    fields: dict[str, Any] | None = None
    """The names of the selection's parts, by node. Of a list it only says that it is one."""

    @classmethod
    def of(cls, selection: Selection, follow: Follow, *, may_change: bool = True) -> "Fingerprint":
        page = selection.page
        regions = [_describe_region(selection, node, follow) for node in _region_nodes(selection)]
        fields = selection.fields
        if fields and fields.many:
            fields = replace(fields, records=(), rejected=())
        source = digests.of_source(page)
        stylesheets = digests.of_stylesheets(page)
        return cls(
            source, stylesheets, digests.of_title(page), regions, may_change, fields.as_nodes() if fields else None
        )

    def locate(self, blank: Selection) -> Located | None:
        """Look for the selection on the page of an empty one. None means that it takes a tracker."""
        page = blank.page
        if not self.regions or self.source != digests.of_source(page):
            return None
        if page.converted_from == "json":  # a value is known by its keys, however far from it they stand
            return None
        is_list = self.fields and self.fields["many"]  # its new rows may be anywhere
        if is_list or self.stylesheets != digests.of_stylesheets(page):
            return None
        regions = []
        for region in self.regions:
            node = _find_region(region, page.outline)
            if node is None:
                return None
            regions.append(
                replace(region, node=node, markup=digests.of_markup(page, node), styling=digests.of_styling(page, node))
            )

        keep = frozenset(region.node + offset for region in regions for offset in region.keep)
        drop = frozenset(region.node + offset for region in regions for offset in region.drop)
        pairs = list(zip(self.regions, regions, strict=True))
        fields = self._move_fields(pairs)
        named = None if fields is None else FieldMarks.from_json(fields, page.tree)
        selection = replace(blank, marks=Marks(keep, drop), fields=named)
        title = digests.of_title(page)
        moved = replace(self, title=title, fields=fields)
        if all(new.markup and (new.markup, new.styling) == (old.markup, old.styling) for old, new in pairs):
            return Located(selection, replace(moved, regions=regions), is_identical=True)

        # In a converted document, a line with other words may be another line.
        may_change = self.may_change and title == self.title and not page.converted_from
        accepted = [_accept_content(selection, old, new, may_change=may_change) for old, new in pairs]
        if not all(accepted):
            return None
        return Located(selection, replace(moved, regions=list(filter(None, accepted))), is_identical=False)

    def _move_fields(self, pairs: list[tuple[Region, Region]]) -> dict[str, Any] | None:
        """Return the fields with the nodes that they have once each old region has become the new one."""
        if self.fields is None:
            return None
        moved = {old.node + offset: new.node + offset for old, new in pairs for offset in old.keep}
        return self.fields | {"records": [list(map(moved.get, record)) for record in self.fields["records"]]}

    def has_same_design(self, page: Page) -> bool:
        """Whether a page has the same stylesheets, and an element laid out as each region was."""
        has_layouts = all(next(_candidates(region, page.tree), None) is not None for region in self.regions)
        return self.stylesheets == digests.of_stylesheets(page) and has_layouts

    def is_laid_out_like(self, other: "Fingerprint") -> bool:
        """Whether the two are from one address and one design, so that the later has nothing to teach."""
        layouts = [region.layout for region in self.regions]
        other_layouts = [region.layout for region in other.regions]
        return (self.source, self.stylesheets, layouts) == (other.source, other.stylesheets, other_layouts)

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self), "regions": [asdict(region) for region in self.regions]}

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "Fingerprint | None":
        """Return None for what another release stored."""
        if not stored or stored.get("format") != FORMAT:
            return None
        regions = [Region(**region) for region in stored["regions"]]
        return cls(
            stored["source"],
            stored["stylesheets"],
            stored["title"],
            regions,
            stored["may_change"],
            stored.get("fields"),
        )


def _region_nodes(selection: Selection) -> list[int]:
    """Return the node of each region. Kept elements that are alike may stand for all their like, so share one."""
    tree = selection.page.tree
    kept = outermost_kept(selection)
    if len(kept) > MAX_PARTS:
        return [_container(tree, kept)]
    nodes_by_path = defaultdict(list)
    for node in kept:
        head = int(selection.page.outline.heads[node])
        tag_path = tuple(tree.tags[step] for step in (head, *tree.ancestors(head)))
        nodes_by_path[tag_path].append(node)
    return [_container(tree, nodes) for nodes in nodes_by_path.values()]


def _container(tree: Tree, nodes: list[int]) -> int:
    return tree.common_ancestor(nodes[0], nodes[-1])


def _describe_region(selection: Selection, node: int, follow: Follow) -> Region:
    outline, tree = selection.page.outline, selection.page.tree
    intent = find_intent(outline, node, follow)
    position_levels = intent.by_position[-1].role.depth + 1 if intent.by_position else 0
    named = next(iter(intent.by_name), None)

    def offsets_of(marked: frozenset[int]) -> list[int]:
        return [inner - node for inner in sorted(marked) if tree.holds(node, inner)]

    return Region(
        node=node,
        tag=tree.tags[node],
        keep=offsets_of(selection.marks.keep),
        drop=offsets_of(selection.marks.drop),
        position_levels=position_levels,
        name=name_columns(named)[0].text if named else "",
        name_level=named.role.depth if named else 0,
        layout=digests.of_layout(tree, node),
        surroundings=digests.of_surroundings(outline, node, position_levels),
        content=digests.of_content(outline, node),
        kind=digests.of_kind(selection, node),
        markup=digests.of_markup(selection.page, node),
        styling=digests.of_styling(selection.page, node),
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
        if digests.of_surroundings(outline, node, region.position_levels) == region.surroundings:
            if node == region.node:
                return node
            found.append(node)
    return found[0] if len(found) == 1 else None


def _candidates(region: Region, tree: Tree) -> Iterator[int]:
    """Yield the elements with the region's layout, the nearest to its old place first."""
    if region.node < len(tree) and digests.of_layout(tree, region.node) == region.layout:
        yield region.node
    others = [node for node, tag in enumerate(tree.tags) if tag == region.tag and node != region.node]
    others.sort(key=lambda node: abs(node - region.node))
    yield from (node for node in others[:MAX_CANDIDATES] if digests.of_layout(tree, node) == region.layout)


def _accept_content(selection: Selection, old: Region, new: Region, *, may_change: bool) -> Region | None:
    """Return a region whose markup has changed, if it is as visible as it was and has the same sort of content."""
    outline, tree = selection.page.outline, selection.page.tree
    content = digests.of_content(outline, new.node)
    size = int(outline.characters[new.node])
    if content != old.content and not (may_change and _may_replace_content(old, size)):
        return None
    if new.styling != old.styling:
        state = (is_hidden(tree, new.node, selection.cascade), is_struck(tree, new.node, selection.cascade))
        if state != (old.is_hidden, old.is_struck):
            return None
    return replace(new, content=content, size=size) if digests.of_kind(selection, new.node) == old.kind else None


def _may_replace_content(region: Region, size: int) -> bool:
    """Whether other content may be taken for the region's. Marks inside it would have to be found again."""
    return region.keep == [0] and not region.drop and (region.size <= MAX_SHORT_TEXT or 2 * size > region.size)
