"""Following a record by its name, so that no other record's value is taken for its own."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from clipwell.dom import Tree
from clipwell.dom.arrays import Flags
from clipwell.dom.records import RecordList, node_in_role, record_kind
from clipwell.dom.words import words, words_of_each
from clipwell.lazy import regex
from clipwell.track.finding import GONE, Finding
from clipwell.track.intent import name_columns
from clipwell.track.page_index import PageIndex

# A list is much as it was if this share of its names has survived.
MIN_SURVIVAL = 0.6
# Punctuation does not matter in a name, but for these: Pro is not Pro+, nor is C C#.
SIGN = regex(r"(?<=\w)(?:[+#]+|[-−](?!\w))")


@dataclass(frozen=True)
class Name:
    """A text that names a record, and the texts that name its neighbours in the same way."""

    text: str
    rivals: list[str]
    is_code: bool

    def survival(self, new: PageIndex) -> float:
        """Return the share of the rivals that are on a new page."""
        return sum(key in new.texts.vocabulary for key in words_of_each(self.rivals)) / len(self.rivals)


class _RecordLayout(NamedTuple):
    part_count: int
    headers: list[str]
    """For a row, the headers of its table."""


class NamedItem:
    """One record of a list. It checks the ranker's answer against the names on the new page."""

    def __init__(self, index: PageIndex, records: RecordList, *, is_chosen: bool) -> None:
        """`is_chosen` means that the user has asked for this item, and never for its slot."""
        columns = name_columns(records)
        self._index = index
        self._records = records
        self._is_chosen = is_chosen
        self._title = " ".join(columns[0].text.split())[:60].rstrip(":")
        self._names = [
            Name(column.text, column.twins, column.text.isupper() and len(column.text) < 12) for column in columns
        ]
        self._link = _own_link(records, columns[0].run)
        self.is_beside_name = not index.tree.holds(records.node, index.outline.owners[columns[0].run])
        """Whether the pick is a value beside the name. Otherwise it has the name in it, which may just get edited."""

    def review(self, finding: Finding, new: PageIndex) -> Finding | None:
        """Return a better finding, or None if the names have nothing against this one."""
        own_name_mask = _mask_runs_with(new, [name.text for name in self._names])
        rival_mask = _mask_runs_with(new, [rival for name in self._names for rival in name.rivals]) & ~own_name_mask
        node = finding.node
        if node is not None and not self._is_in_other_record(new, node, own_name_mask, rival_mask):
            return self._review_column(new, node)
        if node is None and not self.is_beside_name:
            is_gone = finding.gone_chance >= GONE and not own_name_mask.any()
            return replace(finding, reason=self._absence_reason) if is_gone else None
        named_node = self._find_by_name(new)
        if named_node is not None:
            return Finding.at(named_node)
        if own_name_mask.any():
            return None if node is None else Finding.doubtful([node], f"it is no longer beside “{self._title}”")
        if node is None and not rival_mask.any():
            return None
        if node is None and self._index.class_paths[self._records.node] not in new.class_paths:
            return replace(finding, reason=self._absence_reason)  # a redesign may have reworded the name
        return Finding.absent(self._absence_reason)

    @property
    def _absence_reason(self) -> str:
        return f"“{self._title}” is no longer in the list"

    def _is_in_other_record(self, new: PageIndex, node: int, own_name_mask: Flags, rival_mask: Flags) -> bool:
        old = self._index
        records = self._records
        if new.tag_paths[node] != old.tag_paths[records.node]:
            return False  # after a redesign, the ranker knows the records better
        record = [node, *new.tree.ancestors(node)][records.role.depth]
        runs = new.run_slice(record)
        links = [link.attr("href") for link in new.tree.elements[record].select("a[href]")]
        if own_name_mask[runs].any() or (self._link and self._link in links):
            return False
        if self._is_chosen or (rival_mask[runs].any() and self.is_beside_name):
            return True
        # The record has a new name. If all have, as among top stories, the slot counts, unless it is a thing's value.
        if self.is_beside_name:
            return bool(own_name_mask.any() or rival_mask.any() or records.position > 0)
        return self._names[0].survival(new) >= MIN_SURVIVAL and not self._is_edited(new.run_keys[runs])

    def _review_column(self, new: PageIndex, node: int) -> Finding | None:
        """Doubt a cell whose column has a quite new header, in a table whose other headers are as they were."""
        old = self._index
        records = self._records
        if new.tag_paths[node] != old.tag_paths[records.node] or old.tree.tags[records.record] != "tr":
            return None
        record = [node, *new.tree.ancestors(node)][records.role.depth]
        old_layout = _layout_of(old.tree, records.record)
        new_layout = _layout_of(new.tree, record)
        old_headers, new_headers = old_layout.headers, new_layout.headers
        column = records.role.cell - 1
        if column < 0 or not old_layout.part_count == new_layout.part_count == len(old_headers) == len(new_headers):
            return None
        renamed_columns = [number for number, header in enumerate(old_headers) if header != new_headers[number]]
        old_header, new_header = old_headers[column], new_headers[column]
        has_shared_word = not set(words(old_header)).isdisjoint(words(new_header))
        if renamed_columns != [column] or has_shared_word or any(map(str.isdigit, old_header)):
            return None
        return Finding.doubtful([node], f"its column “{old_header}” is now “{new_header}”")

    def _is_edited(self, keys: list[str]) -> bool:
        """Whether one of the texts has most of the old name's words."""
        name = set(words(self._names[0].text))
        return any(2 * len(name.intersection(key.split())) > len(name) for key in keys)

    def find_record(self, new: PageIndex) -> int | None:
        """Return the one record of the old kind that has the name. A row gives none: its columns need the ranker."""
        owners = new.outline.owners[_mask_runs_with(new, [self._names[0].text])].tolist()
        records = {self._record_around(new, owner) for owner in owners[:10]} - {None}
        is_row = self._index.tree.tags[self._records.record] == "tr"
        return records.pop() if len(records) == 1 and not is_row else None

    def _record_around(self, new: PageIndex, node: int) -> int | None:
        """Return the record that a node is in, if it has the old record's tag path and kind."""
        old = self._index
        old_record = self._records.record
        for record in (node, *new.tree.ancestors(node)):
            if new.tag_paths[record] == old.tag_paths[old_record]:
                return record if record_kind(new.tree, record) == record_kind(old.tree, old_record) else None
        return None

    def _find_by_name(self, new: PageIndex) -> int | None:
        """Find the record by its link, its first name or a code, if the list is laid out as before."""
        # For each of those clues, the new nodes that have it.
        nodes_by_clue = [new.tree.with_attribute("href", self._link)] if self._link else []
        for position, name in enumerate(self._names):
            if position == 0 or (name.is_code and len(name.rivals) > 1 and name.survival(new) >= MIN_SURVIVAL):
                nodes_by_clue.append(new.outline.owners[_mask_runs_with(new, [name.text])].tolist())
        for nodes in nodes_by_clue:
            found = {self._find_counterpart(new, node) for node in nodes[:10]} - {None}
            if len(found) == 1:
                return found.pop()
        return None

    def _find_counterpart(self, new: PageIndex, inside: int) -> int | None:
        """Return the element in the picked one's role, in the record that a node is in."""
        old = self._index
        records = self._records
        record = self._record_around(new, inside)
        if record is None:
            return None
        # A column may have moved, which only the ranker can follow.
        if _layout_of(new.tree, record) != _layout_of(old.tree, records.record):
            return None
        node = node_in_role(new.outline, record, records.role)
        if node is None or not new.run_counts[node]:
            return None
        return node if new.tag_paths[node] == old.tag_paths[records.node] else None


