"""Finding "Sold out" for an example's "In stock", or the reverse, where each state has an element of its own."""

from clipwell.dom.notices import MAX_NOTICE, is_in_stock
from clipwell.dom.typed_values import read_truth
from clipwell.extract.page_fields.objections import is_in_new_teaser
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView
from clipwell.track.finding import BY_RULE


def find_opposite_notice(slot: Slot, view: PageView) -> Answer | None:
    """If the slot holds a stock notice, return the one notice of the opposite state that the same box shows."""
    old = slot.view
    was_in_stock = _read_notice(old, slot.node)
    old_box = old.tree.parents[int(old.outline.heads[slot.node])]
    if was_in_stock is None or old_box < 0:
        return None
    boxes = view.with_text(view.paths.follow(old.paths.path_of(old_box)))
    if len(boxes) != 1:
        return None
    # One that the example shows too, such as that of a size, is about something else.
    old_texts = {old.outline.text(child) for child in _find_notices(old, old_box, is_available=not was_in_stock)}
    notices = _find_notices(view, boxes[0], is_available=not was_in_stock)
    if len(notices) != 1 or view.outline.text(notices[0]) in old_texts or is_in_new_teaser(slot, view, notices[0]):
        return None
    return Answer(slot, notices[0], BY_RULE)


def _find_notices(view: PageView, box: int, *, is_available: bool) -> list[int]:
    children = view.tree.children(box)
    return [child for child in children if _read_notice(view, child) is is_available and not view.is_hidden(child)]


def _read_notice(view: PageView, node: int) -> bool | None:
    """Return what an element says of availability. A title that happens to have such a word says nothing."""
    if view.outline.characters[node] > MAX_NOTICE:
        return None
    text = view.outline.text(node)
    return None if is_in_stock(text) is None else read_truth(text)
