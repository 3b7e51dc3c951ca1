"""The amounts that a selection shows, and which of them is the current one."""

import math
import re
from bisect import bisect_right
from dataclasses import dataclass
from enum import IntEnum

from turbohtml import Element

from clipwell.content.line_labels import split_label, strip_list_marker
from clipwell.content.number_text import join_text
from clipwell.content.states import STRUCK, AnnotatedCopy
from clipwell.dom import numbers
from clipwell.dom.converted import TYPE_ATTRIBUTE
from clipwell.dom.numbers import Amount, NumberInText
from clipwell.lazy import regex

# A longer text is prose, which may mention a number but does not show one.
MAX_TEXT = 100
MAX_LINES = 4
# A price box may have this many characters, but then only its prices with a short label count.
MAX_PRICE_BOX = 400


class AmountRole(IntEnum):
    """What an amount is, by its label and its markup. Of several amounts, the one with the highest role is meant."""

    SUPERSEDED = 0
    """Struck out, or labelled "was"."""
    ASIDE = 1
    """A saving, a fee, an instalment or a price per kilo."""
    CONDITIONAL = 2
    """A price for members, or with a coupon."""
    REGULAR = 3
    """A list price, which counts until another stands beside it."""
    PLAIN = 4
    CURRENT = 5
    """Labelled "now" or "sale"."""


def _label_pattern(words: str) -> re.Pattern[str]:
    """Return a pattern for the end of a label: one of these words, and then only filler, as in "Sale price from:"."""
    filler = "price|prices|preis|prix|precio|prezzo|from|of|only|just|at|for|up to|over|is|pay|cost|costs|fee|ab|de|nur|à|desde|da"
    return regex(rf"(?ix) (?<![^\W\d]) (?:{words}) (?:\W+(?:{filler.replace(' ', '[ ]')}))* \W* $")


# The first pattern that matches a label decides.
LABELS = {
    AmountRole.SUPERSEDED: _label_pattern(
        r"""was | previous(?:ly)? | formerly | before | old | earlier | original(?:ly)?\ price\ was | statt | vorher
        | ursprünglich\w* | bisher | war
        | ehem\w* | alter\ preis | avant | au\ lieu | ancien | antes | anterior | prima | era | anziché | tidigare | før | było
        | původně | původní\ cena | было | старая\ цена | стара\ ціна | instead | down | eski\ fiyat
        | eredeti\ ár | preț\ vechi | αρχική\ τιμή | last\ (?:sold|seen|known|price) | lowest\ .*\ days | (?:niedrigster|günstigster)\ .*\ tagen?"""
    ),
    AmountRole.ASIDE: _label_pattern(
        r"""(?:you\ )?sav(?:e|ings?) | discount | (?<!free\ )(?:shipping|delivery|postage) | orders? | spend | deposit | tax | vat
        | (?:payments|instal+ments) | \d\ ?[x×]
        | warranty | protection\ plan | garantie | add-on | unit | cashback | earn | sparen | spare | ersparnis | versand\w* | pfand | grundpreis
        | économi\w+ | livraison | ahorr\w+ | envío | risparmi\w* | spedizione | bespaar | (?:shipping|delivery)(?=\W+over)"""
    ),
    AmountRole.CONDITIONAL: _label_pattern(
        r"""members?(?:hip)?(?:.s)? | club(?:card)? | loyalty | prime | vip | subscri\w+ | with\ (?:\w+\ )?(?:code|coupon|card|voucher)
        | buy\ \d+ | trade-in | used | refurbished | student | mitglied\w* | gebraucht | adhérents? | socios?"""
    ),
    AmountRole.REGULAR: _label_pattern(
        r"""reg(?:ular)? | list | retail | orig(?:inal(?:ly)?)? | normal(?:ly)? | usual(?:ly)? | typical | compare | comp\.\ value | rrp | msrp
        | m\.?r\.?p | srp | uvp | pvp | pvpr | regulärer | normalpreis | listenpreis | conseillé | habituel | habitual | listino
        | adviesprijs | van | ^de | norm | 정가 | ord\.?\ pris | 通常価格 | 定価 | 参考価格 | 原价"""
    ),
    AmountRole.CURRENT: _label_pattern(
        r"""now | sale | special | current | our | your | today | deal | offer | promo\w* | reduced | discounted | final | new | jetzt
        | angebot\w* | aktionspreis | sonderpreis | verkaufspreis | maintenant | soldé | ahora | oferta | ora | offerta | agora | nu | teraz
        | nyní | nyt | por | indirimli\ fiyat | akciós\ ár | preț\ nou | τώρα
        | нова\ ціна | новая\ цена | 판매가 | 할인가 | сейчас | セール価格 | 特価 | 现价"""
    ),
}
# What follows an amount, as in "$5 off", "2,99 €/kg" and "$4 shipping".
ASIDE_SUFFIX = regex(
    r"""(?ix) \ ? (?: (?:off|discount|savings?|cashback|rabatt|gespart|de\ réduction|de\ descuento|each\b.*\bwhen)\b
    | (?:/|per\ |pro\ |je\ |par\ |le\ ) \ ?\d*\ ? (?:kg|g|lb|oz|fl\ oz|ounce|l|ml|litre|liter|m2|count|unit)\b
    | (?:shipping|delivery|postage|versand\w*|deposit|pfand|ex(?:cl)?\.?\ (?:vat|tax)) (?= [).,*]*\ ?(?:\n|$) ) )"""
)
# Whether a price per month is the price or an instalment shows only when another stands beside it.
# As in "$9/month" and "$9 with coupon".
CONDITIONAL_SUFFIX = regex(
    r"(?i) ?(?:(?:/ ?|per |a |pro |par |al )(?:mo|month|monat|mois|mes)\b|(?:for|with) (?:members|\w* ?(?:code|coupon|card))\b)"
)
REGULAR_SUFFIX = regex(r"(?i) ?\(?(?:rrp|msrp|uvp)\)? ?(?:\n|$)")
# The words in an element's NAMING_ATTRIBUTES that give a role to the amount in it.
CLASS_ROLES = {
    AmountRole.ASIDE: set("save saving savings shipping ship delivery installment instalment installments".split()),
    AmountRole.CONDITIONAL: set("member members club loyalty vip".split()),
    AmountRole.CURRENT: set("sale special now current final new reduced discounted promo actual".split()),
    AmountRole.REGULAR: set("old was compare regular original list rrp msrp uvp before previous prev".split()),
}
NAMING_ATTRIBUTES = ("class", "id", "data-testid", "data-test", "data-price-type", "aria-label")
# Such as with-list-price, which says what stands beside the element.
MODIFIER_CLASS = regex(r"(?<!\S)(?:with|has|no)-\S+")
CLASS_WORD = regex(r"[A-Z]?[a-z]+")
# The classes of this many elements around an amount may name its role.
CLASS_LEVELS = 4


