"""Which of the amounts around a product's name is its price."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from urllib.parse import urlsplit

from clipwell.content.amounts import AmountRole, Mention, find_mentions, role_of_label
from clipwell.dom import Marks, locales
from clipwell.dom.numbers import RANGE_WORD, Amount, parse_number
from clipwell.dom.tags import BLOCKS
from clipwell.extract.products import vocabulary
from clipwell.extract.products.layout import CURRENCY, MAX_PRICE_TEXT, MIN_CARDS, Layout
from clipwell.extract.products.subject import Declared
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.track.price_boxes import MAX_BOX

# How far from the name a price may be, in texts: one that is declared or called a price, and any other.
MAX_DISTANCE = 150
MAX_PLAIN_DISTANCE = 60
# Amounts this many texts apart stand together, as a sale price and the earlier one do.
TOGETHER = 6
# A declared amount that is this much further off than a clear price is something else, or is stale.
MAX_DETOUR = 30
MAX_BOXES = 12
MAX_LABEL_WORDS = 4
MAX_TRAILING_WORDS = 4
# An amount below this share of the one beside it is a rate or a fee, and no reduction.
MIN_SALE_SHARE = 0.2
# The currencies that share their sign with another, by their country's domain. Each code starts with that.
DOMAIN_CURRENCIES = {
    code[:2].lower(): code for code in "CAD AUD NZD MXN ARS CLP UYU SGD HKD TWD CNY JPY SEK NOK DKK ISK PKR".split()
}
NUMBER_ALONE = regex(r"\W*(?:[^\W\d]{1,3}\W*){0,2}\d[\d\s.,'’–-]*(?:[^\W\d]{1,3}\W*){0,2}")
UP_TO_LAST_DIGIT = regex(r"(?s).*\d")


@dataclass(frozen=True)
class Candidate:
    """An amount that the page shows for its own product."""

    amount: Amount
    role: AmountRole
    node: int
    """The smallest element that holds it."""
    distance: float
    label: str
    is_declared: bool
    is_called_price: bool
    """Whether its markup or its label says that it is a price."""
    follows_price: bool
    """Whether it comes right after another amount, with no word between them."""

    @property
    def is_in_force(self) -> bool:
        return self.role >= AmountRole.REGULAR


class ShownPrices:
    """The amounts that a page shows for its own product, nearest to the name first."""

    def __init__(self, layout: Layout, declared: Declared | None) -> None:
        self._layout = layout
        self._declared_prices = declared.all_prices if declared else frozenset()
        self._currency = declared.currency if declared else None
        self.candidates = sorted(self._read_candidates(), key=lambda each: each.distance)
        self.chosen = self._choose()
        """The price that a buyer pays, or None if none is shown."""

    def _choose(self) -> Candidate | None:
        in_force = [each for each in self.candidates if each.is_in_force and self._is_near_enough(each)]
        # The price of a variant counts only where there is no other, and only if that variant is the page's own.
        general = [each for each in in_force if not self._layout.is_variant_choice[each.node]]
        in_force = general or [
            each for each in in_force if each.is_declared or self._layout.is_chosen_variant[each.node]
        ]
        if not in_force:
            return None
        first = in_force[0]
        lead = next((each for each in in_force if each.is_called_price or each.is_declared), first)
        if lead.distance - first.distance > MAX_DETOUR and not first.label:
            lead = first
        confirmed = next((each for each in in_force if each.is_declared), None)
        if confirmed and not _is_reduction(lead, confirmed):
            is_stale = lead.distance <= MAX_DETOUR < confirmed.distance - lead.distance
            lead = lead if is_stale else confirmed
        if self._declared_prices and not lead.is_declared and lead.distance > MAX_DETOUR and self.is_one_of_many(lead):
            return None  # a price list in the description
        together = [each for each in in_force if self._layout.texts_between(each.node, lead.node) <= TOGETHER]
        return _choose_among(lead, together)

    def is_superseded(self, amount: float) -> bool:
        """Whether an amount is shown, and only as an earlier price."""
        roles = {each.role for each in self.candidates if each.amount == amount}
        return roles == {AmountRole.SUPERSEDED}

    def nodes_showing(self, amount: float) -> list[int]:
        """Return the elements that show an amount, other than as an earlier price. Those in force come first."""
        showing = [each for each in self.candidates if each.amount == amount and each.role > AmountRole.SUPERSEDED]
        return [each.node for each in sorted(showing, key=lambda each: not each.is_in_force)]

    def is_one_of_many(self, price: Candidate) -> bool:
        """Whether several other prices are marked up just as this one is, as in a price list."""
        layout = self._layout

        def markup_of(each: Candidate) -> tuple[str, str, float]:
            return layout.tree.tags[each.node], layout.names[each.node], layout.outline.depths[each.node]

        alike = [each for each in self.candidates if each.is_in_force and markup_of(each) == markup_of(price)]
        return len({each.amount for each in alike}) >= MIN_CARDS and len({each.node for each in alike}) >= MIN_CARDS

    def _is_near_enough(self, candidate: Candidate) -> bool:
        if candidate.is_declared:
            return True
        may_be_far = candidate.is_called_price and not self._declared_prices
        is_near = candidate.distance <= (MAX_DISTANCE if may_be_far else MAX_PLAIN_DISTANCE)
        return is_near and not self._layout.follows_list(candidate.node)

    def _read_candidates(self) -> Iterator[Candidate]:
        layout = self._layout
        seen = set()
        for box in self._find_boxes():
            selection = layout.blank.with_marks(Marks(frozenset([box])))
            previous = None
            for mention in find_mentions(selection.annotated, selection.language):
                candidate = self._make_candidate(mention, previous)
                if candidate and (candidate.node, candidate.amount) not in seen:
                    seen.add((candidate.node, candidate.amount))
                    yield candidate
                previous = candidate

    def _find_boxes(self) -> list[int]:
        """Return the small blocks that hold the nearest prices, with their labels."""
        layout = self._layout
        outline = layout.outline
        declared_digits = {_significant_digits(f"{price:f}") for price in self._declared_prices}
        declared_runs = [run for run in layout.number_runs if _significant_digits(outline.runs[run]) in declared_digits]
        owners = dict.fromkeys(outline.owners[sorted(layout.price_runs + declared_runs)].tolist())
        nodes = [node for node in owners if layout.is_own[node] and layout.tree.tags[node] != "option"]
        boxes: list[int] = []
        for node in sorted(nodes, key=layout.distance):
            if len(boxes) == MAX_BOXES or layout.distance(node) > MAX_DISTANCE:
                break
            if not any(layout.tree.holds(box, node) for box in boxes) and outline.characters[node] <= 4 * MAX_BOX:
                *_, box = node, *layout.small_ancestors(node, MAX_BOX)
                boxes.append(box)
        return boxes

    def _make_candidate(self, mention: Mention, previous: Candidate | None) -> Candidate | None:
        layout = self._layout
        if mention.nodes is None or mention.amount <= 0:
            return None
        mention = self._without_neighbour(mention, *mention.nodes)
        assert mention.nodes is not None
        node = layout.tree.common_ancestor(*mention.nodes)
        if not layout.is_own[list(mention.nodes)].all() or layout.tree.tags[node] == "option":
            return None
        amount = self._settle(mention.amount, node)
        is_declared = amount in self._declared_prices and amount.unit in (None, self._currency or amount.unit)
        label = mention.label or self._label_outside(node)
        if not mention.amount.currency and not self._is_price_without_currency(mention, node, is_declared):
            return None
        is_called_price = bool(layout.is_named_price[node] or vocabulary.PRICE_LABEL.search(label))
        role = self._find_role(mention, label, node)
        follows_price = previous is not None and not mention.follows_words
        if previous and RANGE_WORD.fullmatch(mention.label) and previous.role != AmountRole.SUPERSEDED:
            role = min(role, previous.role)  # the end of a range is what its start is
        return Candidate(amount, role, node, layout.distance(node), label, is_declared, is_called_price, follows_price)

    def _without_neighbour(self, mention: Mention, first: int, last: int) -> Mention:
        """Cut off a digit that only a stylesheet sets apart from a price, such as the count of bids after it."""
        layout = self._layout
        if first == last or not layout.is_named_price[first] or layout.is_named_price[last]:
            return mention
        own = parse_number(layout.outline.text(first), layout.blank.page.language)
        if own is None or not own.currency or mention.amount < 10 * own:
            return mention
        return replace(mention, amount=own, nodes=(first, first))

    def _settle(self, amount: Amount, node: int) -> Amount:
        """Settle what an amount's text leaves open: which dollar is meant, and whether 3.499 is 3499."""
        unit = amount.unit or self._currency
        symbols = set(CURRENCY.findall(self._layout.outline.text(node)))
        meanings = {code for symbol in symbols for code in locales.SYMBOLS.get(symbol, symbol).split()}
        if len(symbols) == 1 and len(meanings) > 1:
            likely = self._currency or _currency_of_domain(self._layout.blank.page)
            unit = likely if likely in meanings else unit
        thousandfold = round(amount * 1000, 4)
        is_misread = amount not in self._declared_prices and thousandfold in self._declared_prices
        # In pesos and the like, a mark before three digits groups thousands.
        is_misread |= unit != amount.unit and unit in DOMAIN_CURRENCIES.values() and round(amount, 2) != amount
        return Amount(thousandfold if is_misread else amount, unit)

    def _is_price_without_currency(self, mention: Mention, node: int, is_declared: bool) -> bool:
        """Whether a bare number is a price, whose currency is drawn by a stylesheet or is written in an unknown way."""
        layout = self._layout
        if mention.amount.unit or not NUMBER_ALONE.fullmatch(layout.outline.text(node)[:MAX_PRICE_TEXT]):
            return False
        has_cents = not mention.amount.is_integer()
        if is_declared:
            return bool(layout.is_named_price[node]) or (has_cents and not layout.tree.holds(layout.title, node))
        # A rating or a quantity may stand in the block of a price.
        has_own_name = any(
            "price" in layout.names[each]
            for each in layout.small_ancestors(node, int(layout.outline.characters[node]) + 4)
        )
        return has_own_name and (
            bool(re.search(r"\d[.,]\d\d(?!\d)", layout.outline.text(node))) or mention.amount >= 100
        )

    def _label_outside(self, node: int) -> str:
        """Return the text before an element, if that is a label such as "List price:"."""
        outline = self._layout.outline
        run = int(outline.first_runs[node]) - 1
        is_shown = run >= 0 and self._layout.is_own[outline.owners[run]]
        return outline.runs[run] if is_shown and outline.runs[run].endswith((":", "：")) else ""

    def _find_role(self, mention: Mention, label: str, node: int) -> AmountRole:
        """Return the role that `content.amounts` gives an amount, unless more of the words around it say otherwise."""
        role = mention.role
        if role < AmountRole.REGULAR:
            return role
        if not mention.label and (role_by_label := role_of_label(label)) is not None:
            role = role_by_label
        is_in_name = self._layout.tree.holds(self._layout.title, node) and not self._layout.is_named_price[node]
        rest_of_line = self._rest_of_line(node)
        label_words = len(label.split())
        is_in_sentence = label_words > MAX_LABEL_WORDS or (
            label_words > 0 and len(rest_of_line.split()) > MAX_TRAILING_WORDS
        )
        is_in_sentence = is_in_sentence and not vocabulary.PRICE_LABEL.search(label)
        has_other_label = vocabulary.OTHER_AMOUNT_LABEL.search(label) and not self._is_label_of_other_block(label, node)
        if is_in_name or is_in_sentence or has_other_label or vocabulary.OTHER_AMOUNT_SUFFIX.match(rest_of_line):
            return min(role, AmountRole.ASIDE)
        return role

    def _is_label_of_other_block(self, label: str, node: int) -> bool:
        """Whether the words before a price are only a badge such as "Free shipping"."""
        return bool(self._layout.is_named_price[node] and vocabulary.FREE_BADGE.fullmatch(label))

    def _rest_of_line(self, node: int) -> str:
        """Return the words after an amount, up to the next amount or the end of its block."""
        layout = self._layout
        outline = layout.outline
        own_text = outline.text(node)
        if len(CURRENCY.findall(own_text)) > 1:
            return ""
        block = next((each for each in layout.small_ancestors(node, MAX_BOX) if layout.tree.tags[each] in BLOCKS), node)
        runs = range(outline.end_runs[node], outline.end_runs[block])
        after = [outline.runs[run] for run in runs if layout.is_own[outline.owners[run]]]
        text = " ".join([UP_TO_LAST_DIGIT.sub("", CURRENCY.sub("", own_text), count=1), *after])
        # Words before another amount are that one's label.
        return "" if CURRENCY.search(text) else text.strip()


