"""From the element that was found for a field to its value."""

from dataclasses import replace

from clipwell.dom.fields import Field
from clipwell.dom.line_parts import LinePart
from clipwell.dom.notices import find_placeholder, is_in_stock
from clipwell.dom.words import words
from clipwell.extract.page_fields.kinds import FREE, Kind, has_digit, kind_of
from clipwell.extract.page_fields.labels import STARTS_WITH_LABEL, Side, label_key
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView
from clipwell.lazy import regex
from clipwell.page.cells import ValueReader
from clipwell.page.value import Value

# One amount in two units, as in "1 hr 20 mins" or "6 ft 2 in". A unit may be spelled out again for screen readers.
COMPOUND_AMOUNT = regex(
    r"""(?ix) \D* \d+\ ?
      (?: (?:d|days?|h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|u|uur|t|tim\w*|ч\w*) \b\D{0,12} \d+\ ?(?:m|min\w*|мин\w*|h|hrs?|hours?)
        | (?:ft|feet|foot|lbs?) \b\D{0,12} \d+\ ?(?:in|inch\w*|oz)
      ) \b\D*"""
)
NUMBER_AND_UNIT = regex(r"[\d.,]+(?: ([^\W\d]+)\.?){1,2}")
MAX_COMPOUND_LENGTH = 60


def read_value(answer: Answer, view: PageView) -> Value | None:
    """Return the value that an answer's element shows, or None if it shows only a label or a notice."""
    slot = answer.slot
    node = _widen_to_whole_amount(answer, view)
    dropped = {*answer.drop, *(each for drop in slot.drops for each in drop.find(view, node))}
    reader = ValueReader(view.page, view.selection.cascade, [node], frozenset(dropped))
    value = reader.read(node, _adapt_field(answer, view, node), answer.confidence)
    if value is None or slot.kind is Kind.PICTURE:
        return value
    return None if _is_no_value(slot, value.text) else value


def _is_no_value(slot: Slot, text: str) -> bool:
    """Whether a text only stands where the value would: its label, its unit, or a notice such as "Sold out"."""
    old_text = slot.view.outline.text(slot.node)
    if text == old_text:
        return False
    if not text or (find_placeholder(text) and not find_placeholder(old_text)):
        return True
    if key := label_key(text):
        is_own_label = slot.label is not None and slot.label.key == key != label_key(old_text)
        if is_own_label or (text.endswith(":") and not old_text.endswith(":")):
            return True
    if slot.is_price and is_in_stock(text) is False:
        return kind_of(text) is not Kind.PRICE
    if has_digit(text):
        return False
    if slot.is_price:
        return not FREE.fullmatch(text)
    return slot.kind is Kind.FIGURE and slot.field.part is None and set(words(text)) <= set(words(old_text))


def _widen_to_whole_amount(answer: Answer, view: PageView) -> int:
    """Return the parent of a figure that would mislead without the rest of it.

    That is so of the minutes in "1 h 20 min", and of the number in "2 hrs" if the example's stood before "mins".
    """
    slot = answer.slot
    parent = view.tree.parents[int(view.outline.heads[answer.node])]
    if slot.kind is not Kind.FIGURE or parent < 0 or view.outline.characters[parent] > MAX_COMPOUND_LENGTH:
        return answer.node
    is_piece = _is_piece_of_amount(view, answer.node) and not _is_piece_of_amount(slot.view, slot.node)
    old_unit = _find_unit_after(slot.view, slot.node)
    unit = _find_unit_after(view, answer.node)
    has_other_unit = old_unit and unit and not (old_unit.startswith(unit) or unit.startswith(old_unit))
    return parent if is_piece or has_other_unit else answer.node


def _find_unit_after(view: PageView, node: int) -> str:
    """Return the unit, if a bare number's parent holds just the two. Otherwise return ""."""
    outline = view.outline
    parent = view.tree.parents[int(outline.heads[node])]
    if parent < 0 or outline.characters[parent] > MAX_COMPOUND_LENGTH:
        return ""
    amount = NUMBER_AND_UNIT.fullmatch(outline.text(parent))
    is_outside = outline.end_runs[node] < outline.end_runs[parent]
    return label_key(amount[1]) if amount and is_outside else ""


def _is_piece_of_amount(view: PageView, node: int) -> bool:
    outline = view.outline
    parent = view.tree.parents[outline.heads[node]]
    if parent < 0 or outline.characters[parent] > MAX_COMPOUND_LENGTH:
        return False
    return bool(COMPOUND_AMOUNT.fullmatch(outline.text(parent))) and not COMPOUND_AMOUNT.fullmatch(outline.text(node))


def _adapt_field(answer: Answer, view: PageView, node: int) -> Field:
    """Return the field with the part to cut out. That changes if its label has moved into the element, or out of it."""
    slot = answer.slot
    field = slot.field
    if slot.label is None:
        return field
    text = view.outline.text(node)
    if field.part:
        has_moved_out = field.part.cut(text) is None and slot.has_label_on_any_side(view, node)
        return replace(field, part=None) if has_moved_out else field
    label = STARTS_WITH_LABEL.match(text) if slot.label.side is not Side.START else None
    if label and label_key(label[1]) == slot.label.key:
        return replace(field, part=LinePart(before=label[0][-1], after=""))
    return field
