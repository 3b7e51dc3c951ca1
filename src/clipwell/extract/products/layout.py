"""Which parts of a page speak of its own product, and how far each is from the product's name."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from clipwell.content.cells import FOR_SCREEN_READERS
from clipwell.content.visibility import find_hidden_within
from clipwell.dom import locales
from clipwell.dom.arrays import Flags, Floats, running_sums
from clipwell.dom.tags import HEADINGS, INVISIBLE
from clipwell.extract.products import vocabulary
from clipwell.lazy import regex
from clipwell.page import Selection

CURRENCY = regex(rf"{locales.CURRENCY_SIGN}|(?<![^\W\d])(?:{locales.CURRENCY_WORD})(?![^\W\d])")
DIGIT = regex(r"\d")
# A longer text is prose, which may mention a price but does not show one.
MAX_PRICE_TEXT = 80
MAX_CURRENCY_TEXT = 6
# The characters of one product among others.
MAX_CARD = 700
# A text before the name is as far from it as one that is this many times further after it.
BEFORE_FACTOR = 3

PAGE_FRAME = "nav, footer, dialog, [role=navigation], [role=contentinfo], [role=dialog], [role=alertdialog], [role=banner], body > header"
FRAME_NAME = regex(
    r"mini-?_?(?:cart|basket|bag)|(?:cart|basket)[-_]*(?:drawer|total|subtotal|summary|preview|dropdown|contents|notification)"
    r"|(?:header|side|shopping|widget_shopping)[-_]*cart(?![-_]*(?:button|btn|icon))|announcement|site-header|site-footer|cookie|newsletter|facet"
    r"|(?<![\w-])(?:modal|popup|header-?top|top-?bar)(?![\w-])"
)
OTHER_PRODUCTS_NAME = regex(
    r"related|recommend|up-?_?sell|cross-?_?sell|similar|recently|also-?_?(?:like|bought|viewed)|bought-?_?together"
    r"|complementary|accessories(?![\w-])|add-?ons?\b"
)
NAVIGATING_LINKS = "a[href]:not([href=''], [href^='#'], [href^='javascript' i], [href$='.jpg' i], [href$='.png' i], [href*='.jpg?' i], [href$='.webp' i])"
VARIANT_CHOICES = "select, [role=option], [role=radio], [role=listbox], input[type=radio] + label, label:has(input:is([type=radio], [type=checkbox]))"
CHOSEN_VARIANT = (
    "input[type=radio][checked], input[type=radio][checked] + label, label:has(input[type=radio][checked]), "
    "option[selected]:not([value=''], [disabled]), [role=radio][aria-checked=true], [role=option][aria-selected=true]"
)
VARIANT_NAME = regex(
    r"swatch|(?:size|variant|variation|colou?r|option)s?[-_]*(?:pick|select|list|button|btn|option|item|value|choos)|(?<![\w-])(?:sizes?|variants)(?![\w-])"
)
PRICE_NAME = regex(r"price|preis|prix|prezzo|precio|preco|prijs|cena")
MAX_HEADING = 60
MIN_LINKED_NAME = 3
# So many other products make a list.
MIN_CARDS = 3
LIST_ITEMS = frozenset({"li", "article", "tr"})


def find_hidden(blank: Selection) -> Flags:
    """Return a mask of the nodes that are hidden or collapsed. Hidden main content is only waiting for a script."""
    tree = blank.page.tree
    outline = blank.page.outline
    hides_itself = outline.matching(INVISIBLE)
    hides_itself[find_hidden_within(tree, tree.body, blank.cascade)] = True
    is_main_content = (outline.characters > outline.characters[0] / 2) & (outline.sum_below(outline.is_a({"h1"})) > 0)
    return outline.sum_above(hides_itself & ~is_main_content & (outline.nodes > tree.body)) > 0


class Layout:
    """A page, seen from the element that shows its product's name. The masks have an entry for each node."""

    def __init__(self, blank: Selection, title: int, is_hidden: Flags) -> None:
        self.blank = blank
        self.tree = blank.page.tree
        self.outline = blank.page.outline
        self.title = title
        self.is_hidden = is_hidden
        self.holds_title = (self.outline.nodes <= title) & (self.outline.ends > title)
        pairs = zip(self.tree.attribute("class"), self.tree.attribute("id"), strict=True)
        self.names = [f"{classes or ''} {identifier or ''}".lower() for classes, identifier in pairs]
        """Each node's classes and id, in lower case."""

    @cached_property
    def is_own(self) -> Flags:
        """Whether a node is shown, and belongs neither to the site's frame nor to another product."""
        return ~(self.is_hidden | self._is_frame | self.is_of_other_product | self.outline.unseen)

    @cached_property
    def is_for_screen_readers(self) -> Flags:
        return self.outline.within(self.tree.query(f"{FOR_SCREEN_READERS}, .a-offscreen"))

    @cached_property
    def is_of_other_product(self) -> Flags:
        return (
            self.outline.within(self.cards)
            | self._within(self._named(OTHER_PRODUCTS_NAME))
            | self._is_under_other_heading
        )

    @cached_property
    def is_variant_choice(self) -> Flags:
        """Whether a node is in a control for choosing a size, a colour or the like."""
        is_choice = self.outline.matching(VARIANT_CHOICES)
        has_buy_button = self._holds(self.is_named_buy_button)
        return self._within(is_choice | (self._named(VARIANT_NAME) & ~has_buy_button))

    @cached_property
    def is_chosen_variant(self) -> Flags:
        return self._within(self.outline.matching(CHOSEN_VARIANT))

    @cached_property
    def is_named_buy_button(self) -> Flags:
        return self.outline.matching(vocabulary.BUY_BUTTON_MARKUP)

    @cached_property
    def is_named_price(self) -> Flags:
        """Whether a node is in a small element whose markup calls it a price."""
        is_named = self._named(PRICE_NAME) | self.outline.matching("[itemprop=price], [data-testid*=price i]")
        return self._within(is_named & (self.outline.characters <= 2 * MAX_PRICE_TEXT))

    @cached_property
    def number_runs(self) -> list[int]:
        """The short runs of text that have a digit."""
        runs = self.outline.runs
        is_short = self.outline.run_lengths <= MAX_PRICE_TEXT
        return [run for run in np.flatnonzero(is_short).tolist() if DIGIT.search(runs[run])]

    @cached_property
    def price_runs(self) -> list[int]:
        """Those of `number_runs` that have a currency in or beside them, or are called a price."""
        runs = self.outline.runs
        is_named = self.is_named_price[self.outline.owners]

        def has_currency(run: int) -> bool:
            beside = (
                text
                for text in runs[max(run - 1, 0) : run + 2]
                if len(text) <= MAX_CURRENCY_TEXT or not DIGIT.search(text)
            )
            return bool(CURRENCY.search(runs[run])) or any(CURRENCY.search(text[-MAX_PRICE_TEXT:]) for text in beside)

        return [run for run in self.number_runs if is_named[run] or has_currency(run)]

    @cached_property
    def cards(self) -> list[int]:
        """The elements that each present another product: with a price and a link or heading, or like one that has."""
        outline = self.outline
        is_price = np.zeros(outline.size, bool)
        is_price[outline.owners[self.price_runs]] = True
        is_link = outline.matching(NAVIGATING_LINKS)
        is_heading = outline.is_a(HEADINGS) & ~self._holds(is_price) & (outline.characters > 0)
        has_link = self._holds(is_link) | (outline.sum_above(is_link) > 0)
        has_picture = outline.images > 0
        # A linked heading, or a link around a picture and a price, is another product even where it stands alone.
        is_linked_heading = is_heading & has_link & (outline.nodes > self.title)
        is_teaser = self._holds(is_linked_heading | (is_link & has_picture & self._holds(is_price)))
        is_teaser |= self._holds(self._find_linked_pairs(is_link))
        has_buy_button = self._holds(self.is_named_buy_button)
        is_entry = is_teaser | (has_link & (has_picture | outline.is_a(LIST_ITEMS))) | self._holds(is_heading) | is_link
        is_entry |= has_buy_button & has_picture
        is_possible = self._holds(is_price) & ~self.holds_title & (outline.characters <= MAX_CARD) & is_entry

        entries = defaultdict(list)
        for node in np.flatnonzero(is_possible).tolist():
            entries[self.tree.parents[node], self._kind_of(node)].append(node)
        repeated = {key for key, nodes in entries.items() if len(nodes) > 1 and self._are_alike(nodes)}
        # A card of something that is sold out may have no price.
        cards = {
            child
            for parent in {parent for parent, _ in repeated}
            for child in self.tree.children(parent)
            if (parent, self._kind_of(child)) in repeated and not self.holds_title[child] and is_entry[child]
        }
        lone = is_possible & is_teaser
        is_innermost = lone & (outline.sum_below(lone) == 1)
        cards.update(np.flatnonzero(is_innermost & ~outline.within(list(cards))).tolist())
        return sorted(cards)

    @cached_property
    def shown_cards(self) -> list[int]:
        return [card for card in self.cards if not self.is_hidden[card] and not self._is_frame[card]]

    @cached_property
    def positions(self) -> Floats:
        """How many of the product's own texts come before each node. A long list of sizes puts nothing far off."""
        is_counted = (self.is_own & ~self.is_variant_choice)[self.outline.owners]
        return running_sums(is_counted)[self.outline.first_runs]

    @cached_property
    def distances(self) -> Floats:
        """How far each node is from the product's name, in texts. Those before the name count more."""
        offsets = self.positions - self.positions[self.title]
        distances = np.where(self.outline.nodes < self.title, BEFORE_FACTOR * (1 - offsets), offsets)
        return np.where(self.holds_title, 1, distances)

    def follows_list(self, node: int) -> bool:
        """Whether a list of other products stands between the product's name and a node."""
        return bisect_left(self.shown_cards, node) - bisect_left(self.shown_cards, self.title) >= MIN_CARDS

    def distance(self, node: int) -> float:
        return float(self.distances[node])

    def texts_between(self, one: int, other: int) -> float:
        return float(abs(self.positions[one] - self.positions[other]))

    def small_ancestors(self, node: int, max_characters: int) -> Iterator[int]:
        """Yield a node and then its ancestors, for as long as they are small and do not hold the product's name."""
        while self.outline.characters[node] <= max_characters and not self.holds_title[node]:
            yield node
            node = self.tree.parents[node]

    @cached_property
    def _is_frame(self) -> Flags:
        return self._within(self.outline.matching(PAGE_FRAME) | self._named(FRAME_NAME))

    @cached_property
    def _is_under_other_heading(self) -> Flags:
        """Whether a node is in the section of a heading such as "You may also like"."""
        outline = self.outline
        mask = np.zeros(outline.size, bool)
        is_heading = outline.is_a(HEADINGS) & (outline.nodes > self.title) & (outline.characters <= MAX_HEADING)
        for heading in np.flatnonzero(is_heading & ~self.is_hidden).tolist():
            if not mask[heading] and vocabulary.OTHER_PRODUCTS_HEADING.search(outline.text(heading)):
                head = int(outline.heads[heading])
                parent = self.tree.parents[head]
                # With no section of its own, it is the heading of just the next element.
                following = min(self.tree.ends[head], self.tree.ends[parent] - 1)
                mask[head : self.tree.ends[following if self.holds_title[parent] else parent]] = True
        return mask

    def _find_linked_pairs(self, is_link: Flags) -> Flags:
        """Return a mask of the innermost nodes that hold a picture and, after it, a name that link to the same page."""
        outline = self.outline
        mask = np.zeros(outline.size, bool)
        pictures: dict[str | None, int] = {}
        for link in np.flatnonzero(is_link & (outline.nodes > self.title)).tolist():
            address = self.tree.elements[link].attr("href")
            if outline.characters[link] >= MIN_LINKED_NAME and address in pictures:
                mask[self.tree.common_ancestor(pictures.pop(address), link)] = True
            elif outline.images[link]:
                pictures[address] = link
        return mask

    def _kind_of(self, node: int) -> tuple[str, str]:
        """Return the tag and the first class, since later classes often tell one product from the next."""
        classes = (self.tree.attribute("class")[node] or "").split()
        return self.tree.tags[node], classes[0].rstrip("0123456789") if classes else ""

    def _are_alike(self, nodes: list[int]) -> bool:
        """Whether siblings of one kind are records, and not the blocks of a layout: two in a row start alike."""
        starts = [self.tree.tags[node : min(node + 4, self.tree.ends[node])] for node in nodes]
        return any(one == other for one, other in pairwise(starts))

    def _named(self, pattern: re.Pattern[str]) -> Flags:
        """Return a mask of the nodes whose classes or id have a pattern in them."""
        matching = {name for name in set(self.names) if pattern.search(name)}
        return np.fromiter(map(matching.__contains__, self.names), bool, self.outline.size)

    def _within(self, mask: Flags) -> Flags:
        """Return a mask of all that is in the masked nodes, except in those that hold the product's name."""
        return self.outline.sum_above(mask & ~self.holds_title) > 0

    def _holds(self, mask: Flags) -> Flags:
        return self.outline.sum_below(mask) > 0