@dataclass(frozen=True)
class Mention:
    """One amount in a selection."""

    amount: Amount
    role: AmountRole
    label: str
    """The words just before it."""
    follows_words: bool
    """Whether any words stand between it and the amount before it."""
    nodes: tuple[int, int] | None
    """The nodes in which its text starts and ends. None in a shadow root or a frame."""


def current_amount(copy: AnnotatedCopy, language: str) -> Amount | None:
    """Return the one amount that a selection shows as its value, or None if it has none or several."""
    text = " ".join(copy.root.text.split())
    if len(text) > MAX_PRICE_BOX:
        return None
    if (json_number := read_json_number(copy.root)) is not None:
        return json_number
    if (value := _value_after_numbered_label(copy.root, language)) is not None:
        found = numbers.find_numbers(value, language)
        return found[0].amount if len(found) == 1 else None
    mentions = find_mentions(copy, language)
    lines = [line for line in join_text(copy.root).text.split("\n") if line.strip()]
    if len(text) > MAX_TEXT or len(lines) > MAX_LINES:
        mentions = [each for each in mentions if each.amount.currency and len(each.label) < MAX_TEXT / 3]
    best = _best_mentions(mentions)
    if len({each.amount for each in best}) != 1 or _is_one_of_many(best[0], mentions):
        return None
    return best[0].amount


def _value_after_numbered_label(root: Element, language: str) -> str | None:
    """Return the value of a single line of plain text whose label has a number in it, such as "Pump 2: 1.72"."""
    text = root.text.strip()
    if "\n" in text or not any(block.text.strip() == text for block in root.select("pre")):
        return None
    line = split_label(strip_list_marker(text))
    in_label = numbers.find_numbers(numbers.normalize(line.label), language)
    is_in_name = all(each.amount.unit is None for each in in_label)
    if not is_in_name or not any(map(str.isdigit, line.label)):
        return None
    # Between digits, a comma or a colon may be part of one value, as in "12,5" and "3:1".
    is_between_digits = line.label[-1].isdigit() and line.value[:1].isdigit()
    if is_between_digits and line.separator in (",", ":") and "." not in line.value:
        return None
    value = numbers.normalize(line.value).strip()
    is_bare_number = not any(map(str.isalpha, value)) or value.lstrip("-")[:1].isdigit()
    is_label_certain = line.separator in (":", "=") or line.label.endswith("}")
    if is_label_certain and in_label and not any(map(str.isdigit, value)):
        return value
    return value if value and is_bare_number else None


def _is_one_of_many(best: Mention, mentions: list[Mention]) -> bool:
    """Whether a sale price is only one in a list of prices. It can have taken the place of one higher price at most."""
    if best.role != AmountRole.CURRENT:
        return False
    others = [each for each in mentions if each.amount.unit == best.amount.unit and each.amount != best.amount]
    unmarked = {each.amount for each in others if each.role == AmountRole.PLAIN}
    earlier = {each.amount for each in others if each.role in (AmountRole.SUPERSEDED, AmountRole.REGULAR)}
    return bool(unmarked) and (len(unmarked | earlier) > 1 or min(unmarked) < best.amount)


