"""Following a price through sales: to the amount that is in force, and never to a fee or a member's price."""

from dataclasses import replace

import numpy as np

from clipwell.content.amounts import AmountRole
from clipwell.dom.tags import HEADINGS
from clipwell.page import Selection
from clipwell.track.context import MAX_DISTANCE, Context, Gap
from clipwell.track.finding import BY_RULE, Finding
from clipwell.track.page_index import PageIndex
from clipwell.track.price_boxes import MAX_BOX, ShownPrice, prices_around, with_highest_role

# The characters of a picked price, with its label.
MAX_PRICE = 60
MAX_LABEL_WORDS = 3
SIDE_ROLES = (AmountRole.ASIDE, AmountRole.CONDITIONAL)
# A price that has moved to a new block is known only by its class.
MOVED_CHANCE = 0.7


class Price:
    """A picked element that shows one price, and the other amounts that stood around it."""

    def __init__(
        self, index: PageIndex, node: int, own: ShownPrice, around: list[ShownPrice], kind: tuple[str, str] | None
    ) -> None:
        self._index = index
        self._node = node
        self._own = own
        self._record_kind = kind
        self._others = [
            each for each in around if not index.tree.holds(node, each.node) and each.role > AmountRole.SUPERSEDED
        ]
        self._list_prices = [
            each for each in around if _undercuts(own, each) and each.role < own.role and each.role not in SIDE_ROLES
        ]
        """The higher prices that it was reduced from, if it was picked during a sale."""
        self._is_bare = index.outline.characters[own.node] == index.outline.characters[node]
        """Whether the picked element holds nothing but the price."""

    @classmethod
    def of(cls, picked: Selection, index: PageIndex, node: int, kind: tuple[str, str] | None) -> "Price | None":
        """Return None unless the element shows a price that is in force. `kind` is that of its record, if any."""
        if index.outline.characters[node] > MAX_PRICE or not index.has_digit[index.run_slice(node)].any():
            return None
        around = prices_around(picked, node, kind)
        inside = [each for each in around if _overlaps(index, node, each)]
        best = with_highest_role(inside)
        if len({price.mention.amount for price in best}) != 1:
            return None
        own = best[0]
        if own.role == AmountRole.SUPERSEDED:
            return None
        if own.role == AmountRole.REGULAR and any(
            price.role > AmountRole.REGULAR and _undercuts(price, own) for price in around
        ):
            return None  # the list price was picked on purpose
        return cls(index, node, own, around, kind)

    def review(self, finding: Finding, context: Context) -> Finding:
        """Check the ranker's answer, and move it to the price beside it if that is the one in force."""
        new = context.pages.new
        node = finding.best_node
        if new.outline.characters[node] > MAX_BOX:
            return finding
        if self._is_another_old_price(context, node):
            return Finding.absent("only other prices are left")
        around = prices_around(context.blank, node, self._record_kind)
        inside = [each for each in around if _overlaps(new, node, each)]
        if not inside and not context.is_hidden(node):
            # Words may take a price's place. Those that stood beside it all along have not.
            is_same_element = new.class_paths[node] == self._index.class_paths[self._node]
            is_old_neighbour = context.pages.text_was_on_old_page[node] and not is_same_element
            return Finding.absent("its price is gone") if is_old_neighbour else finding
        matches = with_highest_role([each for each in inside if self._may_be_picked_price(each)])
        newcomers = with_highest_role([each for each in around if each not in inside and self._is_newcomer(each)])
        if not matches:
            replacement = self._choose_price(newcomers, context, max(finding.chance, BY_RULE))
            return replacement or Finding.absent(_explain_absence(inside))

        current = matches[0]
        cheaper = [each for each in newcomers if _undercuts(each, current)]
        if cheaper and cheaper[0].role > current.role:
            return self._choose_price(cheaper, context, finding.chance) or finding
        if doubt := self._find_doubt(current, newcomers, around):
            return Finding.doubtful([*(each.node for each in cheaper[:1]), node], doubt)
        has_more_text = new.outline.characters[node] > new.outline.characters[current.node]
        if self._is_bare and (has_more_text or len(inside) > len(matches)):
            return self._choose_price(matches, context, finding.chance) or finding
        return finding

    def _find_doubt(self, current: ShownPrice, newcomers: list[ShownPrice], around: list[ShownPrice]) -> str | None:
        """Say why a price may not be the one in force, where no known label or markup settles it."""
        old, new = self._own.mention, current.mention
        if old.amount and not new.amount:
            return "it shows a price of 0, as a page does that has not loaded one"
        has_new_label = new.label not in ("", old.label) and current.role == self._own.role
        has_become_long = len(new.label.split()) > MAX_LABEL_WORDS >= len(old.label.split())
        if has_new_label and current.role == AmountRole.PLAIN and has_become_long:
            return f"it now stands in a sentence: “{new.label[-60:]}”"
        for other in newcomers:
            if other.role != current.role or other.mention.amount.unit != new.amount.unit:
                continue
            # A range, or a sale that only a stylesheet or unknown words mark.
            is_adjacent = _are_adjacent(around, other, current) and other.mention.amount not in (old.amount, new.amount)
            if is_adjacent or (has_new_label and new.amount == old.amount and _undercuts(other, current)):
                return "a second price stands beside it"
        return None

    def find_in_gap(self, gap: Gap, context: Context) -> Finding | None:
        """Look for a price where the old one stood, when the ranker has found none."""
        new = context.pages.new
        added_nodes = new.outline.owners[gap.added_runs].tolist()
        if self._has_twins_nearby() or any(_is_name(new, node) for node in added_nodes):
            return None  # the price there may be another product's
        # After a sale, the price that is back stood there all along, struck out.
        runs = gap.runs if self._list_prices else gap.added_runs
        number_nodes = [int(new.outline.owners[run]) for run in runs if new.has_digit[run]]
        shown = {price for node in number_nodes[:4] for price in prices_around(context.blank, node, self._record_kind)}
        in_gap = [price for price in shown if any(new.tree.holds(price.node, node) for node in number_nodes)]
        newcomers = sorted(filter(self._is_newcomer, in_gap), key=lambda price: price.node)
        return self._choose_price(with_highest_role(newcomers), context, BY_RULE)

    def find_in_record(self, old_record: int, record: int, context: Context) -> Finding | None:
        """Take the price of the record that has the item's name, if the item had no other."""
        old_prices = prices_around(context.picked, old_record, self._record_kind)
        if any(each.role >= self._own.role and each.mention.amount != self._own.mention.amount for each in old_prices):
            return None
        shown = prices_around(context.blank, record, self._record_kind)
        other_amounts = {each.mention.amount for each in old_prices} - {self._own.mention.amount}
        candidates = [
            each for each in shown if self._may_be_picked_price(each) and each.mention.amount not in other_amounts
        ]
        return self._choose_price(with_highest_role(candidates), context, BY_RULE)

    def find_moved(self, context: Context) -> Finding | None:
        """Look for the old element in a block that is new to the page, and that names no other product."""
        old, new = self._index, context.pages.new
        chain = np.flatnonzero(old.heads == old.heads[self._node]).tolist()
        classes = set(filter(None, (old.tree.attribute("class")[node] for node in chain)))
        is_new = context.pages.has_known_class_path == 0
        heads = {
            int(new.heads[node])
            for node in np.flatnonzero(is_new).tolist()
            if new.tree.attribute("class")[node] in classes
        }
        if len(heads) != 1 or self._record_kind:
            return None
        head = heads.pop()
        block = min((ancestor for ancestor in new.tree.ancestors(head) if is_new[ancestor]), default=head)
        if any(_is_name(new, node) or new.tree.tags[node] == "img" for node in range(block, new.tree.ends[block])):
            return None
        inside = [each for each in prices_around(context.blank, head, None) if _overlaps(new, head, each)]
        return self._choose_price(
            with_highest_role([each for each in inside if self._may_be_picked_price(each)]), context, MOVED_CHANCE
        )

    def _may_be_picked_price(self, price: ShownPrice) -> bool:
        if self._own.role < AmountRole.REGULAR:
            return price.role == self._own.role
        is_old_list_price = price.role == AmountRole.REGULAR and any(
            (other.slot, other.mention.amount) == (price.slot, price.mention.amount) for other in self._others
        )
        return price.role >= AmountRole.REGULAR and not is_old_list_price

    def _is_newcomer(self, price: ShownPrice) -> bool:
        """Whether it may be the picked price, and is not one of the prices that stood beside it all along."""
        was_there = any(
            other.role >= AmountRole.PLAIN
            and other not in self._list_prices
            and (other.mention.amount == price.mention.amount or self._own.slot != other.slot == price.slot)
            for other in self._others
        )
        has_twins = price.role < AmountRole.CURRENT and any(other.slot == self._own.slot for other in self._others)
        return self._may_be_picked_price(price) and not was_there and not has_twins

    def _has_twins_nearby(self) -> bool:
        old = self._index
        starts = old.outline.first_runs[old.class_paths == old.class_paths[self._node]]
        distances = abs(starts - old.outline.first_runs[self._node])
        return int(np.count_nonzero(distances <= MAX_DISTANCE)) > 1 + len(self._list_prices)

    def _is_another_old_price(self, context: Context, node: int) -> bool:
        """Whether the answer stands where the old page had prices of other things, such as related products."""
        old, new = self._index, context.pages.new
        path = new.class_paths[node]
        if self._record_kind or path in old.class_paths[old.heads == old.heads[self._node]]:
            return False
        twins = np.flatnonzero(old.class_paths == path)
        return len(twins) > 1 and all(abs(old.outline.first_runs[twins] - old.outline.first_runs[self._node]) > 4)

    def _choose_price(self, prices: list[ShownPrice], context: Context, chance: float) -> Finding | None:
        if not prices:
            return None
        if len({each.mention.amount for each in prices}) > 1:
            return Finding.doubtful([each.node for each in prices[:3]], "several prices stand in its place")
        # The new price may be bare text beside the struck one.
        node = prices[0].node
        tree = context.pages.new.tree
        struck = tuple(child for child in tree.children(node) if context.is_struck(child))
        return replace(Finding.at(node, chance), drop=struck)