def _layout_of(tree: Tree, record: int) -> _RecordLayout:
    table = tree.elements[record].closest("table") if tree.tags[record] == "tr" else None
    # The cells in a `thead`, or the `th` cells of the first row.
    headers = table.select(":scope > thead > tr > *, :scope > tbody > tr:first-child > th") if table else []
    return _RecordLayout(len(list(tree.children(record))), [" ".join(cell.text.split()) for cell in headers])


def _mask_runs_with(index: PageIndex, texts: list[str]) -> Flags:
    """Return, for each run, whether it says one of these, in any letter case."""
    keys = words_of_each(texts)
    wanted = np.zeros(len(index.texts.counts), bool)
    wanted[[index.texts.vocabulary[key] for key in keys if key and key in index.texts.vocabulary]] = True
    flags = wanted[index.texts.tokens]
    spellings = {(key, *SIGN.findall(text)) for key, text in zip(keys, texts, strict=True)}
    for run in np.flatnonzero(flags).tolist():
        flags[run] = (index.run_keys[run], *SIGN.findall(index.outline.runs[run])) in spellings
    return flags


def _own_link(records: RecordList, name_run: int) -> str:
    """Return the URL that the record's name links to, if no other record links there, and otherwise ""."""
    tree = records.outline.tree
    link = tree.elements[records.outline.owners[name_run]].closest("a[href]")
    url = (link.attr("href") or "") if link else ""
    if not url or url.startswith(("#", "javascript:")):
        return ""
    in_list = [node for node in tree.with_attribute("href", url) if tree.holds(records.container, node)]
    return url if all(tree.holds(records.record, node) for node in in_list) else ""
