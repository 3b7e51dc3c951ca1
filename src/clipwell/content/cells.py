"""Reading many small elements of one page, such as the cells of a table, without cleaning each of them."""

import re
from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

from turbohtml import Element

from clipwell.content import amounts
from clipwell.content.cleaning import HAS_SCHEME, SAFE_SCHEMES, clean, with_media
from clipwell.content.states import (
    CONTROLS,
    DISABLED,
    STATE,
    STRUCK,
    STRUCK_BY_MARKUP,
    TEXTLESS,
    annotate,
)
from clipwell.content.strikes import LINE_THROUGH
from clipwell.content.text import to_text
from clipwell.content.visibility import find_hidden_within
from clipwell.dom import Marks, locales
from clipwell.dom.arrays import Flags
from clipwell.dom.cascade import Cascade
from clipwell.dom.converted import TYPE_ATTRIBUTE, source_format
from clipwell.dom.outline import Outline
from clipwell.dom.typed_values import MAX_LENGTH, MAX_WORDS_AROUND_PRICE, TypedValue, read_full_date, read_truth
from clipwell.lazy import regex

# Cleaning changes nothing about the text of these. Only blocks add line breaks, and only to several texts.
PLAIN_INLINE_TAGS = frozenset("a abbr b bdi cite code em font i img label mark small span strong time u wbr".split())
PLAIN_BLOCK_TAGS = frozenset("address article button dd div dt figcaption h1 h2 h3 h4 h5 h6 li p summary td th".split())
# Text that only a screen reader gets, such as "Sale price" or "(opens in a new tab)".
FOR_SCREEN_READERS = ".sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .u-visually-hidden"
# As in "Was $20, now $15", where the words say which is in force.
TWO_PRICES = regex(r"[$€£¥].*[$€£¥]")
BUTTONS = "button, input, [role=button], a:is([class*=btn i], [class*=button i])"


class CellContent(NamedTuple):
    text: str
    url: str | None
    """Of its link or its picture. It may be relative."""
    value: TypedValue | None
    """What its markup says that it is, if its text alone does not."""
    is_picture: bool = False


