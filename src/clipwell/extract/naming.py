"""Suggesting the name of a column from one of its elements."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import islice, takewhile

from clipwell.dom import dates
from clipwell.dom.fields import MAX_NAME_LENGTH, Field, find_unused_name
from clipwell.dom.line_parts import LinePart
from clipwell.dom.numbers import Amount
from clipwell.dom.outline import Outline
from clipwell.dom.table_headers import Tables
from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.dom.tokens import stable_tokens
from clipwell.lazy import regex
from clipwell.page import Selection
from clipwell.page.cells import ValueReader
from clipwell.page.value import Value

# How many of the other rows are looked at.
SAMPLE_SIZE = 12
# A label is in at least this share of the other rows.
MIN_LABEL_SHARE = 0.6
# Up to four words, which do not start with a digit.
LABEL = r"(?=.{1,40}(?:[:：]|$))[^\W\d][^\s:：]*(?: [^\s:：]+){0,3}"
WHOLE_LABEL = regex(rf"({LABEL})\s*([:：])?")
# The colon of a time or of an address ends no label.
LABEL_AND_VALUE = regex(rf"(?s)(({LABEL}) ?(?:：|:(?!//)(?!(?<=\d:)\d)))\s*(\S.*)")
LABEL_CLASS = regex(r"(?i)label|(?<![a-z])(?:key|term)(?![a-z])")
MIN_DESCRIPTION_LENGTH = 80
WORD_IN_NAME = regex(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# The words for an amount of money that say more than "price" does.
PAYMENT_WORDS = frozenset("bid budget deposit fare fee fees pay rent salary tuition wage wages".split())
# The words in a class that say what a value is, and not how it looks.
TELLING_WORDS = PAYMENT_WORDS | frozenset(
    """address age album amount answers artist author availability badge brand capacity category city color comments
    company condition country cuisine date deadline department description director discount distance duration email
    employer genre headline height ingredient isbn language level likes location manufacturer mileage model name
    organizer phone points position price publisher quantity question quote rank rating region replies reviews role
    score seller shipping sku source speaker status stock subject subtitle summary tag tags team time title topic
    venue vendor version views votes weight year""".split()
)
SYNONYMS = {
    "avail": "availability",
    "byline": "author",
    "cat": "category",
    "categories": "category",
    "colour": "color",
    "cost": "price",
    "date published": "date",
    "desc": "description",
    "excerpt": "summary",
    "heading": "title",
    "headline": "title",
    "loc": "location",
    "published": "date",
    "pubdate": "date",
    "qty": "quantity",
    "snippet": "summary",
    "stars": "rating",
    "tel": "phone",
    "timestamp": "date",
    "username": "author",
}
STYLE_WORDS = frozenset("font line bg color weight height position".split())
VAGUE_PROPERTIES = frozenset("url item itemListElement image".split())
EARLIER_PRICE_WORDS = frozenset("old was regular original compare rrp msrp".split())
# With no other rows to compare, only these are known to be labels wherever they stand.
COMMON_LABELS = TELLING_WORDS | {*SYNONYMS, "by", "format", "material", "serves", "size", "type", "updated"}


def suggest_field(blank: Selection, node: int, taken: Collection[str], others: Sequence[int] = ()) -> Field:
    """Return the column that an element becomes: a name that is not `taken`, and the part of its text without a label.

    `blank` is any selection of the page. `others` are the same column's elements in other rows, if those are known.
    """
    outline = blank.page.outline
    others = list(islice((other for other in others if other != node), SAMPLE_SIZE))
    reader = ValueReader(blank.page, blank.cascade, [node, *others])
    value, *other_values = (reader.read(each, Field("value")) for each in (node, *others))
    other_texts = [each.text for each in other_values if each]
    inner_label, part = _split_label(outline, node, value.text if value else "", other_texts)
    if part:
        value = reader.read(node, Field("value", part))
    is_struck = any(reader.cells.struck[each] for each in _chain_of(outline, node))
    candidates = [
        inner_label,
        _find_header(blank, node),
        _find_label_before(outline, node, others),
        "old price" if is_struck and value and isinstance(value.value, Amount) else None,
        _name_by_itemprop(outline, node),
        _name_by_class(outline, node, value),
        _name_by_kind(outline, node, value, is_in_list=bool(others)),
    ]
    names = [name for candidate in candidates if candidate and (name := tidy_name(candidate))]
    return Field(find_unused_name(names[0], taken), part)


def _split_label(outline: Outline, node: int, text: str, other_texts: list[str]) -> tuple[str | None, LinePart | None]:
    """Return the label that an element's text starts with and the part that follows it, or None and None."""
    match = LABEL_AND_VALUE.fullmatch(text)
    if match is None or _is_heading(outline, node):
        return None, None
    delimiter, label, rest = match.groups()
    part = LinePart(delimiter, "")
    if part.cut(text) is None or "\n" in rest:
        return None, None
    is_common = label.casefold() in COMMON_LABELS
    is_set_apart = outline.runs[outline.first_runs[node]].rstrip(":： ") == label
    if _is_link(outline, node) and not is_common:
        is_label = False
    elif other_texts:
        is_label = sum(each.startswith(delimiter) for each in other_texts) >= MIN_LABEL_SHARE * len(other_texts)
    else:
        starts_with_figure = any(map(str.isdigit, rest[:2]))
        is_label = is_common or is_set_apart or starts_with_figure or _stands_among_labels(outline, node)
    return (label, part) if is_label else (None, None)


