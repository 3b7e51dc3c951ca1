"""What a page is about: the element that shows its name, and what it declares of the product with that name."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

import numpy as np

from clipwell.dom.arrays import Flags
from clipwell.dom.declared_products import Declarations, DeclaredProduct, Offer
from clipwell.dom.numbers import Amount
from clipwell.dom.tags import HEADINGS
from clipwell.dom.words import words
from clipwell.lazy import regex
from clipwell.page import Page

MAX_NAME_LENGTH = 300
# Two texts name the same thing if they share this much of their words.
MIN_LIKENESS = 0.5
# A name that is not a heading must be more like the title.
MIN_PLAIN_LIKENESS = 0.7
# What stands between the parts of a page's title, as in "Teapot | Pottery".
TITLE_SEPARATOR = regex(r"\s[-–—»·•:]+\s|\s?[|｜]\s?|:\s")
NAME_LIKE = "h1, h2, h3, [itemprop=name], [class*=title i], [class*=name i], [id*=title i], [id*=name i]"
NOT_NAMES = ":is([class*=breadcrumb i], [id*=breadcrumb i], [class*=logo i], [id=logo]):not(body, html)"
# How much an element's tag adds to the likeness of its words.
H1_BONUS = 0.6
HEADING_BONUS = 0.1
MAX_CANDIDATES = 300


@dataclass(frozen=True)
class Declared:
    """What a page declares of its own product."""

    name: str
    offers: list[Offer]
    """In order of trust. If the page's address names a variant, there is only that one's."""
    all_prices: frozenset[float]
    """Those of every variant and every syntax."""
    is_named_by_page: bool
    """Whether schema.org data has it, under the name that the page's title or heading has."""

    @property
    def currency(self) -> str | None:
        return next((offer.currency for offer in self.offers if offer.currency), None)

    @property
    def price(self) -> Amount | None:
        """The lowest price at which it can be had or, if it is sold out, the lowest of all."""
        priced = [offer for offer in self.offers if offer.price and offer.currency in (None, self.currency)]
        available = [offer for offer in priced if offer.in_stock is not False]
        lowest = min((offer.price for offer in available or priced if offer.price), default=None)
        return None if lowest is None else Amount(lowest, self.currency)

    @property
    def in_stock(self) -> bool | None:
        """Whether any variant is in stock."""
        answers = [offer.in_stock for offer in self.offers if offer.in_stock is not None]
        return any(answers) if answers else None


def find_title(page: Page, declarations: Declarations, is_hidden: Flags) -> int | None:
    """Return the element that shows the name of what the page is about, by its tag and by the page's title."""
    outline = page.outline
    names = _page_names(page, declarations)
    if len(declarations.products) == 1:
        names.append(set(words(declarations.products[0].name)))
    site_name = _site_name(page.title, names)
    has_fitting_length = (outline.characters > 1) & (outline.characters <= MAX_NAME_LENGTH)
    is_h1 = outline.is_a({"h1"})
    # A class such as "with-breadcrumbs" may be on the whole page.
    is_small = outline.characters <= MAX_NAME_LENGTH
    is_frame = outline.is_a({"nav", "footer"}) | (outline.matching(NOT_NAMES) & is_small)
    is_misplaced = (outline.sum_above(is_frame) > 0) | (outline.in_link & ~is_h1)
    is_possible = has_fitting_length & ~is_hidden & ~is_misplaced

    def score(node: int) -> float:
        own_words = set(words(outline.text(node)))
        likeness = max((_likeness(own_words, name) for name in names), default=0.0)
        if own_words == site_name:
            return 0.0
        if is_h1[node]:
            return likeness + (H1_BONUS if likeness else MIN_LIKENESS)
        if page.tree.tags[node] in HEADINGS:
            return likeness + HEADING_BONUS if likeness > MIN_LIKENESS else 0.0
        return likeness if likeness > MIN_PLAIN_LIKENESS else 0.0

    def best_of(mask: Flags) -> int | None:
        return max(np.flatnonzero(mask & is_possible)[:MAX_CANDIDATES].tolist(), key=score, default=None)

    best = best_of(is_h1)
    if best is None or score(best) < 1 + HEADING_BONUS:
        best = best_of(outline.matching(NAME_LIKE))
    if best is None or not score(best):
        best = best_of(outline.sum_by_owner(None) > 0)
    return best if best is not None and score(best) else None


