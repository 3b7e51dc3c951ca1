"""The reasons why an element that looks like a field's is that of another value.

The ranker has learned to find the best successor of an element. Between the pages of one site, more is known: the
template stays, so what was another value's place or label on the example still is.
"""

from clipwell.content.amounts import AmountRole, role_of_label
from clipwell.extract.page_fields.kinds import Kind
from clipwell.extract.page_fields.labels import Label, Side, label_key
from clipwell.extract.page_fields.shifts import may_have_shifted
from clipwell.extract.page_fields.slots import MAX_RIVALS, Slot
from clipwell.extract.page_fields.view import PageView


def is_another_value(slot: Slot, view: PageView, node: int, *, is_redesigned: bool) -> bool:
    """Whether anything speaks against an element. After a redesign, little is known of what its place means."""
    if view.is_struck(node) != slot.was_struck or is_out_of_place(slot, view, node):
        return True
    if slot.has_label_on_any_side(view, node):
        return any(slot.has_label(slot.view, rival) for rival in _find_rivals_on_path(slot, view, node))
    if _has_rival_label(slot, view, node):
        return True
    if is_redesigned:
        return slot.kind is Kind.PRICE and is_in_new_teaser(slot, view, node)
    if is_in_new_teaser(slot, view, node) or _find_rivals_on_path(slot, view, node):
        return True
    if has_unrelated_label(slot, view, node):
        return True
    if slot.is_named and slot.find_namesakes(view) == [node]:
        return False
    return _lacks_label(slot, view, node) or _is_other_kind(slot, view, node)


def is_out_of_place(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element seems to be one of the twins that only their places tell from the slot's."""
    return is_under_rival_heading(slot, view, node) or may_have_shifted(slot, view, node)


def is_under_rival_heading(slot: Slot, view: PageView, node: int) -> bool:
    return bool(slot.rival_headings) and view.heading_over(node) in slot.rival_headings


def is_in_new_teaser(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element is in a teaser of another page, which the example's was not."""
    return not slot.is_in_teaser and view.is_in_teaser(node)


def is_label_lost(slot: Slot, view: PageView, *, is_redesigned: bool) -> bool:
    """Whether the page has neither the slot's label nor its element. That is known without ranking anything."""
    if slot.label is None or not slot.label.is_fixed or slot.kind is Kind.PRICE:
        return False
    if view.mentions(slot.label.key) or (slot.is_named and slot.find_namesakes(view)):
        return False
    return (slot.label.is_marked and not is_redesigned) or _has_twin_labels(slot, view)


def has_unrelated_label(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element has a marked label in place of the slot's, and that has none of its words."""
    label = view.labels.find(node)
    if not (label and label.is_marked and slot.label and slot.label.is_marked) or _names_current_price(slot, label):
        return False
    return set(label.key.split()).isdisjoint(slot.label.key.split())


def _names_current_price(slot: Slot, label: Label | None) -> bool:
    """Whether a label such as "Now" has taken the place of a price's usual one."""
    return slot.kind is Kind.PRICE and label is not None and role_of_label(label.key) is AmountRole.CURRENT


def _has_twin_labels(slot: Slot, view: PageView) -> bool:
    label = slot.label
    return label is not None and any(
        view.labels.read(node, label.side) in slot.twin_labels for node in slot.find_on_path(view)
    )


def _has_rival_label(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element has another value's label, or is one."""
    label = view.labels.find(node)
    keys = {label.key if label else "", label_key(view.outline.text(node))}
    if slot.label and node in slot.find_on_path(view):
        keys.add(view.labels.read(node, slot.label.side))
    return not slot.rival_labels.isdisjoint(keys)


def _find_rivals_on_path(slot: Slot, view: PageView, node: int) -> list[int]:
    """Return what the example shows on an element's path, unless that path leads to the slot's own element too."""
    old = slot.view
    old_nodes = old.paths.follow(view.paths.path_of(node))
    if any(old.overlap(each, slot.node) for each in old_nodes):
        return []
    # A hidden element may be the value's own other state, as "Sold out" is.
    return [each for each in old.with_text(old_nodes)[:MAX_RIVALS] if not old.is_hidden(each)]


def _lacks_label(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element that is without the slot's label would need it."""
    if slot.label is None or not slot.label.is_fixed:
        return False
    if _names_current_price(slot, view.labels.find(node)):
        return False
    if slot.label.is_marked or _has_twin_labels(slot, view):
        return True
    # With no twins to compare, a cell that stands before the value's own may well be its label.
    return slot.label.side is Side.BEFORE and not slot.twin_labels and any(step.tag == "td" for step in slot.path[-2:])


def _is_other_kind(slot: Slot, view: PageView, node: int) -> bool:
    return not slot.has_kind(view, node) and not view.is_heading(node)
