"""The products and offers that a page declares in JSON-LD, microdata, RDFa or Open Graph."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from turbohtml import Element

from clipwell.dom import numbers
from clipwell.dom.json_ld import Item, local_name, read_json_ld
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

PRODUCT_TYPES = frozenset("product productgroup productmodel individualproduct someproducts vehicle car".split())
# These are products only where they are offered for sale.
SALEABLE_TYPE = regex(r"book|videogame|musicalbum|\w*event")
# The properties that lead to what the page is about. Others lead to related products, or to the members of a list.
SUBJECT_PROPERTIES = ("@graph", "mainentity", "object")
# Each value of schema.org and Open Graph, without its spaces and underscores.
AVAILABILITIES = {
    **dict.fromkeys("instock limitedavailability onlineonly instoreonly preorder presale madetoorder".split(), True),
    **dict.fromkeys("available availablefororder".split(), True),
    **dict.fromkeys("outofstock soldout discontinued backorder reserved oos unavailable".split(), False),
}
# The kinds of price specification that are not what one pays for the product.
OTHER_PRICE = regex(r"(?i)list|strikethrough|srp|minimumadvertised|invoice|installment|downpayment|delivery|payment")
# A price as the standards want it. Any other is read as a shown one would be.
PLAIN_DECIMAL = regex(r"\d{1,15}(?:\.\d+)?")
# The attributes for an item's type and for a property's name: in microdata, and in RDFa.
MARKUP_SYNTAXES = (("itemtype", "itemprop"), ("typeof", "property"))
TEXT_PROPERTIES = frozenset("name price lowprice pricecurrency currency availability pricetype".split())
MAX_DEPTH = 8


@dataclass(frozen=True)
class Offer:
    price: float | None
    currency: str | None
    in_stock: bool | None
    url: str = ""
    is_aggregate: bool = False
    """Whether it sums up several offers. Its price is then the lowest."""


@dataclass(frozen=True)
class DeclaredProduct:
    name: str
    offers: tuple[Offer, ...]
    """Its own, and those of its variants."""


@dataclass(frozen=True)
class Declarations:
    products: list[DeclaredProduct]
    """Those of schema.org, without related products and the members of lists."""
    open_graph: DeclaredProduct | None
    types: frozenset[str]
    """The types of the outermost items, in lower case, such as "newsarticle"."""
    titles: list[str]
    """The titles that the page gives to social networks."""


def read_declarations(tree: Tree, language: str = "") -> Declarations:
    """Read all that a page declares of products. Whatever is malformed is passed over."""
    outermost = [
        *_items_in(read_json_ld(tree)),
        *(item for syntax in MARKUP_SYNTAXES for item in _markup_items(tree, *syntax)),
    ]
    subjects = [subject for item in outermost for subject in _with_subjects(item)]
    reader = _OfferReader(subjects, language)
    products = [product for item in subjects if (product := reader.read_product(item))]
    meta = _read_meta(tree)
    titles = [meta[key] for key in ("og:title", "twitter:title") if key in meta]
    types = frozenset(name for item in subjects for name in _types_of(item))
    return Declarations(products, _open_graph_product(meta, language), types, titles)


class _OfferReader:
    """Reads products with their offers, which may be references to other `items`."""

    def __init__(self, items: list[Item], language: str) -> None:
        self._unused_by_id = {_text_of(item, "@id"): item for item in items if "offer" in "".join(_types_of(item))}
        self._unused_by_id.pop("", None)
        self._language = language

    def read_product(self, item: Item) -> DeclaredProduct | None:
        types = _types_of(item)
        if "offer" in types and "price" in item:  # an offer may hold its product, or stand beside it
            offered = next(iter(_items_in(item.get("itemoffered"))), item)
            return DeclaredProduct(_text_of(offered, "name"), tuple(self._read_offer(item)))
        is_product = not PRODUCT_TYPES.isdisjoint(types)
        if not is_product and not any(map(SALEABLE_TYPE.fullmatch, types)):
            return None
        variants = [item, *_items_in(item.get("hasvariant"))]
        offers = tuple(offer for variant in variants for offer in self._offers_of(variant))
        return DeclaredProduct(_text_of(item, "name"), offers) if is_product or offers else None

    def _offers_of(self, product: Item) -> Iterator[Offer]:
        # Some shops put the price on the product itself.
        for item in _items_in(product.get("offers")) or [product]:
            for offer in self._read_offer(self._unused_by_id.pop(_text_of(item, "@id"), item)):
                yield replace(offer, url=offer.url or _text_of(product, "url"))

    def _read_offer(self, item: Item) -> list[Offer]:
        """Return an offer, and those that it sums up. One with neither a price nor an availability is left out."""
        offers = []
        for each in (item, *_items_in(item.get("offers"))):
            specifications = filter(_is_selling_price, _items_in(each.get("pricespecification")))
            priced = next(
                (source for source in (each, *_price_objects(each), *specifications) if _price_text(source)), each
            )
            currency = _text_of(priced, "pricecurrency", "currency") or _text_of(item, "pricecurrency")
            offer = _make_offer(_price_text(priced), currency, _text_of(each, "availability"), self._language)
            if offer:
                is_aggregate = "aggregateoffer" in _types_of(each)
                offers.append(replace(offer, url=_text_of(each, "url"), is_aggregate=is_aggregate))
        return offers


def _price_text(item: Item) -> str:
    return _text_of(item, "price", "lowprice", "minprice", "value")


def _price_objects(offer: Item) -> list[Item]:
    """Return what stands in the place of a number in some shop systems: an amount, or a sale's and a list's."""
    objects = _items_in(offer.get("price") or offer.get("lowprice"))
    return [amount for each in objects for amount in _items_in(each.get("sales", each))]


def _is_selling_price(specification: Item) -> bool:
    kind = " ".join([_text_of(specification, "pricetype"), _text_of(specification, "pricecomponenttype")])
    has_condition = "validformembertier" in specification or "referencequantity" in specification
    return not has_condition and not OTHER_PRICE.search(" ".join([kind, *_types_of(specification)]))


def _make_offer(price_text: str, currency: str, availability: str, language: str) -> Offer | None:
    price: float | None
    if PLAIN_DECIMAL.fullmatch(price_text):
        price = round(float(price_text), 4)
    else:
        price = numbers.parse_number(price_text[:100], language)
        currency = currency or (price and price.currency) or ""
    # Shops declare 0 where they have no price.
    price = float(price) if price and price > 0 else None
    in_stock = AVAILABILITIES.get(re.sub(r"[\s_-]", "", local_name(availability)))
    if price is None and in_stock is None:
        return None
    return Offer(price, currency.upper() or None, in_stock)


def _read_meta(tree: Tree) -> dict[str, str]:
    """Return the first content of each `meta` element's property or name."""
    meta: dict[str, str] = {}
    for element in tree.document.select("meta[content]:is([property], [name])"):
        if content := " ".join((element.attr("content") or "").split()):
            meta.setdefault((element.attr("property") or element.attr("name") or "").lower(), content)
    return meta


