"""Following a position in a list, whichever record has it now."""

from itertools import islice

from clipwell.dom.dates import is_date, read_date
from clipwell.dom.records import RecordList, date_of, is_pinned, lists_around, node_in_role, record_kind, records_like
from clipwell.track.context import Context
from clipwell.track.finding import BY_RULE, FOUND, Finding
from clipwell.track.intent import MAX_PINNED, date_order, unpinned_position
from clipwell.track.page_index import PageIndex

# The records of a longer list are not all read for their dates.
MAX_DATED = 1000


class Position:
    """The same part of the record at one place in a list. Lists may nest, as entries do under days."""

    def __init__(self, index: PageIndex, lists: list[RecordList]) -> None:
        self._index = index
        self._lists = lists
        self._outermost = lists[-1]
        self._skips_pinned = not is_pinned(index.outline, self._outermost.record)
        self._position = unpinned_position(self._outermost) if self._skips_pinned else self._outermost.position
        order = date_order(self._outermost)
        self._is_last = (
            order == "oldest first" and self._outermost.record == self._outermost.records[-1] and self._position > 1
        )
        self._is_newest = self._is_last or (order == "newest first" and self._position == 0)

    def review(self, finding: Finding, context: Context) -> Finding:
        """Move the finding to the record that has the position now. The ranker finds the old record, or its slot."""
        new = context.pages.new
        if finding.guesses and self._is_in_other_list(new, finding.best_node):
            finding = Finding([], chance=0.0, gone_chance=max(finding.gone_chance, FOUND))
        lists = self._lists_around(new, finding.best_node) if finding.guesses else None
        if lists:
            # Guesses that differ only in which record they take agree about the list.
            are_in_one_list = all(new.tree.holds(lists[-1].container, guess[0]) for guess in finding.guesses)
            chance = finding.chance
            if are_in_one_list and len(finding.guesses) > 1:
                chance = max(chance, 1 - finding.gone_chance)
            if self._is_newest and self._is_in_old_place(context, lists[-1]):
                chance = max(chance, BY_RULE)
            if chance >= FOUND and self._is_newest and self._has_newer_entry_above(context, lists[-1]):
                return Finding.doubtful([finding.best_node], "a newer entry stands above its list")
            if chance >= FOUND:
                return self._make_finding(self._find_at_position(new, lists), chance)

        same_path_node = self._find_by_class_path(new)
        if same_path_node is not None and (lists := self._lists_around(new, same_path_node)):
            return self._make_finding(self._find_at_position(new, lists), BY_RULE)
        # What is left of the list is one record at most.
        last_left = finding.node if same_path_node is None else same_path_node
        if last_left is None:
            return finding
        if self._position > 0 and not self._is_last:
            return self._make_finding(None, BY_RULE)
        return finding if last_left == finding.node else Finding.at(last_left)

    def _is_in_old_place(self, context: Context, records: RecordList) -> bool:
        """Whether a list is sorted by date as the old one was, and stands between the texts that stood around that."""
        old, new = self._index.outline, context.pages.new.outline
        container = self._outermost.container
        place = context.find_place(int(old.first_runs[container]), int(old.end_runs[container]))
        if place is None or date_order(records) != date_order(self._outermost):
            return False
        return bool(place.before.new_run < new.first_runs[records.record] < place.after.new_run)

    def _has_newer_entry_above(self, context: Context, records: RecordList) -> bool:
        """Whether a later date has appeared just above the list, as when the newest post gets a banner of its own."""
        old, new = self._index.outline, context.pages.new.outline
        start = int(old.first_runs[self._outermost.records[0]])
        place = context.find_place(start, int(old.end_runs[self._outermost.records[-1]]))
        newest = date_of(new, records.records[0])
        if place is None or newest is None or any(map(is_date, old.runs[place.before.old_run + 1 : start])):
            return False
        above = new.runs[place.before.new_run + 1 : new.first_runs[records.records[0]]]
        return len(above) > 1 and any((read_date(run) or newest) > newest for run in above if is_date(run))

    def _is_in_other_list(self, new: PageIndex, node: int) -> bool:
        """Whether a node is laid out as something was that stood elsewhere on the old page, such as in a sidebar."""
        old = self._index
        twins = (old.class_paths == new.class_paths[node]).nonzero()[0].tolist()
        container = self._outermost.container
        return bool(twins) and not any(
            old.tree.holds(container, each) or old.tree.holds(each, container) for each in twins
        )

    def _lists_around(self, new: PageIndex, node: int) -> list[RecordList] | None:
        """Return the lists that a node is in, if they nest as deeply as the old ones."""
        lists = list(islice(lists_around(new.outline, node), len(self._lists)))
        return lists if len(lists) == len(self._lists) else None

    def _make_finding(self, node: int | None, chance: float) -> Finding:
        return Finding.absent("the list has nothing at its position") if node is None else Finding.at(node, chance)

    def _find_at_position(self, new: PageIndex, lists: list[RecordList]) -> int | None:
        """Descend from the outermost list, taking the old position in each."""
        records = lists[-1].records
        if self._skips_pinned:
            records = [
                each for place, each in enumerate(records) if place >= MAX_PINNED or not is_pinned(new.outline, each)
            ]
        if self._is_newest and (newest := _find_newest(new, records, is_last=self._is_last)) is not None:
            records = [newest]
        positions = [inner_list.position for inner_list in self._lists[:-1]]
        positions.append(0 if self._is_newest else self._position)
        node = None
        for level in reversed(range(len(lists))):
            position = positions[level]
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

    def _find_by_class_path(self, new: PageIndex) -> int | None:
        """Return the first element with the old one's classes on its way from the root, if one list alone had those."""
        old = self._index
        path = old.class_paths[self._outermost.node]
        old_nodes = (old.class_paths == path).nonzero()[0].tolist()
        new_nodes: list[int] = ((new.class_paths == path) & (new.run_counts > 0)).nonzero()[0].tolist()
        if not all(old.tree.holds(self._outermost.container, node) for node in old_nodes):
            return None
        for node in new_nodes[:20]:
            records = next(lists_around(new.outline, node), None)
            if records and records.role == self._lists[0].role:
                return node
        return new_nodes[0] if len(new_nodes) == 1 else None


def _find_newest(new: PageIndex, records: list[int], *, is_last: bool) -> int | None:
    """Return the record with the latest date, if each has a whole one."""
    ordered = (records[::-1] if is_last else records)[:MAX_DATED]
    days = [date_of(new.outline, record) or (0, 0, 0) for record in ordered]
    if days and all(year for year, _, _ in days):
        return ordered[days.index(max(days))]
    return next(iter(ordered), None)
