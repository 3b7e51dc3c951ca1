"""The reasons why an element that looks like a field's is that of another value.

The ranker has learned to find the best successor of an element. Between the pages of one site, more is known: the
template stays, so what was another value's place or label on the example still is.
"""

from clipwell.content.amounts import AmountRole, role_of_label
from clipwell.extract.page_fields.kinds import Kind
from clipwell.extract.page_fields.labels import Label, Side, label_key
from clipwell.extract.page_fields.slots import Slot
from clipwell.extract.page_fields.view import PageView


def is_another_value(slot: Slot, view: PageView, node: int, *, is_redesigned: bool) -> bool:
    if view.is_struck(node) != slot.was_struck:
        return True
    if is_in_rival_section(slot, view, node):
        return True
    if slot.has_label_on_any_side(view, node):
        return False
    if _has_rival_label(slot, view, node):
        return True
    if is_redesigned:
        return slot.kind is Kind.PRICE and is_in_new_teaser(slot, view, node)
    if is_in_new_teaser(slot, view, node) or _is_in_rival_place(slot, view, node):
        return True
    if _has_unrelated_label(slot, view, node):
        return True
    if slot.is_named and slot.find_namesakes(view) == [node]:
        return False
    return _lacks_label(slot, view, node) or _is_other_kind(slot, view, node) or _may_have_shifted(slot, view, node)


def is_in_new_teaser(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element is in a teaser of another page, which the example's was not."""
    return not slot.is_in_teaser and view.is_in_teaser(node)


def is_in_rival_section(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element is under a heading that was over a twin from which nothing else told the slot's element."""
    return bool(slot.rival_headings) and view.heading_over(node) in slot.rival_headings


def is_label_lost(slot: Slot, view: PageView, *, is_redesigned: bool) -> bool:
    """Whether the page has neither the slot's label nor its element. That is known without ranking anything."""
    if slot.label is None or slot.label.is_unit or slot.kind is Kind.PRICE:
        return False
    if view.mentions(slot.label.key) or (slot.is_named and slot.find_namesakes(view)):
        return False
    return (slot.label.is_marked and not is_redesigned) or _has_twin_labels(slot, view)


def _has_unrelated_label(slot: Slot, view: PageView, node: int) -> bool:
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


def _is_in_rival_place(slot: Slot, view: PageView, node: int) -> bool:
    """Whether the example had something else on an element's path."""
    old = slot.view
    old_nodes = old.paths.follow(view.paths.path_of(node))
    return bool(old.with_text(old_nodes)) and not any(old.overlap(each, slot.node) for each in old_nodes)


def _lacks_label(slot: Slot, view: PageView, node: int) -> bool:
    """Whether an element that is without the slot's label would need it."""
    if slot.label is None or slot.label.is_unit:
        return False
    if _names_current_price(slot, view.labels.find(node)):
        return False
    if slot.label.is_marked or _has_twin_labels(slot, view):
        return True
    # With no twins to compare, a cell that stands before the value's own may well be its label.
    return slot.label.side is Side.BEFORE and not slot.twin_labels and any(step.tag == "td" for step in slot.path[-2:])


def _is_other_kind(slot: Slot, view: PageView, node: int) -> bool:
    return not slot.has_kind(view, node) and not view.is_heading(node)


def _may_have_shifted(slot: Slot, view: PageView, node: int) -> bool:
    """Whether only its position told the value from its siblings, and one of those has come or gone."""
    old = slot.view
    old_twins = [twin for twin in slot.twins if old.tree.parents[twin] == old.tree.parents[slot.node]]
    text = view.outline.text(node)
    if not old_twins or slot.kind is Kind.PICTURE or text == old.outline.text(slot.node):
        return False
    siblings = [each for each in slot.find_on_path(view) if view.tree.parents[each] == view.tree.parents[node]]
    if slot.is_opening_paragraph and not view.opens_parent(node):
        return True
    if node not in siblings or len(siblings) == len(old_twins) + 1:
        return False
    if any(text == old.outline.text(twin) for twin in old_twins):
        return True
    if not any(slot.has_kind(old, twin) for twin in old_twins):
        return False
    # A list of any length has a first and a last item.
    is_first = slot.node < old_twins[0] and siblings[:1] == [node]
    is_last = slot.node > old_twins[-1] and siblings[-1:] == [node]
    return not is_first and not is_last and view.texts_beside(node) != old.texts_beside(slot.node)
