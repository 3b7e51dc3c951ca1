"""Following a position in a list, whichever record has it now."""

from clipwell.dom.records import RecordList, lists_around, node_in_role, record_kind, records_like
from clipwell.lazy import regex
from clipwell.track.comparison import Comparison
from clipwell.track.finding import BY_RULE, Finding
from clipwell.track.index import Index

# A record that is held at the top is not the newest.
PINNED = regex(r"(?i)sticky|pinned|sponsor|promoted|advert|\bads?\b")


class Position:
    """The same part of the record at one place in a list. Lists may nest, as entries do under days."""

    def __init__(self, index: Index, lists: list[RecordList]) -> None:
        self._index = index
        self._lists = lists
        self._outermost = lists[-1]
        self._skips_pinned = not any(_is_pinned(index, record) for record in self._outermost.records[:3])

    def review(self, finding: Finding, pages: Comparison) -> Finding:
        """The ranker finds the old record, or its slot. From there, go to the record that has the position now."""
        new = pages.new
        node = finding.node
        if node is not None:
            lists = list(lists_around(new.outline, node))[: len(self._lists)]
            if len(lists) == len(self._lists):
                moved = self._at_position(new, lists)
                return finding if moved == node else self._finding(moved, finding.chance)
        same_place = self._same_place(new)
        if same_place is not None:
            lists = list(lists_around(new.outline, same_place))[: len(self._lists)]
            if len(lists) == len(self._lists):
                return self._finding(self._at_position(new, lists), BY_RULE)
            node = same_place
        if node is not None and self._outermost.position > 0:
            return self._finding(None, BY_RULE)
        return finding if node is None or node == finding.node else Finding.at(node)

    def _finding(self, node: int | None, chance: float) -> Finding:
        return Finding.absent("the list has nothing at its position") if node is None else Finding.at(node, chance)

    def _at_position(self, new: Index, lists: list[RecordList]) -> int | None:
        """Descend from the outermost list, taking the old position in each."""
        records = lists[-1].records
        if self._skips_pinned:
            records = [record for record in records if not _is_pinned(new, record)]
        node = None
        for level in reversed(range(len(lists))):
            position = self._lists[level].position
            if position >= len(records):
                return None
            # In an outer list any inner record will do, since it only leads to the inner list.
            role = lists[level].role._replace(ordinal=0) if level else lists[level].role
            node = node_in_role(new.outline, records[position], role)
            if node is None:
                return None
            if level:
                kind = record_kind(new.tree, lists[level - 1].record)
                inner = next(
                    (each for each in (node, *new.tree.ancestors(node)) if record_kind(new.tree, each) == kind), node
                )
                records = records_like(new.outline, inner) or [inner]
        return node

    def _same_place(self, new: Index) -> int | None:
        """The first element with the old one's classes on its way from the root, if one list alone had those."""
        old, node = self._index, self._outermost.node
        before = (old.class_paths == old.class_paths[node]).nonzero()[0].tolist()
        after = ((new.class_paths == old.class_paths[node]) & (new.run_counts > 0)).nonzero()[0].tolist()
        if not after or not all(old.tree.holds(self._outermost.container, each) for each in before):
            return None
        roles = ((each, next(lists_around(new.outline, each), None)) for each in after[:20])
        alone = after[0] if len(after) == 1 else None
        return next((each for each, records in roles if records and records.role == self._lists[0].role), alone)


def _is_pinned(index: Index, record: int) -> bool:
    return bool(PINNED.search(index.tree.elements[record].attr("class") or ""))