def find_declared(page: Page, declarations: Declarations, title: int | None) -> Declared | None:
    """Return what is declared of the product that the page is named for, or else of the only one."""
    names = _page_names(page, declarations)
    if title is not None:
        names.append(set(words(page.outline.text(title))))
    products = _own_products(declarations.products, names)
    is_named = any(_likeness_to_page(product, names) >= MIN_LIKENESS for product in products)
    open_graph = [declarations.open_graph] if declarations.open_graph else []
    if not products and not open_graph:
        return None

    offers = [offer for product in products for offer in product.offers]
    spare_offers = [offer for product in open_graph for offer in product.offers]
    all_prices = frozenset(offer.price for offer in offers + spare_offers if offer.price)
    offers = _offers_at(page.url, offers) or offers
    # Open Graph only fills in what schema.org leaves open.
    has_price = any(offer.price for offer in offers)
    has_stock = any(offer.in_stock is not None for offer in offers)
    offers += [
        Offer(None if has_price else offer.price, offer.currency, None if has_stock else offer.in_stock)
        for offer in spare_offers
    ]
    name = next((product.name for product in products + open_graph if product.name), "")
    return Declared(name, offers, all_prices, is_named)


def _own_products(products: list[DeclaredProduct], names: list[set[str]]) -> list[DeclaredProduct]:
    """Return the declarations of the page's own product, which may be declared several times over."""
    named = [product for product in products if product.name]
    nameless = [product for product in products if not product.name]
    if len({product.name for product in named}) > 1:
        likenesses = [_likeness_to_page(product, names) for product in named]
        needed = max(*likenesses, MIN_LIKENESS)
        own = [product for product, likeness in zip(named, likenesses, strict=True) if likeness >= needed]
        # Several products that are equally like the title are those of a category.
        return own if len({product.name for product in own}) == 1 else []
    return named + nameless if len(nameless) == 1 else named


def _offers_at(url: str | None, offers: list[Offer]) -> list[Offer]:
    """Return the offers of the variant that an address names in its query, as in "?variant=42"."""
    asked = set(parse_qsl(urlsplit(url or "").query))
    if not asked:
        return []
    queries = (set(parse_qsl(offer.url.partition("?")[2].partition("#")[0])) for offer in offers)
    return [offer for offer, query in zip(offers, queries, strict=True) if query and query <= asked]


def _page_names(page: Page, declarations: Declarations) -> list[set[str]]:
    """Return the words of each of the page's titles, and of its longest and its first part."""
    names = []
    for title in (page.title, *declarations.titles):
        parts = TITLE_SEPARATOR.split(title[:MAX_NAME_LENGTH])
        names += [title[:MAX_NAME_LENGTH], parts[0], max(parts, key=len)]
    return [set(words(name)) for name in dict.fromkeys(names)]


def _site_name(title: str, names: list[set[str]]) -> set[str] | None:
    """Return the words of the last part of a title, unless that is one of the `names` of the page itself."""
    last_part = set(words(TITLE_SEPARATOR.split(title[-MAX_NAME_LENGTH:])[-1]))
    return None if last_part in names else last_part


def _likeness_to_page(product: DeclaredProduct, names: list[set[str]]) -> float:
    own_words = set(words(product.name))
    return max((_likeness(own_words, name) for name in names), default=0.0)


def _likeness(one: set[str], other: set[str]) -> float:
    """Return the share of two sets of words that they have in common, from 0 to 1."""
    return 2 * len(one & other) / (len(one) + len(other) or 1)