def _best_mentions(mentions: list[Mention]) -> list[Mention]:
    """Return the mentions that have the best claim to be the value. Prices come before other numbers."""
    prices = [each for each in mentions if each.amount.currency]
    if any(each.role > AmountRole.SUPERSEDED for each in prices):
        # Beside a price, a bare "-$10" is the discount.
        mentions = [each for each in prices if each.amount >= 0 or each.label] or prices
    elif prices:  # beside a struck price, a bare number is the new one, and a percentage is the discount
        mentions = [each for each in mentions if each.amount.unit is None and not each.amount.is_integer()]
    best_role = max((each.role for each in mentions), default=AmountRole.SUPERSEDED)
    if best_role == AmountRole.SUPERSEDED:
        return []
    return [each for each in mentions if each.role == best_role]


def find_mentions(copy: AnnotatedCopy, language: str) -> list[Mention]:
    """Return every amount in a selection, in order."""
    text, starts, parents = join_text(copy.root)

    def element_at(offset: int) -> Element:
        return parents[bisect_right(starts, offset) - 1]

    mentions = []
    previous_end = 0
    previous_price_end = 0
    for number in numbers.find_numbers(text, language):
        # The label of a price may have other numbers in it, as "Lowest in 30 days" has.
        label_start = previous_price_end if number.amount.currency else previous_end
        label = _label_before(text, label_start, number.start)
        first_digit = next(offset for offset in range(number.start, number.end) if text[offset].isdigit())
        role = _find_role(text, number, label, element_at(first_digit))
        follows_words = any(map(str.isalpha, text[previous_end : number.start]))
        first = element_at(number.start)
        last = element_at(number.end - 1)
        nodes = (copy.nodes[first], copy.nodes[last]) if first in copy.nodes and last in copy.nodes else None
        mentions.append(Mention(number.amount, role, label, follows_words, nodes))

        previous_end = number.end
        if number.amount.currency:
            previous_price_end = number.end
    return mentions


def _label_before(text: str, previous_end: int, start: int) -> str:
    """Return the words between an amount and the one before it: on its line, or else on a line of their own above."""
    *above, own_line = text[previous_end:start].split("\n")
    if own_line.strip():
        return own_line.strip()
    if previous_end:
        above = above[1:]  # the first is the rest of the previous amount's line
    whole_lines = [line.strip() for line in above if line.strip()]
    if whole_lines and (whole_lines[-1].endswith(":") or len(whole_lines[-1].split()) <= 2):
        return whole_lines[-1]
    return ""


def _find_role(text: str, number: NumberInText, label: str, element: Element) -> AmountRole:
    """Return an amount's role by the first sign that it has: a strike, the words after it, its label or its classes."""
    if element.closest(f"[{STRUCK}]"):
        return AmountRole.SUPERSEDED
    if text[number.end :].strip():
        if ASIDE_SUFFIX.match(text, number.end):
            return AmountRole.ASIDE
        if CONDITIONAL_SUFFIX.match(text, number.end):
            return AmountRole.CONDITIONAL
        if REGULAR_SUFFIX.match(text, number.end):
            return AmountRole.REGULAR
    if label:
        if label.endswith("+") and number.amount.currency:
            return AmountRole.ASIDE
        if (role := role_of_label(label)) is not None:
            return role
    return _role_by_class(element)


def role_of_label(label: str) -> AmountRole | None:
    """Return the role that some words give to an amount after them."""
    return next((role for role, pattern in LABELS.items() if pattern.search(label[-MAX_TEXT:])), None)


def _role_by_class(element: Element) -> AmountRole:
    roles = []
    for node in [element, *element.ancestors][:CLASS_LEVELS]:
        if type(node) is Element:
            names = " ".join(node.attr(name) or "" for name in NAMING_ATTRIBUTES)
            words = {word.lower() for word in CLASS_WORD.findall(MODIFIER_CLASS.sub("", names))}
            roles += [role for role, role_words in CLASS_ROLES.items() if words & role_words]
    if roles:  # the nearest decides, but a regular price in a block for members is a member's price
        return min(roles) if min(roles) < AmountRole.REGULAR else roles[0]
    return AmountRole.CURRENT if element.closest("ins") else AmountRole.PLAIN


def read_json_number(element: Element) -> Amount | None:
    """Return the number of an element that shows one JSON value, if that is a number. No language changes it."""
    values = [element] if TYPE_ATTRIBUTE in element.attrs else element.select(f"[{TYPE_ATTRIBUTE}]")
    if len(values) != 1 or values[0].attr(TYPE_ATTRIBUTE) != "number":
        return None
    try:
        number = float(values[0].text)
    except ValueError:  # any web page may have the attribute
        return None
    return Amount(number) if math.isfinite(number) else None
