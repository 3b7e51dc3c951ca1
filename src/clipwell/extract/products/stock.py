"""Whether a product can be bought, by the notices and the buttons around its name."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from clipwell.content.states import BUTTON_INPUTS, DISABLED
from clipwell.dom import notices, stock_words
from clipwell.dom.tags import BLOCKS, CAPTURED
from clipwell.extract.products import vocabulary
from clipwell.extract.products.layout import Layout
from clipwell.lazy import regex

# How far from the name a button or a notice may be, in texts.
MAX_BUTTON_DISTANCE = 450
MAX_NOTICE_DISTANCE = 50
# A notice this near to the price or the button counts too.
BESIDE = 12
MAX_BUTTON_TEXT = 60
MAX_OTHER_BUTTON_WORDS = 2
MAX_NOTICE_WORDS = 10
CONTROLS = f"button, a, [role=button], {BUTTON_INPUTS}, input[type=image]"
LABEL_ATTRIBUTES = ("value", "aria-label", "alt", "title")
CHOICES = "option:not([value=''], :first-child:not([value])), label, button, li:not(:has(button, label)), [role=radio], [role=option]"
QUANTITY_CHOICE = "select:is([name*=qty i], [name*=quantity i], [id*=quantity i])"
# The names of what themes put on every page, for a stylesheet or a script to show when it is true.
STANDBY_NAME = regex(r"badge|label|ribbon|overlay|flag|sticker|tooltip|error|notif|template|placeholder")
SOLD_OUT_NAME = regex(r"sold[-_]?out|out[-_]?of[-_]?stock|unavailable|no[-_]?stock|(?<![a-z])oos")
# The class of an element that always says what the stock is, whatever that may be.
STATUS_NAME = regex(r"(?<![\w-])(?:product-+)?(?:stock|availability|inventory)(?:[-_]+status)?(?![\w-])")
LOADING = "[aria-busy=true], [data-loading]:not([data-loading=false]), .loading, .is-loading"
OTHER_STOCK_NAME = regex(r"pick-?up|collect(?!ion)|store-?(?:avail|stock|finder)|in-?store|facet|filter")
# As in "XL", "42" or "UK 9" at the start of an entry. A count, as in "3 in stock", is not one.
VARIANT_ENTRY = regex(r"(?:\d?X*[SML]|(?:[A-Z]{2} ?)?\d[\d.,/]*(?: ?(?:[cm]?[mlg]|kg|[GT]B))?)\b")
STOCK_COUNT = regex(
    r"(?i)\d+\+? (?:in stock|available|left|items?|units?|pcs|auf lager|vorrätig|stück|en stock|disponib|op voorraad)"
)
SENTENCE_END = regex(r"[.,!(]| [-–—] ")
LETTERS = regex(r"[^\W\d]+")


class Sign(Enum):
    """What an element says of the stock."""

    IN_STOCK = auto()
    SOLD_OUT = auto()
    SOLD_OUT_BADGE = auto()
    """Themes put one on every page, and hide it by a stylesheet that may not have been read."""
    SOLD_OUT_MESSAGE = auto()
    """One that is made for this state alone and stands beside a working button, so that it may be hidden too."""
    RESTOCK_ALERT = auto()
    BUY_BUTTON = auto()
    DISABLED_BUTTON = auto()


POSITIVE_SIGNS = (Sign.IN_STOCK, Sign.BUY_BUTTON)


@dataclass(frozen=True)
class Signal:
    sign: Sign
    node: int
    distance: float
    is_guessed: bool = False
    """Whether only its markup says so, and not its words."""


def read_notice(text: str) -> Sign | None:
    """Return what a short text says of the whole product's stock, or None if it is about something else."""
    text = " ".join(text.split())
    if stock_words.RESTOCK_ALERT.search(text):
        return Sign.RESTOCK_ALERT
    sold_out = stock_words.SOLD_OUT.search(text)
    phrase = sold_out or stock_words.AVAILABLE.search(text)
    if not phrase or stock_words.BUY.search(phrase[0]) or len(text.split()) > MAX_NOTICE_WORDS:
        return None
    if vocabulary.OTHER_AVAILABILITY.search(text):
        return None
    if vocabulary.VAGUE_AVAILABILITY.search(phrase[0]):
        sentence = text[: phrase.start()] + " " + SENTENCE_END.split(text[phrase.end() :])[0]
        if not vocabulary.NOTICE_FILLERS.issuperset(LETTERS.findall(sentence.lower())):
            return None
    return Sign.SOLD_OUT if sold_out else Sign.IN_STOCK


