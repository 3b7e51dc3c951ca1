"""A whole list or column, which may be empty."""

import numpy as np

from clipwell.dom import notices
from clipwell.page import Selection
from clipwell.track.context import Context, Gap
from clipwell.track.finding import BY_RULE, Finding
from clipwell.track.page_index import PageIndex
from clipwell.track.price_columns import PriceColumn
from clipwell.track.records import find_record
from clipwell.track.sections import Section

LIST_TAGS = {"ul", "ol", "dl", "table", "tbody"}


class ListMeaning:
    """What the user means by every record of a list, or by one column of them."""

    def __init__(self, picked: Selection, index: PageIndex, members: list[int], container: int) -> None:
        self._index = index
        tree, outline = index.tree, index.outline
        first_record = find_record(tree, members[0], container)
        last_record = find_record(tree, members[-1], container)
        self._runs = range(outline.first_runs[first_record], outline.end_runs[last_record])
        self._own_texts = _texts_in(index, members)
        self._list_element = list_element(index, tree.common_ancestor(first_record, last_record))
        record_depth = int(outline.depths[members[0]] - outline.depths[first_record])
        self._section = Section(index, members[0], record_depth)
        self._own_path = index.class_paths[members[0]]
        self._is_path_exclusive = np.flatnonzero(index.class_paths == self._own_path).tolist() == members
        self._prices = PriceColumn.of(picked, index, members, first_record)

    def review(self, finding: Finding, context: Context) -> Finding:
        """Return the ranker's finding, unless the list is still there and has no records."""
        new = context.pages.new
        if finding.node is None or new.class_paths[finding.node] != self._own_path:
            finding = self._find_by_layout(new) or finding
        if finding.node is not None:
            if self._has_only_surroundings(new, finding.guesses[0]):
                finding = Finding.absent("its records are gone")
            elif self._section.review(finding, new) is not finding:
                finding = Finding.absent("only the records under another heading are left")
            else:
                return self._prices.review(finding, context) if self._prices else finding
        gap = context.find_gap(self._runs.start, self._runs.stop)
        if gap is not None and is_emptied(context, self._list_element, gap):
            return Finding.substitute([])
        return context.find_placeholder(gap) or finding

    def _find_by_layout(self, new: PageIndex) -> Finding | None:
        """Take whatever is laid out as the members were, if nothing else was. One record is too few for the ranker."""
        nodes = np.flatnonzero((new.class_paths == self._own_path) & (new.run_counts > 0)).tolist()
        return Finding([nodes], BY_RULE, 0.0) if len(nodes) == 1 and self._is_path_exclusive else None

    def _has_only_surroundings(self, new: PageIndex, nodes: list[int]) -> bool:
        """Whether the answer is only what stood around the records before, such as their header, or a notice."""
        texts = _texts_in(new, nodes)
        if not texts or texts & self._own_texts:
            return False
        if len(nodes) == 1 and len(texts) == 1:
            text = new.outline.text(nodes[0])
            if notices.find_placeholder(text) or notices.says_no_records(text):
                return True
        if new.class_paths[nodes[0]] != self._own_path and new.class_paths[nodes[0]] in self._index.class_paths:
            return texts <= self._index.texts.vocabulary.keys()  # such as the subheadings between the records
        old_keys = self._index.run_keys
        return texts <= {*old_keys[: self._runs.start], *old_keys[self._runs.stop :]}


def is_emptied(context: Context, container: int, gap: Gap) -> bool:
    """Whether a list's place has no records now, and either its container or a notice says so."""
    if gap.added_runs:
        return _has_empty_notice(context, container, gap)
    return _has_empty_container(context, container, gap)


def _has_empty_notice(context: Context, container: int, gap: Gap) -> bool:
    """Whether what has appeared in the gap is a notice such as "No results"."""
    old, new = context.pages.old, context.pages.new
    outline = new.outline
    # Other things may have come to stand beside the container, but what is in it decides.
    new_containers = np.flatnonzero(new.class_paths == old.class_paths[container])
    is_in_container = outline.within(new_containers)[outline.owners]
    runs = [run for run in gap.added_runs if is_in_container[run]] or gap.added_runs
    text = " ".join(outline.runs[run] for run in runs)
    return len(runs) <= 3 and notices.says_no_records(text) and not notices.find_placeholder(text)


def _has_empty_container(context: Context, container: int, gap: Gap) -> bool:
    """Whether the container is shown at the gap, with less text than before and none that is new."""
    old, new = context.pages.old, context.pages.new
    outline = new.outline
    touches_gap = (outline.first_runs <= gap.runs.stop) & (outline.end_runs >= gap.runs.start)
    has_less_text = outline.characters < old.outline.characters[container]
    is_laid_out_alike = new.class_paths == old.class_paths[container]
    if old.tree.tags[container] in LIST_TAGS:  # a redesign may have come with it
        is_laid_out_alike |= outline.is_a({old.tree.tags[container]}) & (context.pages.has_known_class_path == 0)
    is_same = is_laid_out_alike & touches_gap & has_less_text
    known_texts = set(old.outline.runs[old.run_slice(container)])
    return any(
        set(outline.runs[new.run_slice(node)]) <= known_texts and not context.is_hidden(node)
        for node in np.flatnonzero(is_same).tolist()
    )


def list_element(index: PageIndex, container: int) -> int:
    """Return the element that stays when a list is emptied. A browser makes no `tbody` for a table without rows."""
    return index.tree.parents[container] if index.tree.tags[container] == "tbody" else container


def _texts_in(index: PageIndex, nodes: list[int]) -> set[str]:
    return {index.run_keys[run] for node in nodes for run in index.run_range(node)}
