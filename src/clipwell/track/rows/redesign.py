"""Finding an example record on a page whose markup has changed, from which its list can be learned again."""

from collections import Counter, defaultdict

import numpy as np

from clipwell.dom.fields import FieldMarks, Record
from clipwell.page import Selection
from clipwell.track.page_index import PageIndex
from clipwell.track.rows.column_matching import match_columns

# How many of the old rows are looked for, and how many of those that are found become examples.
MAX_SOUGHT = 60
MAX_EXAMPLES = 3
# A shorter text is on any page by chance.
MIN_TELLING_LENGTH = 6
# A record's fields stand at most this many texts further apart than they did, and twice as far.
MAX_ADDED_DISTANCE = 12


def find_examples_again(old: Selection, blank: Selection, found: FieldMarks) -> FieldMarks | None:
    """Return some records of a new page that are those of an old selection's list, or None if there are none.

    Records that are still there are known by their texts. If all have been replaced, each column is tracked.
    `found` is what the old markup still finds.
    """
    if old.fields is None:
        return None
    records = _find_by_texts(old, old.fields, blank)
    if not records and not _is_same_design(old, blank, found):
        records = match_columns(old, old.fields, blank)
    return FieldMarks(old.fields.columns, tuple(records), many=True) if records else None


def _is_same_design(old: Selection, blank: Selection, found: FieldMarks) -> bool:
    """Whether the records that were found have nothing new in them. Then a field that they lack is just absent."""
    if not found.records:
        return False
    old_paths = old.page.derived(PageIndex).class_paths
    new = blank.page.derived(PageIndex)
    top = new.tree.common_ancestor(min(found.nodes), max(found.nodes))
    owners = new.outline.owners[new.run_slice(top)]
    return bool(np.isin(new.class_paths[owners], old_paths).mean() > 0.9) if len(owners) else True


def _find_by_texts(old: Selection, fields: FieldMarks, blank: Selection) -> list[Record]:
    """Return the fullest of the old records whose texts stand together on the new page."""
    before = old.page.derived(PageIndex)
    after = blank.page.derived(PageIndex)
    nodes_by_hash = defaultdict(list)
    is_shown = (after.run_counts > 0) & ~after.outline.hidden
    for head in after.distinct_heads[is_shown[after.distinct_heads]].tolist():
        nodes_by_hash[after.text_hashes[head]].append(head)

    def matches_of(node: int | None) -> list[int]:
        if node is None or not before.run_counts[node]:
            return []
        key = "".join(before.run_keys[before.run_slice(node)]).replace(" ", "")
        heads = nodes_by_hash.get(before.text_hashes[node], [])[:MAX_SOUGHT]
        same = [head for head in heads if "".join(after.run_keys[after.run_slice(head)]).replace(" ", "") == key]
        return [_innermost_like(after, head, before.tree.tags[node]) for head in same]

    records = []
    for record in fields.records[:MAX_SOUGHT]:
        matches = [matches_of(node) for node in record]
        if found := _choose_together(before, after, record, matches):
            records.append(_add_pictures(before, after, record, found))
    # One record alone may be a mention of it, in a sidebar or on its own page.
    path_counts = Counter(_paths_of(after, record) for record in records)
    needed = min(2, len(fields.records))
    records = [record for record in records if path_counts[_paths_of(after, record)] >= needed]
    records.sort(key=lambda record: (record.count(None), -path_counts[_paths_of(after, record)]))
    if not records:
        return []
    return _cover_fields(records)


def _cover_fields(records: list[Record]) -> list[Record]:
    """Return the first record, and each later one that has a field which those before it lack."""
    chosen = records[:1]
    for record in records[1:]:
        adds_field = any(
            node is not None and all(each[place] is None for each in chosen) for place, node in enumerate(record)
        )
        if adds_field and len(chosen) < MAX_EXAMPLES:
            chosen.append(record)
    return chosen


def _paths_of(index: PageIndex, record: Record) -> float:
    return float(index.tag_paths[next(node for node in record if node is not None)])


def _innermost_like(index: PageIndex, head: int, tag: str) -> int:
    """Return the element of a chain that has a tag, or else its innermost."""
    chain = (np.flatnonzero(index.heads[head : index.tree.ends[head]] == head) + head).tolist()
    return int(next((node for node in reversed(chain) if index.tree.tags[node] == tag), chain[-1]))


def _choose_together(before: PageIndex, after: PageIndex, record: Record, matches: list[list[int]]) -> Record | None:
    """Choose a match for each field beside the one that is most telling, or return None if too few are there."""
    old_nodes = [node for node in record if node is not None]
    telling = [
        nodes
        for node, nodes in zip(record, matches, strict=True)
        if node is not None and 0 < len(nodes) <= 2 and before.outline.characters[node] >= MIN_TELLING_LENGTH
    ]
    if not telling:
        return None
    first_runs = after.outline.first_runs
    reach = 2 * int(before.outline.end_runs[max(old_nodes)] - before.outline.first_runs[min(old_nodes)])
    tree = after.tree

    def beside(anchor: int) -> Record:
        chosen: list[int | None] = []
        for nodes in matches:
            near = [node for node in nodes if abs(first_runs[node] - first_runs[anchor]) <= reach + MAX_ADDED_DISTANCE]
            near.sort(key=lambda node: (-tree.common_ancestor(anchor, node), abs(node - anchor)))
            chosen.append(near[0] if near else None)
        return tuple(chosen)

    anchors = min(telling, key=len)
    best = min(map(beside, anchors), key=lambda each: each.count(None))
    return best if 2 * (len(best) - best.count(None)) >= len(old_nodes) else None


def _add_pictures(before: PageIndex, after: PageIndex, old_record: Record, record: Record) -> Record:
    """Give a field that was a picture the only picture in the smallest element around the others that has any."""
    nodes = [node for node in record if node is not None]
    around = after.tree.common_ancestor(min(nodes), max(nodes))
    while around and not after.images[around]:
        around = after.tree.parents[around]
    if after.images[around] != 1 or after.run_counts[around] > 3 * MAX_ADDED_DISTANCE:
        return record
    picture = after.tree.tags.index("img", around)
    return tuple(
        picture if old is not None and before.images[old] and not before.run_counts[old] else new
        for old, new in zip(old_record, record, strict=True)
    )