class CellReader:
    """Reads the elements inside `top`. What is hidden, struck out or among the `dropped` nodes is no part of them."""

    def __init__(self, outline: Outline, cascade: Cascade, top: int, dropped: frozenset[int], language: str) -> None:
        self._outline = outline
        self._tree = outline.tree
        self._cascade = cascade
        self._top = top
        self._dropped = dropped
        self._language = language
        self._is_json = source_format(self._tree) == "json"

    @cached_property
    def hidden(self) -> Flags:
        """For each node inside `top`, whether the page hides it, and has not only collapsed it."""
        return self._outline.within(find_hidden_within(self._tree, self._top, self._cascade))

    @cached_property
    def struck(self) -> Flags:
        """For each node inside `top`, whether it is struck out."""
        top = self._tree.elements[self._top]
        by_style = self._cascade.descendants_with(top, *LINE_THROUGH, lambda _: True)
        return self._outline.within([self._tree.numbers[each] for each in (*top.select(STRUCK_BY_MARKUP), *by_style)])

    def read(self, node: int) -> CellContent | None:
        """Return what an element shows, or None if that is nothing."""
        element = self._tree.elements[node]
        if self._is_json and element.attr(TYPE_ATTRIBUTE) == "literal" and element.text in ("null", '""'):
            return None
        text, value = self._read_plain(element) if self._is_plain(node) else self._read_cleaned(node)
        if not text:
            return self._read_picture(node)
        return CellContent(
            text, _find_link(element), self._read_marked_value(element, text) if value is None else value
        )

    def _is_plain(self, node: int) -> bool:
        """Whether an element's text nodes are just what it shows."""
        outline = self._outline
        end = self._tree.ends[node]
        tags = self._tree.tags
        run_count = outline.end_runs[node] - outline.first_runs[node]
        if run_count == 0 or (tags[node] not in PLAIN_INLINE_TAGS and tags[node] not in PLAIN_BLOCK_TAGS):
            return False
        if outline.characters[node] <= MAX_LENGTH and TWO_PRICES.search(outline.text(node)):
            return False
        if end == node + 1:
            return True
        inner_tags = set(tags[node + 1 : end]) - PLAIN_INLINE_TAGS
        if inner_tags and (run_count > 1 or not inner_tags <= PLAIN_BLOCK_TAGS):
            return False
        # The markup of a number may say where its cents begin, or which of several is in force.
        may_be_number = run_count > 1 and outline.characters[node] <= MAX_LENGTH
        if may_be_number and any(map(str.isdigit, outline.text(node))):
            return False
        return not self._is_left_out[node + 1 : end].any()

    @cached_property
    def _is_left_out(self) -> Flags:
        return self.hidden | self.struck | self._outline.within([*self._dropped, *self._for_screen_readers])

    @cached_property
    def _for_screen_readers(self) -> frozenset[int]:
        return frozenset(self._tree.numbers[each] for each in self._tree.elements[self._top].select(FOR_SCREEN_READERS))

    def _read_plain(self, element: Element) -> tuple[str, None]:
        return " ".join(element.text.split()), None

    def _read_cleaned(self, node: int) -> tuple[str, TypedValue | None]:
        """Return the text that is in force in an element, and its amount if the markup tells one."""
        inside = range(node + 1, self._tree.ends[node])
        marks = Marks(frozenset([node]), self._dropped.intersection(inside) if self._dropped else frozenset())
        copy = annotate(self._tree, marks, None, self._cascade)
        shown = deepcopy(copy.root)
        for selector in (f"[{STRUCK}]", FOR_SCREEN_READERS):
            shown = _without(shown, selector)
        text = "\n".join(" ".join(line.split()) for line in to_text(shown).splitlines() if line.strip())
        if not text:
            sign = shown.select_one(f"[{TEXTLESS}]")
            return (sign.attr(STATE) or "" if sign else ""), None
        if len(text) > MAX_LENGTH or not any(map(str.isdigit, text)):
            return text, None
        amount = amounts.current_amount(copy, self._language)
        if amount is None or not amount.currency or _is_mostly_words(text):
            return text, None
        return _with_decimal_mark(text, amount, self._language), amount

    def _read_marked_value(self, element: Element, text: str) -> TypedValue | None:
        """Return a JSON number, the date of a `time` element, or whether a button to buy is switched on."""
        if len(text) > MAX_LENGTH:
            return None
        if self._is_json and (json_number := amounts.read_json_number(element)) is not None:
            return json_number
        time = element if element.tag == "time" else element.select_one("time[datetime]")
        if time is not None and len(time.text.strip()) >= len(text) / 2:
            return read_full_date((time.attr("datetime") or "")[:10])
        if _is_at(element, f":is({CONTROLS}){DISABLED}"):
            return False if read_truth(text, is_button=True) else None
        return read_truth(text, is_button=True) if _is_at(element, BUTTONS) else None

    def _read_picture(self, node: int) -> CellContent | None:
        """Return the first picture of an element that has no text, or else its link."""
        element = self._tree.elements[node]
        root = with_media(clean(self._tree, Marks(frozenset([node])), None, self._cascade), None)
        image = root.select_one("img:not([src^='data:'])")
        if image is not None:
            description = " ".join((image.attr("alt") or "").split())
            return CellContent(description, image.attr("src"), description, is_picture=True)
        label = " ".join((element.attr("aria-label") or element.attr("title") or "").split())
        url = _find_link(element) if element.tag == "a" or element.select_one("a") else None
        return CellContent(label, url, None) if label or url else None


def _is_at(element: Element, selector: str) -> bool:
    """Whether an element is in one that matches a selector, or has one in it."""
    return element.closest(selector) is not None or element.select_one(selector) is not None


def _without(root: Element, selector: str) -> Element:
    """Return an element without what a selector matches, unless that leaves no text, or a number without its unit."""
    if root.select_one(selector) is None:
        return root
    rest = deepcopy(root)
    rest.remove(selector)
    loses_unit = rest.text.strip().isdigit() and re.fullmatch(r"\s*\d+\s*[^\W\d]+\s*", root.text)
    return rest if rest.text.strip() and not loses_unit else root


def _with_decimal_mark(text: str, amount: float, language: str) -> str:
    """Spell out a price whose cents only markup sets apart, since its text "$1599" or "$15^99" would mislead."""
    cents = f"{amount:.2f}"[-2:]
    digits = re.sub(r"\D", "", text)
    if digits != f"{amount:.2f}".replace(".", "").lstrip("-") or re.search(rf"[.,]{cents}(?!\d)", text):
        return text
    mark = locales.decimal_mark(language) or "."
    return re.sub(rf"[.,]?[\s^]*{cents}(?=\D*$)", f"{mark}{cents}", text, count=1)


def _is_mostly_words(text: str) -> bool:
    return sum(word.isalpha() for word in text.split()) > MAX_WORDS_AROUND_PRICE


def _find_link(element: Element) -> str | None:
    """Return where a click on an element leads: by the link around it, or else by the longest link in it."""
    link = element.closest("a[href]")
    if link is None:
        link = max(element.select("a[href]"), key=lambda each: len(each.text.strip()), default=None)
    url = (link.attr("href") or "").strip() if link is not None else ""
    is_safe = url[:20].lower().startswith(SAFE_SCHEMES["href"]) or not HAS_SCHEME.match(url)
    return url if is_safe and url not in ("", "#", "#!") else None
