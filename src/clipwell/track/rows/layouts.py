"""What a record is, worked out from the fields of one: an element that repeats, or a run of siblings that does."""

from collections import Counter
from dataclasses import dataclass

from clipwell.dom.records import RECORD_TAGS
from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.track.rows.field_paths import FieldPath
from clipwell.track.rows.markup import Markup, Siblings, are_compatible, is_figure, overlap
from clipwell.track.rows.runs import Run, find_run

# Two records of one list have at least this share of their kinds of element in common.
MIN_SIMILARITY = 0.4
# Up to this many small siblings in each of many records are the parts of those, such as a job's town and salary.
MAX_PARTS = 6
# Enough records to tell what repeats.
SAMPLE_SIZE = 300


@dataclass(frozen=True)
class Layout:
    """An example's record, and how to find the elements that may be others."""

    markup: Markup
    record: Siblings
    run: Run | None = None
    """How a parent's children are split into records, if each is several of them."""
    does_repeat: bool = True
    """Whether the example's page has more than this one."""

    def find_candidates(self, markup: Markup) -> list[Siblings]:
        """Return what has the example's tags on its path, or else has its own classes, in document order."""
        first = self.record[0]
        if self.run:
            parents = _find_relatives(self.markup, self.markup.tree.parents[first], markup)
            return sorted(record for parent in parents for record in self.run.split(markup, parent))
        return [(node,) for node in _find_relatives(self.markup, first, markup)]


def find_layout(markup: Markup, nodes: list[int]) -> Layout:
    """Work out the record that has these fields."""
    tree = markup.tree
    top = tree.common_ancestor(min(nodes), max(nodes))
    peers = _find_peers(markup, top, nodes)
    if top not in nodes and markup.tags[top] != "tr":
        parents = markup.on_path(markup.path_tags(top))
        if found := find_run(markup, top, nodes, parents, is_parent_repeated=len(peers) > 1):
            run, record = found
            return Layout(markup, record, run)
    root = _find_repeated_ancestor(markup, top, peers, has_one_field=len(set(nodes)) == 1)
    if root is not None:
        return Layout(markup, (_innermost_of_kind(markup, root, top),))
    nearby = markup.lineage(top)[::-1][:4]
    root = next((node for node in nearby if markup.tags[node] in RECORD_TAGS), top)
    return Layout(markup, (root,), does_repeat=False)


def _innermost_of_kind(markup: Markup, record: int, node: int) -> int:
    """Return the nearest element around a node that is of a record's kind, as a reply is inside its comment."""
    tag = markup.tags[record]
    classes = markup.classes(record)
    if not classes and tag not in RECORD_TAGS:
        return record
    inner = (each for each in reversed(markup.lineage(node)) if markup.tags[each] == tag)
    # A list of details in an item has other parts than the item has.
    return next(
        each
        for each in inner
        if each == record
        or (
            are_compatible(markup.classes(each), classes)
            and overlap(markup.signature((each,)), markup.signature((record,))) >= MIN_SIMILARITY
        )
    )


