"""The ranker says which element a picked one has become. These rules say whether that still means the same."""

from collections import Counter
from functools import cached_property

import numpy as np

from clipwell.content.states import is_struck
from clipwell.content.visibility import is_hidden
from clipwell.dom import notices
from clipwell.dom.records import record_kind
from clipwell.page import Selection
from clipwell.track.context import Context, Gap
from clipwell.track.finding import Finding
from clipwell.track.intent import Follow, find_intent
from clipwell.track.items import NamedItem
from clipwell.track.lists import LIST_TAGS, is_emptied, list_element
from clipwell.track.page_index import PageIndex
from clipwell.track.positions import Position
from clipwell.track.prices import Price
from clipwell.track.sections import Section

# What takes the place of a value is about as short as one.
MAX_SUBSTITUTE = 60


class ElementMeaning:
    """What the user means by one kept element."""

    def __init__(self, picked: Selection, index: PageIndex, node: int, follow: Follow) -> None:
        self._index = index
        self._node = node
        self._text = index.outline.text(node) if index.outline.characters[node] <= notices.MAX_NOTICE else None
        self._was_hidden = is_hidden(index.tree, node, picked.cascade)
        self._was_struck = is_struck(index.tree, node, picked.cascade)

        intent = find_intent(index.outline, node, follow)
        self._intent = intent
        self._position = Position(index, intent.by_position) if intent.by_position else None
        self._items = [NamedItem(index, records, is_chosen=follow == "item") for records in intent.by_name[:2]]

        # A value beside a name is itself under any heading. Anything else is known by the heading over it.
        record_depth = intent.by_position[-1].role.depth if intent.by_position else 0
        is_beside_name = any(item.is_beside_name for item in self._items)
        self._section = None if is_beside_name else Section(index, node, record_depth)

        lists = intent.by_position or intent.by_name
        kind = record_kind(index.tree, lists[0].record) if lists else None
        self._price = Price.of(picked, index, node, kind)

    def review(self, finding: Finding, context: Context) -> Finding:
        """Return the ranker's finding, or a better one."""
        new = context.pages.new
        if self._position:
            if self._is_list_emptied(finding, context):
                return Finding.substitute([])
            finding = self._position.review(finding, context)
        is_position_lost = self._position is not None and finding.node is None
        items = [] if is_position_lost else self._items
        for item in items:
            if better := item.review(finding, new):
                finding = better
                if finding.node is None:  # whatever stands in its place is another item's
                    return context.find_placeholder(self._find_gap(context)) or finding
        if finding.node is None and self._price and self._items and not self._position:
            record = self._items[0].find_record(new)
            if record is not None:
                finding = self._price.find_in_record(self._intent.by_name[0].record, record, context) or finding
        if self._section:
            finding = self._section.review(finding, new)
        if finding.node is not None:
            finding = self._check_heading(finding, context) or self._check_in_force(finding, context)
        if finding.node is not None or finding.is_blocked or (finding.guesses and finding.reason):
            return finding
        return self._find_substitute(finding, context) or finding

    def _is_list_emptied(self, finding: Finding, context: Context) -> bool:
        """Whether the list in which it has a position is still there, and has no records."""
        old = self._index
        records = self._intent.by_position[-1]
        if finding.node is not None and context.pages.new.class_paths[finding.node] == old.class_paths[self._node]:
            return False
        first_run = int(old.outline.first_runs[records.records[0]])
        end_run = int(old.outline.end_runs[records.records[-1]])
        gap = context.find_gap(first_run, end_run)
        if gap is None or len(records.records) < 2:
            return False
        return is_emptied(context, list_element(old, records.container), gap)

    def _check_heading(self, finding: Finding, context: Context) -> Finding | None:
        """Doubt a price or a stock notice under a new heading, since it may be another product's or shop's."""
        old, new = self._index, context.pages.new
        is_offer = self._price or (self._text is not None and notices.is_in_stock(self._text) is not None)
        if not is_offer or self._items or self._position:
            return None
        node = finding.best_node
        old_heading = int(old.heading_before[old.outline.first_runs[self._node]])
        new_heading = int(new.heading_before[new.outline.first_runs[node]])
        if min(old_heading, new_heading) < 0 or old.run_keys[old_heading] == new.run_keys[new_heading]:
            return None
        is_old_heading_there = old.run_keys[old_heading] in new.texts.vocabulary
        has_moved = is_old_heading_there and new.run_keys[new_heading] in old.texts.vocabulary
        is_same_rank = _block_tag(old, old_heading) == _block_tag(new, new_heading)
        is_reworded = is_same_rank and not is_old_heading_there
        if has_moved or is_reworded:
            return None

        gap = self._find_gap(context)
        notice = self._find_notice(gap, context, was_rejected=False) if gap else None
        if notice is not None and notice < node:
            return Finding.substitute([notice])
        between = new.outline.owners[new_heading : new.outline.first_runs[node]]
        if new.outline.in_link[between].any() or not is_old_heading_there:
            return Finding.doubtful([node], f"it now stands under “{new.outline.runs[new_heading][:60]}”")
        return None

    def _check_in_force(self, finding: Finding, context: Context) -> Finding:
        """Reject an answer that has become a placeholder, or is newly hidden, struck out or empty."""
        new = context.pages.new
        node = finding.best_node
        is_newly_hidden = not self._was_hidden and context.is_hidden(node) and not self._awaits_script(context, node)
        is_short = new.outline.characters[node] <= 2 * notices.MAX_NOTICE
        placeholder = notices.find_placeholder(context.select([node]).text()) if is_short else None
        if placeholder and not is_newly_hidden and not self._was_placeholder:
            return Finding.blocked(f"it {placeholder}")
        if self._price and not self._was_hidden:
            return self._price.review(finding, context)
        if is_newly_hidden:
            return Finding.absent("the page hides it now")
        if not self._was_struck and _is_lone_struck_text(context, node):
            return Finding.absent("it is struck out")
        if self._index.run_counts[self._node] and not new.run_counts[node] and not new.images[node]:
            return Finding.substitute([]) if self._is_list else Finding.absent("its place is empty")
        return finding

    def _awaits_script(self, context: Context, node: int) -> bool:
        """Whether a redesigned page hides new content, for a script to show. What is withdrawn stays as it was."""
        is_redesigned = context.pages.has_known_class_path.mean() < 0.5
        return bool(is_redesigned and context.pages.new.text_hashes[node] != self._index.text_hashes[self._node])

    def _find_substitute(self, finding: Finding, context: Context) -> Finding | None:
        """Look at what stands where the element stood."""
        gap = self._find_gap(context)
        if gap is not None:
            if self._price and (price := self._price.find_in_gap(gap, context)):
                return price
            if placeholder := context.find_placeholder(gap):
                return placeholder
            if self._is_list and is_emptied(context, self._node, gap):
                return Finding.substitute([])
        if self._price and (moved := self._price.find_moved(context)):
            return moved
        notice = self._find_notice(gap, context, was_rejected=bool(finding.reason)) if gap else None
        return None if notice is None else Finding.substitute([notice])

    def _find_notice(self, gap: Gap, context: Context, *, was_rejected: bool) -> int | None:
        """Find a new short text in the gap that has taken the picked one's place.

        For a price or a stock notice, that is a notice of the opposite state, such as "Sold out". For any other text,
        a rule must have rejected the old one as hidden or struck out (`was_rejected`), and the new one stands next to it.
        """
        if self._text is None:
            return None
        outline = context.pages.new.outline
        owners = dict.fromkeys(outline.owners[gap.added_runs].tolist())
        shown = [node for node in owners if outline.characters[node] <= MAX_SUBSTITUTE and not context.is_struck(node)]
        was_in_stock = True if self._price else notices.is_in_stock(self._text)
        if was_in_stock is not None:
            answers = {node: notices.is_in_stock(outline.text(node)) for node in shown}
            return next((node for node, answer in answers.items() if answer == (not was_in_stock)), None)
        return shown[0] if was_rejected and len(shown) == 1 and self._is_beside_old(context, gap, shown[0]) else None

    def _is_beside_old(self, context: Context, gap: Gap, node: int) -> bool:
        """Whether the old text is still there, hidden or struck out, right next to the node."""
        outline = context.pages.new.outline
        old_runs = self._index.outline.runs[self._index.run_slice(self._node)]
        neighbours = (outline.first_runs[node] - 1, outline.end_runs[node])
        return any(run in gap.runs and outline.runs[run] in old_runs for run in map(int, neighbours))

    def _find_gap(self, context: Context) -> Gap | None:
        runs = self._index.run_range(self._node)
        return context.find_gap(runs.start, runs.stop)

    @cached_property
    def _was_placeholder(self) -> bool:
        return self._text is not None and notices.find_placeholder(self._text) is not None

    @cached_property
    def _is_list(self) -> bool:
        tree = self._index.tree
        chain = np.flatnonzero(self._index.heads == self._index.heads[self._node]).tolist()
        kinds = Counter(
            record_kind(tree, child) for node in chain for child in tree.children(node) if self._index.run_counts[child]
        )
        has_records = any(count > 1 and (name or tag == "article") for (tag, name), count in kinds.items())
        return has_records or any(tree.tags[node] in LIST_TAGS for node in chain if node >= self._node)


def _is_lone_struck_text(context: Context, node: int) -> bool:
    """Whether a node is a single text that is struck out. A struck list item, row or article is still itself."""
    new = context.pages.new
    is_record = new.tree.tags[node] in ("li", "tr", "article")
    return bool(
        new.run_counts[node] == 1
        and not is_record
        and context.is_struck(new.outline.owners[new.outline.first_runs[node]])
    )


def _block_tag(index: PageIndex, run: int) -> str:
    """Return the tag of the nearest block around a run, such as "h2"."""
    return index.tree.tags[int(index.blocks[index.outline.owners[run]])]