def _currency_of_domain(page: Page) -> str | None:
    domain = urlsplit(page.url or "").hostname or ""
    return DOMAIN_CURRENCIES.get(domain.rpartition(".")[2])


def _is_reduction(price: Candidate, other: Candidate) -> bool:
    """Whether a price is plainly a reduced form of another."""
    is_lower = price.amount.unit == other.amount.unit and MIN_SALE_SHARE * other.amount <= price.amount < other.amount
    return is_lower and price.role > other.role


def _choose_among(lead: Candidate, together: list[Candidate]) -> Candidate:
    """Return the lead, or the price beside it that has taken its place."""
    reduced = [each for each in together if _is_reduction(each, lead)]
    if reduced:
        return max(reduced, key=lambda each: each.role)
    # Two bare prices side by side are a range, or a sale that only a stylesheet marks. The lower one is meant in both.
    in_order = sorted(together, key=lambda each: each.node)
    for first, second in pairwise(in_order):
        if second.follows_price and lead in (first, second):
            other = second if lead == first else first
            if other.role == lead.role and _is_reduction(
                replace(other, role=AmountRole.CURRENT), replace(lead, role=AmountRole.PLAIN)
            ):
                return other
    return lead


def _significant_digits(text: str) -> str:
    """Return "1299" for "1,299.00" and for "1 299"."""
    return re.sub(r"\D", "", text).strip("0")