def _says_buy(text: str) -> bool:
    """Whether a text is what a button to buy says, and not a sentence that has those words."""
    phrase = stock_words.BUY.search(text)
    return phrase is not None and len(LETTERS.findall(text.replace(phrase[0], ""))) <= MAX_OTHER_BUTTON_WORDS


class ShownStock:
    """The signs of stock that a page shows for its own product, nearest to the name first."""

    def __init__(self, layout: Layout, price_node: int | None) -> None:
        self._layout = layout
        self._shows_price = price_node is not None
        self._is_shown = layout.is_own & ~layout.is_for_screen_readers & ~layout.is_variant_choice
        self.button = min(self._find_buttons(), key=lambda each: each.distance + BESIDE * each.is_guessed, default=None)
        anchors = [] if price_node is None else [price_node]
        if self.button:
            anchors.append(self.button.node)
        self.signals = sorted(self._find_notices(anchors), key=lambda each: each.distance)
        if self.button:
            self.signals.append(self.button)

    def decide(self, declared: bool | None) -> bool | None:
        """Return whether the product is in stock. What is `declared` only settles what the page leaves open."""
        signs = [signal.sign for signal in self.signals]
        can_buy = Sign.BUY_BUTTON in signs
        if Sign.SOLD_OUT in signs and Sign.IN_STOCK in signs:  # one of the two is on standby
            if self.button:
                return can_buy
            return declared
        if Sign.SOLD_OUT in signs:
            return False
        if Sign.IN_STOCK in signs:
            return True
        if self.button and can_buy:
            # A script may have yet to switch the button off, but only a second sign is taken to say so.
            is_doubtful = Sign.SOLD_OUT_MESSAGE in signs or self.button.is_guessed
            return not (is_doubtful and declared is False)
        if self.button:
            return self._decide_by_disabled_button(self.button.node, declared)
        if Sign.SOLD_OUT_BADGE in signs or Sign.RESTOCK_ALERT in signs:
            return False
        return declared

    def nodes_saying(self, in_stock: bool) -> list[int]:
        """Return the elements that give that answer. Notices come before badges, and the button comes last."""
        agreeing = [each for each in self.signals if (each.sign in POSITIVE_SIGNS) == in_stock]
        agreeing.sort(key=lambda each: (each is self.button, each.sign == Sign.SOLD_OUT_BADGE))
        nodes = [each.node for each in agreeing]
        if self.button in agreeing:  # it may show the price beside its words
            outline = self._layout.outline
            runs = range(outline.first_runs[nodes[-1]], outline.end_runs[nodes[-1]])
            nodes += [
                int(outline.owners[run])
                for run in runs
                if self._is_shown[outline.owners[run]] and _says_buy(outline.runs[run])
            ]
        return nodes

    def _find_buttons(self) -> Iterator[Signal]:
        """Yield the buttons to buy, by their words or else by their markup."""
        layout = self._layout
        outline = layout.outline
        is_marked = layout.is_named_buy_button
        is_control = outline.matching(CONTROLS)
        is_apart_from_controls = (outline.sum_below(is_control) == 0) & (outline.sum_above(is_control) == 0)
        # Scripts make a button of any element.
        has_own_text = (outline.sum_by_owner(None) > 0) & outline.is_a({"div", "span"})
        may_be_scripted = has_own_text & is_apart_from_controls & (layout.distances <= MAX_NOTICE_DISTANCE)
        is_button = (is_control | may_be_scripted) & self._is_shown & (layout.distances <= MAX_BUTTON_DISTANCE)
        for node in np.flatnonzero(is_button & (outline.characters <= 4 * MAX_BUTTON_TEXT)).tolist():
            element = layout.tree.elements[node]
            distance = layout.distance(node)
            text = self._shown_text(node) or self._label_of(node)
            if len(text) > MAX_BUTTON_TEXT:
                continue
            says_buy = _says_buy(text)
            if not says_buy and not is_marked[node]:
                continue
            if element.matches(DISABLED):
                yield Signal(Sign.DISABLED_BUTTON, node, distance, is_guessed=not says_buy)
            elif says_buy or read_notice(text) is None:
                yield Signal(Sign.BUY_BUTTON, node, distance, is_guessed=not says_buy)

    def _find_notices(self, anchors: list[int]) -> Iterator[Signal]:
        """Yield the notices near the name, or beside one of the `anchors`."""
        layout = self._layout
        outline = layout.outline
        is_possible = self._is_shown & ~outline.within([layout.title]) & (outline.sum_by_owner(None) > 0)
        is_near = layout.distances <= MAX_NOTICE_DISTANCE
        for anchor in anchors:
            is_near |= abs(layout.positions - layout.positions[anchor]) <= BESIDE
        is_possible |= self._is_shown & outline.matching(BUTTON_INPUTS)
        for node in np.flatnonzero(is_possible & is_near & (outline.characters <= notices.MAX_NOTICE)).tolist():
            sign = read_notice(self._shown_text(node) or layout.tree.elements[node].attr("value") or "")
            if sign is None or self._is_qualified(node):
                continue
            if sign == Sign.SOLD_OUT:
                sign = self._weigh_sold_out(node)
            yield Signal(sign, node, layout.distance(node))

    def _label_of(self, node: int) -> str:
        """Return what a control with no text says by its attributes, or by those of its picture."""
        element = self._layout.tree.elements[node]
        labels = (each.attr(name) for each in (element, *element.select("img")) for name in LABEL_ATTRIBUTES)
        return next(filter(None, labels), "")

    def _shown_text(self, node: int) -> str:
        outline = self._layout.outline
        runs = range(outline.first_runs[node], outline.end_runs[node])
        return " ".join(outline.runs[run] for run in runs if not self._layout.is_hidden[outline.owners[run]])

    def _is_qualified(self, node: int) -> bool:
        """Whether the rest of a notice's line confines it to one size, one shop or the like."""
        layout = self._layout
        tree = layout.tree
        around = list(layout.small_ancestors(node, notices.MAX_NOTICE))
        line = next((each for each in around if tree.tags[each] in BLOCKS), node)
        line_text = self._shown_text(line)
        if len(line_text.split()) <= MAX_NOTICE_WORDS and vocabulary.OTHER_AVAILABILITY.search(line_text):
            return True
        if any(OTHER_STOCK_NAME.search(layout.names[each]) for each in around):
            return True
        # As in a list of sizes, where each entry has a short name of its own and may have a notice.
        entry = next((each for each in around if tree.tags[each] in ("li", "tr", "label", "button")), None)
        if entry is None:
            return False
        text = self._shown_text(entry)
        return bool(VARIANT_ENTRY.match(text)) and not STOCK_COUNT.match(text)

    def _weigh_sold_out(self, node: int) -> Sign:
        """Tell a notice that is surely shown from one that may only be on standby."""
        layout = self._layout
        element = layout.tree.elements[node]
        if layout.tree.elements[0].matches(CAPTURED) or layout.blank.cascade.declares(element, "display"):
            return Sign.SOLD_OUT
        can_buy = self.button is not None and self.button.sign == Sign.BUY_BUTTON
        if self.button and layout.tree.holds(self.button.node, node):  # the button has words for both states
            return Sign.SOLD_OUT_MESSAGE if can_buy else Sign.SOLD_OUT
        names = " ".join(layout.names[each] for each in layout.small_ancestors(node, notices.MAX_NOTICE))
        if STATUS_NAME.search(names):
            return Sign.SOLD_OUT
        if STANDBY_NAME.search(names):
            return Sign.SOLD_OUT_BADGE
        is_for_one_state = SOLD_OUT_NAME.search(names) or vocabulary.COMING_SOON.search(self._shown_text(node))
        return Sign.SOLD_OUT_MESSAGE if can_buy and is_for_one_state else Sign.SOLD_OUT

    def _awaits_script(self, button: int) -> bool:
        """Whether a button is switched off only because the page has not finished loading."""
        element = self._layout.tree.elements[button]
        is_loading = element.matches(LOADING) or any(map(notices.find_placeholder, element.stripped_strings))
        return is_loading or not self._shows_price

    def _find_choices(self) -> list[int]:
        """Return the sizes, colours and the like that are offered near the name, without prompts such as "Choose"."""
        layout = self._layout
        is_quantity = layout.outline.within(layout.tree.query(QUANTITY_CHOICE))
        is_near = layout.is_own & (layout.distances <= MAX_NOTICE_DISTANCE) & ~is_quantity
        return np.flatnonzero(layout.outline.matching(CHOICES) & layout.is_variant_choice & is_near).tolist()

    def _decide_by_disabled_button(self, button: int, declared: bool | None) -> bool | None:
        """A button is also switched off until a size is chosen, or until a script has run."""
        layout = self._layout
        choices = self._find_choices()
        if choices and not layout.is_chosen_variant[choices].any():
            if all(layout.tree.elements[each].matches(DISABLED) or self._says_sold_out(each) for each in choices):
                return False
            return declared is not False
        return declared if self._awaits_script(button) else False

    def _says_sold_out(self, node: int) -> bool:
        return stock_words.SOLD_OUT.search(self._shown_text(node)[: notices.MAX_NOTICE]) is not None