def _are_adjacent(prices: list[ShownPrice], one: ShownPrice, other: ShownPrice) -> bool:
    first, second = sorted((prices.index(one), prices.index(other)))
    return second == first + 1 and not prices[second].mention.follows_words


def _undercuts(price: ShownPrice, other: ShownPrice) -> bool:
    """Whether a price is lower than another in the same currency, and not 0."""
    amount, other_amount = price.mention.amount, other.mention.amount
    return amount.unit == other_amount.unit and 0 < amount < other_amount


def _overlaps(index: PageIndex, node: int, price: ShownPrice) -> bool:
    """Whether a price is in the element. Its currency's sign may be just outside, in a line with any other words."""
    tree = index.tree
    if tree.holds(node, price.node):
        return True
    sizes = index.outline.characters
    has_an_end = any(tree.holds(node, end) for end in price.mention.nodes or ())
    return tree.holds(price.node, node) and (has_an_end or sizes[price.node] - sizes[node] <= 4)


def _is_name(index: PageIndex, node: int) -> bool:
    """Whether an element is a heading or a link with words, as a product's name is."""
    is_title = index.tree.tags[node] in HEADINGS or index.outline.in_link[node]
    return bool(is_title and index.run_counts[node] and not any(map(str.isdigit, index.outline.text(node))))


def _explain_absence(prices: list[ShownPrice]) -> str:
    if not prices:
        return "the page hides it now"
    if all(each.role == AmountRole.SUPERSEDED for each in prices):
        return "it is marked as an earlier price, and no new one stands beside it"
    return "only another kind of price stands in its place"