def _open_graph_product(meta: dict[str, str], language: str) -> DeclaredProduct | None:
    def first_of(*names: str) -> str:
        keys = (f"{prefix}:{name}" for name in names for prefix in ("product", "og", "og:product"))
        return next((meta[key] for key in keys if key in meta), "")

    price = first_of("sale_price:amount", "price:amount")
    currency = first_of("price:currency", "sale_price:currency")
    offer = _make_offer(price, currency, first_of("availability"), language)
    if offer is None and not meta.get("og:type", "").lower().endswith(("product", "product.item")):
        return None
    return DeclaredProduct(meta.get("og:title", ""), (offer,) if offer else ())


def _markup_items(tree: Tree, type_attribute: str, name_attribute: str) -> list[Item]:
    """Return the outermost items of microdata or of RDFa."""
    outermost = []
    open_items: list[tuple[int, Item]] = []
    for element in tree.document.select(f"[{type_attribute}], [{name_attribute}]"):
        node = tree.numbers[element]
        while open_items and not tree.holds(open_items[-1][0], node):
            open_items.pop()
        owner = open_items[-1][1] if open_items else None
        names = [local_name(name) for name in (element.attr(name_attribute) or "").split()]
        if (types := element.attr(type_attribute)) is not None:
            item: Item = {"@type": types.split()}
            open_items.append((node, item))
            # Shops often nest an offer in its product without naming the property.
            name = names[0] if names else "offers" if "offer" in types.lower() else None
            if owner is None or name is None:
                outermost.append(item)
            else:
                owner.setdefault(name, []).append(item)
        elif owner is not None:
            for name in TEXT_PROPERTIES.intersection(names):
                if name not in owner:
                    owner[name] = [_markup_value(element)]
    return outermost


def _markup_value(element: Element) -> str:
    address = (element.attr("href") or element.attr("resource")) if element.tag != "a" else None
    return element.attr("content") or address or element.attr("value") or element.text


def _with_subjects(item: Item, depth: int = 0) -> Iterator[Item]:
    yield item
    if depth < MAX_DEPTH:
        for name in SUBJECT_PROPERTIES:
            for subject in _items_in(item.get(name)):
                yield from _with_subjects(subject, depth + 1)


def _types_of(item: Item) -> list[str]:
    return [local_name(name) for name in _as_list(item.get("@type")) if isinstance(name, str)]


def _text_of(item: Item, *names: str) -> str:
    """Return the first text that an item has for one of some properties, or ""."""
    for name in names:
        for value in _as_list(item.get(name)):
            text = (value.get("@value") or value.get("@id")) if isinstance(value, dict) else value
            if isinstance(text, str) and text.strip():
                return " ".join((text if name == "url" else html.unescape(text)).split())
    return ""


def _items_in(value: object) -> list[Item]:
    # Some shops wrap their list of offers in another list.
    return [item for each in _as_list(value) for item in _as_list(each) if isinstance(item, dict)]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
