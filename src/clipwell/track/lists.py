"""A whole list or column, which may be empty."""

import numpy as np

from clipwell.dom import notices
from clipwell.page import Selection
from clipwell.track.context import Context, Gap
from clipwell.track.finding import BY_RULE, Finding
from clipwell.track.page_index import PageIndex
from clipwell.track.price_columns import PriceColumn
from clipwell.track.sections import Section

LIST_TAGS = {"ul", "ol", "dl", "table", "tbody"}


class ListMeaning:
    """What the user means by every record of a list, or by one column of them."""

    def __init__(self, picked: Selection, index: PageIndex, members: list[int], container: int) -> None:
        self._index = index
        tree, outline = index.tree, index.outline
        first, last = (_record_of(index, member, container) for member in (members[0], members[-1]))
        self._runs = int(outline.first_runs[first]), int(outline.end_runs[last])
        self._own_texts = {
            index.run_keys[run]
            for member in members
            for run in range(outline.first_runs[member], outline.end_runs[member])
        }
        self._holder = list_element(index, tree.common_ancestor(first, last))
        self._section = Section(index, members[0], int(outline.depths[members[0]] - outline.depths[first]))
        self._own_path = index.class_paths[members[0]]
        self._has_path_to_itself = np.flatnonzero(index.class_paths == self._own_path).tolist() == members
        self._prices = PriceColumn.of(picked, index, members, first)

    def review(self, finding: Finding, context: Context) -> Finding:
        """Return the ranker's finding, unless the list is still there and has no records."""
        new = context.pages.new
        if finding.node is None or new.class_paths[finding.node] != self._own_path:
            finding = self._find_by_layout(new) or finding
        if finding.node is not None:
            if self._is_old_frame(new, finding.guesses[0]):
                finding = Finding.absent("its records are gone")
            elif self._section.review(finding, new) is not finding:
                finding = Finding.absent("only the records under another heading are left")
            else:
                return self._prices.review(finding, context) if self._prices else finding
        gap = context.find_gap(*self._runs)
        if gap is not None and is_emptied(context, self._holder, gap):
            return Finding.substitute([])
        return context.find_placeholder(gap) or finding

    def _find_by_layout(self, new: PageIndex) -> Finding | None:
        """Take whatever is laid out as the members were, if nothing else was. One record is too few for the ranker."""
        nodes = np.flatnonzero((new.class_paths == self._own_path) & (new.run_counts > 0)).tolist()
        return Finding([nodes], BY_RULE, 0.0) if len(nodes) == 1 and self._has_path_to_itself else None

    def _is_old_frame(self, new: PageIndex, nodes: list[int]) -> bool:
        """Whether the answer is only what stood around the records before, such as their header, or a notice."""
        outline = new.outline
        texts = {new.run_keys[run] for node in nodes for run in range(outline.first_runs[node], outline.end_runs[node])}
        if not texts or texts & self._own_texts:
            return False
        if len(nodes) == 1 and len(texts) == 1:
            text = outline.text(nodes[0])
            if notices.find_placeholder(text) or notices.says_no_records(text):
                return True
        if new.class_paths[nodes[0]] != self._own_path and new.class_paths[nodes[0]] in self._index.class_paths:
            return texts <= self._index.texts.vocabulary.keys()  # such as the subheadings between the records
        first, end = self._runs
        return texts <= {*self._index.run_keys[:first], *self._index.run_keys[end:]}


def is_emptied(context: Context, container: int, gap: Gap) -> bool:
    """Whether a list's place has no records now, and either its container or a notice says so."""
    old, new = context.pages.old, context.pages.new
    outline = new.outline
    if gap.fresh:
        # Other things may have come to stand beside the container, but what is in it decides.
        in_container = outline.within(np.flatnonzero(new.class_paths == old.class_paths[container]))[outline.owners]
        fresh = [run for run in gap.fresh if in_container[run]] or gap.fresh
        text = " ".join(outline.runs[run] for run in fresh)
        return len(fresh) <= 3 and notices.says_no_records(text) and not notices.find_placeholder(text)
    touches_gap = (outline.first_runs <= gap.runs.stop) & (outline.end_runs >= gap.runs.start)
    holds_no_more = outline.characters < old.outline.characters[container]
    is_laid_out_alike = new.class_paths == old.class_paths[container]
    if old.tree.tags[container] in LIST_TAGS:  # a redesign may have come with it
        is_laid_out_alike |= outline.is_a({old.tree.tags[container]}) & (context.pages.has_known_class_path == 0)
    is_same = is_laid_out_alike & touches_gap & holds_no_more
    known_texts = set(old.outline.runs[old.outline.first_runs[container] : old.outline.end_runs[container]])
    return any(
        set(outline.runs[outline.first_runs[node] : outline.end_runs[node]]) <= known_texts
        and not context.is_hidden(node)
        for node in np.flatnonzero(is_same).tolist()
    )


def list_element(index: PageIndex, container: int) -> int:
    """A browser makes no `tbody` for a table that has no rows, so it is the table that stays."""
    return index.tree.parents[container] if index.tree.tags[container] == "tbody" else container


def _record_of(index: PageIndex, member: int, container: int) -> int:
    """The row or the child of the container that a member is in."""
    tree = index.tree
    return next(
        each for each in (member, *tree.ancestors(member)) if tree.tags[each] == "tr" or tree.parents[each] <= container
    )
