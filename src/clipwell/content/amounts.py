"""The amounts that a selection shows, and which of them is the current one."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from turbohtml import Element, Text

from clipwell.content.states import STRUCK, AnnotatedCopy
from clipwell.dom import numbers
from clipwell.dom.numbers import CENTS_MARK, Amount, NumberInText
from clipwell.dom.tags import BLOCKS, PICTURE_SOURCES
from clipwell.lazy import regex

# A longer text is prose, which may mention a number but does not show one. A price box may say a little more.
MAX_TEXT, MAX_LINES, MAX_PRICE_BOX = 100, 4, 400


class Role(IntEnum):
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


def _label(words: str) -> re.Pattern[str]:
    """A pattern for the end of the text before an amount: one of these words, and then only small ones."""
    filler = "price|prices|preis|prix|precio|prezzo|from|of|only|just|at|for|up to|over|is|pay|cost|costs|fee|ab|de|nur|à|desde|da"
    return regex(rf"(?ix) (?<![^\W\d]) (?:{words}) (?:\W+(?:{filler.replace(' ', '[ ]')}))* \W* $")


# The first that fits decides.
LABELS = {
    Role.SUPERSEDED: _label(
        r"""was | previous(?:ly)? | formerly | before | old | earlier | original(?:ly)?\ price\ was | statt | vorher
        | ursprünglich\w* | bisher | war
        | ehem\w* | alter\ preis | avant | au\ lieu | ancien | antes | anterior | prima | era | anziché | tidigare | før | było
        | původně | původní\ cena | было | старая\ цена | стара\ ціна | instead | down | eski\ fiyat
        | eredeti\ ár | preț\ vechi | αρχική\ τιμή | last\ (?:sold|seen|known|price) | lowest\ .*\ days | (?:niedrigster|günstigster)\ .*\ tagen?"""
    ),
    Role.ASIDE: _label(
        r"""(?:you\ )?sav(?:e|ings?) | discount | (?<!free\ )(?:shipping|delivery|postage) | orders? | spend | deposit | tax | vat
        | (?:payments|instal+ments) | \d\ ?[x×]
        | warranty | protection\ plan | garantie | add-on | unit | cashback | earn | sparen | spare | ersparnis | versand\w* | pfand | grundpreis
        | économi\w+ | livraison | ahorr\w+ | envío | risparmi\w* | spedizione | bespaar | (?:shipping|delivery)(?=\W+over)"""
    ),
    Role.CONDITIONAL: _label(
        r"""members?(?:hip)?(?:.s)? | club(?:card)? | loyalty | prime | vip | subscri\w+ | with\ (?:\w+\ )?(?:code|coupon|card|voucher)
        | buy\ \d+ | trade-in | used | refurbished | student | mitglied\w* | gebraucht | adhérents? | socios?"""
    ),
    Role.REGULAR: _label(
        r"""reg(?:ular)? | list | retail | orig(?:inal(?:ly)?)? | normal(?:ly)? | usual(?:ly)? | typical | compare | comp\.\ value | rrp | msrp
        | m\.?r\.?p | srp | uvp | pvp | pvpr | regulärer | normalpreis | listenpreis | conseillé | habituel | habitual | listino
        | adviesprijs | van | ^de | norm | 정가 | ord\.?\ pris | 通常価格 | 定価 | 参考価格 | 原价"""
    ),
    Role.CURRENT: _label(
        r"""now | sale | special | current | our | your | today | deal | offer | promo\w* | reduced | discounted | final | new | jetzt
        | angebot\w* | aktionspreis | sonderpreis | verkaufspreis | maintenant | soldé | ahora | oferta | ora | offerta | agora | nu | teraz
        | nyní | nyt | por | indirimli\ fiyat | akciós\ ár | preț\ nou | τώρα
        | нова\ ціна | новая\ цена | 판매가 | 할인가 | сейчас | セール価格 | 特価 | 现价"""
    ),
}
ASIDE_SUFFIX = regex(
    r"""(?ix) \ ? (?: (?:off|discount|savings?|cashback|rabatt|gespart|de\ réduction|de\ descuento|each\b.*\bwhen)\b
    | (?:/|per\ |pro\ |je\ |par\ |le\ ) \ ?\d*\ ? (?:kg|g|lb|oz|fl\ oz|ounce|l|ml|litre|liter|m2|count|unit)\b
    | (?:shipping|delivery|postage|versand\w*|deposit|pfand|ex(?:cl)?\.?\ (?:vat|tax)) (?= [).,*]*\ ?(?:\n|$) ) )"""
)
# Whether a price per month is the price or an instalment shows only when another stands beside it.
CONDITIONAL_SUFFIX = regex(
    r"(?i) ?(?:(?:/ ?|per |a |pro |par |al )(?:mo|month|monat|mois|mes)\b|(?:for|with) (?:members|\w* ?(?:code|coupon|card))\b)"
)
REGULAR_SUFFIX = regex(r"(?i) ?\(?(?:rrp|msrp|uvp)\)? ?(?:\n|$)")
CLASS_ROLES = {
    Role.ASIDE: {
        "save",
        "saving",
        "savings",
        "shipping",
        "ship",
        "delivery",
        "installment",
        "instalment",
        "installments",
    },
    Role.CONDITIONAL: {"member", "members", "club", "loyalty", "vip"},
    Role.CURRENT: {"sale", "special", "now", "current", "final", "new", "reduced", "discounted", "promo", "actual"},
    Role.REGULAR: {
        "old",
        "was",
        "compare",
        "regular",
        "original",
        "list",
        "rrp",
        "msrp",
        "uvp",
        "before",
        "previous",
        "prev",
    },
}
NAMING_ATTRIBUTES = ("class", "id", "data-testid", "data-test", "data-price-type", "aria-label")
# Such as with-list-price, which says what stands beside the element.
MODIFIER_CLASS = regex(r"(?<!\S)(?:with|has|no)-\S+")
CLASS_WORD = regex(r"[A-Z]?[a-z]+")
CENTS_CLASS = regex(r"(?i)cents?\b|fraction|decimal|pence")
# The classes of this many elements around an amount may name its role.
CLASS_LEVELS = 4


@dataclass(frozen=True)
class Mention:
    """One amount in a selection."""

    amount: Amount
    role: Role
    label: str
    """The words just before it."""
    follows_words: bool
    """Whether any words stand between it and the amount before it."""
    nodes: tuple[int, int] | None
    """The nodes in which its text starts and ends. None in a shadow root or a frame."""


@dataclass(frozen=True)
class Piece:
    """One text node, as it stands in the joined text."""

    start: int
    parent: Element


def current_amount(copy: AnnotatedCopy, language: str) -> Amount | None:
    """Return the one amount that a selection shows as its value, or None if it has none or several."""
    text = " ".join(copy.root.text.split())
    if len(text) > MAX_PRICE_BOX:
        return None
    mentions = find_mentions(copy, language)
    line_count = sum(bool(line.strip()) for line in _join_text(copy.root)[0].split("\n"))
    if len(text) > MAX_TEXT or line_count > MAX_LINES:
        mentions = [each for each in mentions if each.amount.currency and len(each.label) < MAX_TEXT / 3]
    best = leading_mentions(mentions)
    if len({each.amount for each in best}) != 1 or _is_one_of_many(best[0], mentions):
        return None
    return best[0].amount


def _is_one_of_many(best: Mention, mentions: list[Mention]) -> bool:
    """Whether a sale price is only one in a list of prices. It can have taken the place of one higher price at most."""
    if best.role != Role.CURRENT:
        return False
    others = [each for each in mentions if each.amount.unit == best.amount.unit and each.amount != best.amount]
    unmarked = {each.amount for each in others if each.role == Role.PLAIN}
    earlier = {each.amount for each in others if each.role in (Role.SUPERSEDED, Role.REGULAR)}
    return bool(unmarked) and (len(unmarked | earlier) > 1 or min(unmarked) < best.amount)


def leading_mentions(mentions: list[Mention]) -> list[Mention]:
    """Return those that have the best claim to be the value. Prices come before other numbers."""
    prices = [each for each in mentions if each.amount.currency]
    if any(each.role > Role.SUPERSEDED for each in prices):
        # Beside a price, a bare "-$10" is the discount.
        mentions = [each for each in prices if each.amount >= 0 or each.label] or prices
    elif prices:  # beside a struck price, a bare number is the new one, and a percentage is the discount
        mentions = [each for each in mentions if each.amount.unit is None and not each.amount.is_integer()]
    best = max((each.role for each in mentions), default=Role.SUPERSEDED)
    return [each for each in mentions if each.role == best > Role.SUPERSEDED]


def find_mentions(copy: AnnotatedCopy, language: str) -> list[Mention]:
    """Return every amount in a selection, in order."""
    text, pieces = _join_text(copy.root)
    starts = [piece.start for piece in pieces]
    mentions = []
    previous_end = previous_price_end = 0
    for number in numbers.find_numbers(text, language):
        first_digit = next(place for place in range(number.start, number.end) if text[place].isdigit())
        first, digit, last = (
            pieces[bisect_right(starts, place) - 1].parent for place in (number.start, first_digit, number.end - 1)
        )
        # The label of a price may have other numbers in it, as "Lowest in 30 days" has.
        label = _label_before(text, previous_price_end if number.amount.currency else previous_end, number.start)
        nodes = (copy.nodes[first], copy.nodes[last]) if first in copy.nodes and last in copy.nodes else None
        follows_words = any(map(str.isalpha, text[previous_end : number.start]))
        mentions.append(Mention(number.amount, _role(text, number, label, digit), label, follows_words, nodes))
        previous_end = number.end
        if number.amount.currency:
            previous_price_end = number.end
    return mentions


def _label_before(text: str, previous_end: int, start: int) -> str:
    """The words between an amount and the one before it: on its line, or else on a line of their own above."""
    *above, own_line = text[previous_end:start].split("\n")
    if own_line.strip():
        return own_line.strip()
    whole_lines = [line.strip() for line in (above[1:] if previous_end else above) if line.strip()]
    if whole_lines and (whole_lines[-1].endswith(":") or len(whole_lines[-1].split()) <= 2):
        return whole_lines[-1]
    return ""


def _role(text: str, number: NumberInText, label: str, element: Element) -> Role:
    if element.closest(f"[{STRUCK}]"):
        return Role.SUPERSEDED
    if text[number.end :].strip():
        if ASIDE_SUFFIX.match(text, number.end):
            return Role.ASIDE
        if CONDITIONAL_SUFFIX.match(text, number.end):
            return Role.CONDITIONAL
        if REGULAR_SUFFIX.match(text, number.end):
            return Role.REGULAR
    if label:
        if label.endswith("+") and number.amount.currency:
            return Role.ASIDE
        if (role := role_of_label(label)) is not None:
            return role
    return _role_by_class(element)


def role_of_label(label: str) -> Role | None:
    """Return the role that some words give to an amount after them."""
    return next((role for role, pattern in LABELS.items() if pattern.search(label[-MAX_TEXT:])), None)


def _role_by_class(element: Element) -> Role:
    around = [element, *element.ancestors][:CLASS_LEVELS]
    roles = []
    for each in around:
        names = " ".join(each.attr(name) or "" for name in NAMING_ATTRIBUTES) if type(each) is Element else ""
        words = {word.lower() for word in CLASS_WORD.findall(MODIFIER_CLASS.sub("", names))}
        roles += [role for role, role_words in CLASS_ROLES.items() if words & role_words]
    if roles:  # the nearest decides, but a regular price in a block for members is a member's price
        return min(roles) if min(roles) < Role.REGULAR else roles[0]
    return Role.CURRENT if element.closest("ins") else Role.PLAIN


def _join_text(root: Element) -> tuple[str, list[Piece]]:
    """Join the text nodes, keeping apart the digits that a reader sees as two numbers."""
    text = ""
    pieces: list[Piece] = []
    for node in _texts_and_breaks(root):
        if node is None:
            text += "\n"
            continue
        parent = node.parent
        data = numbers.normalize(node.data.replace("\n", " "))
        if not isinstance(parent, Element) or (not data.strip() and text[-1:] in (" ", "\n", "")):
            continue
        text, data = _join(text, data, parent)
        pieces.append(Piece(len(text), parent))
        text += data
    return text, pieces


def _join(text: str, data: str, parent: Element) -> tuple[str, str]:
    """Return the text so far and the next node's, changed as they must be to be put end to end."""
    earlier, following = text.rstrip(" "), data.strip()
    if earlier[-1:].isalpha() and following[:1].isalnum() and text == earlier and not data.startswith(" "):
        return text + " ", data
    ends_in_number = re.search(r"(?:\d+[., '’])*\d+[.,]?$", earlier[-40:])
    if ends_in_number and re.fullmatch(r"€ ?\d\d", following):  # 12 and €99
        return earlier + CENTS_MARK, f"{following[-2:]}€"
    if not ends_in_number or not re.match(r"[.,]?\d", following):
        is_footnote = parent.closest("sup") and following.isdecimal() and re.search(r"\d ?\W$", earlier)
        return text, "" if is_footnote else data

    number = ends_in_number[0]
    if number[-1] in ".," or following[0] in ".,":  # 19. and 99, or 19 and .99
        return earlier, data.lstrip()
    has_decimals = bool(re.search(r"[.,]\d\d?$", number))
    is_two_digits = bool(re.match(r"\d\d(?![\d.,])", following))
    is_raised = parent.closest("sup") is not None
    is_set_apart = is_raised or parent.closest("small") or CENTS_CLASS.search(parent.attr("class") or "")
    touches = text == earlier and not data.startswith(" ")
    if is_two_digits and not has_decimals and (is_set_apart or (touches and len(following) <= 5)):
        return earlier + CENTS_MARK, data.lstrip()
    if is_raised:  # a footnote's mark, unless it is the tenth of a cent in the price of fuel
        # With a fourth decimal, the three cannot be taken for thousands.
        return (earlier, "90") if following == "9" and re.fullmatch(r"\d[.,]\d\d", number) else (text, "")
    is_next_group = not has_decimals and re.match(r"\d{3}(?!\d)", following) and not re.search(r"[^\W\d] \d+$", earlier)
    if is_next_group or (touches and len(following) == 1):
        return text, data
    return text + "| ", data


def _texts_and_breaks(root: Element) -> Iterator[Text | None]:
    """Yield the text nodes in order, and None wherever a line ends."""
    stack: list[object] = [root]
    while stack:
        node = stack.pop()
        if node is None or type(node) is Text:
            yield node
        elif type(node) is Element and node.tag not in PICTURE_SOURCES:
            if node.tag in BLOCKS or node.tag == "br":
                yield None
                stack.append(None)
            stack += node.children[::-1]