def _stands_among_labels(outline: Outline, node: int) -> bool:
    """Whether most of the lines around an element have a label too, as in a list of facts."""
    tree = outline.tree
    line = int(outline.heads[node])
    if line == 0:
        return False
    siblings = islice((each for each in tree.children(tree.parents[line]) if each != line), SAMPLE_SIZE)
    have_labels = [bool(LABEL_AND_VALUE.match(outline.text(each))) for each in siblings if outline.characters[each]]
    return bool(have_labels) and sum(have_labels) >= MIN_LABEL_SHARE * len(have_labels)


def _find_header(blank: Selection, node: int) -> str | None:
    """Return the header of the table column that an element is in."""
    tree = blank.page.tree
    cell = next((each for each in (node, *tree.ancestors(node)) if tree.tags[each] in CELLS), None)
    if cell is None:
        return None
    return blank.page.derived(Tables).header_of(cell) or tree.elements[cell].attr("data-label")


def _find_label_before(outline: Outline, node: int, others: list[int]) -> str | None:
    """Return the label just before an element, if the other rows have the same one."""
    label = _read_label_before(outline, node)
    agreeing_count = sum(_read_label_before(outline, other) == label for other in others)
    return label if agreeing_count >= MIN_LABEL_SHARE * len(others) else None


def _read_label_before(outline: Outline, node: int) -> str | None:
    tree = outline.tree
    run = int(outline.first_runs[node]) - 1
    if run < 0 or not outline.characters[node] or _is_heading(outline, node):
        return None
    has_own_colon = run > 0 and outline.runs[run] in (":", "：")
    if has_own_colon:
        run -= 1
    match = WHOLE_LABEL.fullmatch(" ".join(outline.runs[run].split()).lstrip("·•|,;–— "))
    owner = int(outline.owners[run])
    # A label and its value are side by side, give or take their wrappers.
    if match is None or tree.common_ancestor(owner, node) < tree.parents[tree.parents[outline.heads[node]]]:
        return None
    if has_own_colon or match[2]:
        return match[1]
    for holder in () if tree.holds(owner, node) else _chain_of(outline, owner):
        is_beside = tree.holds(tree.parents[holder], node)
        has_label_class = LABEL_CLASS.search(tree.elements[holder].attr("class") or "")
        is_first_of_pair = tree.tags[holder] == "td" and len(list(tree.children(tree.parents[holder]))) == 2
        if is_beside and (tree.tags[holder] in ("dt", "th", "label") or has_label_class or is_first_of_pair):
            return match[1]
    return None


def _name_by_itemprop(outline: Outline, node: int) -> str | None:
    """Return the words of an element's schema.org property. The "name" of an "author" is named "author"."""
    for each in _chain_of(outline, node):
        element = outline.tree.elements[each]
        itemprop = element.attr("itemprop")
        if itemprop == "name" and (owner := element.closest("[itemscope]")) and owner.attr("itemprop") in TELLING_WORDS:
            return owner.attr("itemprop")
        if itemprop and itemprop not in VAGUE_PROPERTIES:
            name = " ".join(WORD_IN_NAME.findall(itemprop.rpartition("/")[2].rpartition(" ")[2])).lower()
            return SYNONYMS.get(name, name)
    return None