def _find_peers(markup: Markup, top: int, nodes: list[int]) -> list[int]:
    """Return the elements with the path of `top` that are like it, and have most of the fields. It is among them."""
    classes = markup.classes(top)
    same_path = markup.on_path(markup.path_tags(top))
    start = max(same_path.index(top) - SAMPLE_SIZE // 2, 0)
    sample = same_path[start : start + SAMPLE_SIZE]
    ancestry = _Ancestry(markup, top)
    is_record_tag = markup.tags[top] in RECORD_TAGS | CELLS
    candidates = [
        node
        for node in sample
        if markup.has_content(node)
        and (is_record_tag or are_compatible(markup.classes(node), classes))
        and ancestry.is_like(node)
    ]
    records: list[Siblings] = [(node,) for node in candidates]
    counts = Counter[int]()
    inner_nodes = set(nodes) - {top}
    for node in inner_nodes:
        choices = FieldPath(markup, (top,), node).find(markup, records)
        counts.update(candidate for candidate, choice in zip(candidates, choices, strict=True) if choice)
    others = (count for node, count in counts.items() if node != top)
    # Any nameless block has some of the parts of another.
    is_telling = classes or is_record_tag or not HEADINGS.isdisjoint(markup.tags[top : markup.tree.ends[top]])
    needed = min(len(inner_nodes), max(others, default=1), 1 if is_telling else 2)
    return sorted({top, *(node for node in candidates if counts[node] >= needed)})


class _Ancestry:
    """Says whether an element's ancestors are like those of a model on the same path, up to where the two meet."""

    def __init__(self, markup: Markup, model: int) -> None:
        self._markup = markup
        self._model = model

    def is_like(self, node: int) -> bool:
        markup = self._markup
        parents = markup.tree.parents
        model = parents[self._model]
        node = parents[node]
        while node != model:
            is_free = markup.tags[node] in RECORD_TAGS | CELLS or parents[node] == parents[model]
            if not is_free and not are_compatible(markup.classes(node), markup.classes(model)):
                return False
            model = parents[model]
            node = parents[node]
        return True


def _find_repeated_ancestor(markup: Markup, top: int, peers: list[int], *, has_one_field: bool) -> int | None:
    """Return the innermost of `top` and its ancestors that repeats as a record does, and not as a record's parts do."""
    parents = markup.tree.parents
    levels = []  # for each level at which the peers part ways: the example's element, and each parent's count of them
    node = top
    members = peers
    while len(members) > 1:
        counts = Counter(parents[member] for member in members)
        if len(counts) < len(members):
            levels.append((node, members, counts))
        node = parents[node]
        members = list(counts)

    for place, (node, members, counts) in enumerate(levels):
        outer = levels[place + 1][0] if place + 1 < len(levels) else 0
        if markup.tags[node] in CELLS:
            if _is_grid_of_cards(markup, node, members, has_one_field=has_one_field):
                return node
        elif not outer or not _are_parts(markup, node, outer, peers, counts, has_one_field=has_one_field):
            return node
    return None


def _are_parts(
    markup: Markup, node: int, outer: int, peers: list[int], counts: Counter[int], *, has_one_field: bool
) -> bool:
    """Whether repeated siblings are the parts of a record, such as its lines, and `outer` is that record.

    Otherwise they are the records, in one of several containers. `counts` has how many of them each parent has, and
    `peers` are the elements in them that hold the fields.
    """
    most = max(counts.values())
    tag = markup.tags[node]
    if tag == "dd":
        return True
    if most > MAX_PARTS or tag == "article":
        return False
    parent = markup.tree.parents[node]
    if not has_one_field:
        # A few records have a second block like the one with the fields, such as an editor's beside the author's.
        is_rare = most == 2 and 2 * sum(count > 1 for count in counts.values()) < len(counts)
        is_small = 3 * counts[parent] * markup.outline.characters[node] < markup.outline.characters[outer]
        return bool(is_rare and is_small and tag not in RECORD_TAGS)

    has_heading = not HEADINGS.isdisjoint(markup.tags[node : markup.tree.ends[node]])
    if has_heading or markup.run_count(node) > 2:
        return tag == "p" and len(counts) > most
    is_mixed = len({is_figure(markup.text_kind(peer)) for peer in peers}) > 1
    if tag in ("li", "tr") or markup.classes(node):
        is_item = tag != "tr" and markup.is_link(node)
        is_constant = len(set(counts.values())) == 1
        return not is_item and len(counts) >= most and (is_mixed or (is_constant and len(counts) > most))
    return len(counts) >= most or (is_mixed and markup.run_count(node) == 1)


def _is_grid_of_cards(markup: Markup, cell: int, cells: list[int], *, has_one_field: bool) -> bool:
    """Whether a table only lays cards out, so that each cell is a record."""
    row = markup.tree.parents[cell]
    neighbours = [other for other in markup.tree.children(row) if other != cell and markup.run_count(other)]
    signature = markup.signature((cell,))
    is_card = len(signature) >= 2 and markup.run_count(cell) + markup.outline.images[cell] >= 2
    if has_one_field and not is_card:
        return False
    return bool(neighbours) and all(
        other in cells and overlap(signature, markup.signature((other,))) >= MIN_SIMILARITY for other in neighbours
    )


def _find_relatives(model_markup: Markup, model: int, markup: Markup) -> list[int]:
    """Return the elements on a model's path, and those of its kind at other depths, as replies or in other containers."""
    nodes = set(markup.on_path(model_markup.path_tags(model)))
    tag = model_markup.tags[model]
    classes = model_markup.classes(model)
    if tag in CELLS or tag in HEADINGS:
        return sorted(nodes)
    same_tag = markup.tree.query(tag) if tag.isalnum() else []
    if classes:
        nodes.update(node for node in same_tag if overlap(markup.classes(node), classes) >= 0.5)
    elif tag in ("li", "article", "tr", "dl"):
        nodes.update(same_tag)
    return sorted(nodes)