def _name_by_class(outline: Outline, node: int, value: Value | None) -> str | None:
    """Return the last telling word in the classes of an element or its wrappers: "price" for "product-card__price"."""
    if not outline.characters[node]:
        return None
    elements = [outline.tree.elements[each] for each in _chain_of(outline, node)]
    tokens = [
        token
        for element in elements
        for token in (*stable_tokens(element.attr("class")), element.attr("data-testid"), element.attr("id"))
    ]
    has_digits = value is None or any(map(str.isdigit, value.text))
    names = [name for token in tokens if token and (name := _name_by_token(token, has_digits=has_digits))]
    if names and names[0] in ("price", "amount"):
        return next((name for name in names if name in PAYMENT_WORDS), names[0])
    return names[0] if names else None


def _name_by_token(token: str, *, has_digits: bool) -> str | None:
    """Return what one class or id calls a value, if it says anything."""
    words = [word.lower() for word in WORD_IN_NAME.findall(token.rpartition("__")[2])]
    telling = [SYNONYMS.get(word, word) for word in words if word in TELLING_WORDS or word in SYNONYMS]
    if not telling or _is_style(words):
        return None
    last = telling[-1]
    # A salary may be "Competitive", but a "for-rent" or "pay-button" without a figure is no amount.
    if not has_digits and (last == "price" or (last in PAYMENT_WORDS - {"salary"} and len(words) > 1)):
        return None
    if last == "price" and EARLIER_PRICE_WORDS.intersection(words):
        return "old price"
    # In "company-name" and "rent-price", the first word says more.
    if len(telling) > 1 and (last == "name" or (last in ("price", "amount") and telling[-2] in PAYMENT_WORDS)):
        return telling[-2]
    return last


def _is_style(words: list[str]) -> bool:
    """Whether the words of a class say how an element looks, as "font-weight-bold" does and "item-weight" does not."""
    return not STYLE_WORDS.isdisjoint(words[:-1]) or (words[:1] == ["text"] and words[-1] in STYLE_WORDS)


def _name_by_kind(outline: Outline, node: int, value: Value | None, *, is_in_list: bool) -> str:
    if not outline.characters[node] and outline.images[node]:
        return "picture"
    if _is_heading(outline, node):
        return "title"
    if value is None:
        return "text"
    if not outline.characters[node] and value.url:
        return "link"
    name = "date" if outline.tree.tags[node] == "time" else name_by_text(value)
    if name in ("text", "description") and _is_link(outline, node):
        return "title" if is_in_list and len(value.text.split()) > 1 else "link"
    return name


def name_by_text(value: Value) -> str:
    """Return what kind of thing a value is, by its text alone."""
    if isinstance(value.value, date) or dates.is_date(value.text):
        return "date"
    if isinstance(value.value, Amount):
        return "price" if value.value.currency else "number"
    if isinstance(value.value, bool) and len(value.text) > len("false"):  # more than a yes or a no
        return "availability"
    return "description" if len(value.text) >= MIN_DESCRIPTION_LENGTH else "text"


def _chain_of(outline: Outline, node: int) -> Iterator[int]:
    """Yield the elements that have just this element's content, from the innermost out."""
    tree = outline.tree
    head = outline.heads[node]
    has_text = outline.characters[node] > 0
    innermost = int(outline.owners[outline.first_runs[node]]) if has_text else node
    while outline.heads[innermost] != head:
        innermost = tree.parents[innermost]
    yield from takewhile(lambda each: each >= head, (innermost, *tree.ancestors(innermost)))


def _is_heading(outline: Outline, node: int) -> bool:
    return any(outline.tree.tags[each] in HEADINGS for each in _chain_of(outline, node))


def _is_link(outline: Outline, node: int) -> bool:
    """Whether an element's text is the whole text of a link."""
    return any(outline.tree.tags[each] == "a" for each in _chain_of(outline, node))


def tidy_name(name: str) -> str:
    """Return a name on one line, and short enough to leave room for a number after it."""
    name = "".join(filter(str.isprintable, " ".join(name.split()))).strip(":： ")
    room = MAX_NAME_LENGTH - len(" 100")
    return name if len(name) <= room else re.sub(r" \S*$", "", name[: room + 1])[:room]
