"""Noticing that an entry of an unlabelled list is missing, so that the next one has moved into its place."""

from clipwell.dom.words import words
from clipwell.extract.page_fields.kinds import Kind
from clipwell.extract.page_fields.slots import Slot
from clipwell.extract.page_fields.view import PageView

# An entry moves by this many places at most. One that is further away shares a word only by chance.
MAX_DISTANCE = 3
# Two texts are alike if they share more than this part of their words.
MIN_SHARED_WORDS = 0.2


def may_have_shifted(slot: Slot, view: PageView, node: int) -> bool:
    """Whether only its position tells the slot's element from its siblings, and those have changed too much."""
    old = slot.view
    old_entries = slot.entries
    if len(old_entries) < 2 or view.outline.text(node) == old.outline.text(slot.node):
        return False
    parent = view.tree.parents[node]
    entries = [each for each in slot.find_namesakes(view) if view.tree.parents[each] == parent]
    if node not in entries:
        return False
    if slot.is_opening_paragraph:
        return not view.opens_parent(node)
    # A list under a heading has any length, so there the same length proves nothing.
    if len(entries) == len(old_entries) and slot.label is None:
        return False

    position = entries.index(node)
    if _find_likest_offset(slot, view.outline.text(node), expected=0) != 0:
        return True
    if not any(slot.has_kind(old, entry) for entry in old_entries if entry != slot.node):
        return False
    # A list of any length has a last and a first entry.
    if slot.node == old_entries[-1] and node == entries[-1]:
        return False
    if slot.node == old_entries[0] and position == 0:
        return len(entries) > 1 and _find_likest_offset(slot, view.outline.text(entries[1]), expected=1) > 1
    return view.texts_beside(node) != old.texts_beside(slot.node)


def _find_likest_offset(slot: Slot, text: str, expected: int) -> int:
    """Return how far from the slot's element the example's entry is that shares most of its words with a text."""
    # Paragraphs share words with any other, and figures by chance.
    text_words = {word for word in words(text) if word.isalpha()}
    if slot.kind is Kind.PROSE or not text_words:
        return expected
    own = slot.entries.index(slot.node)
    shares = {expected: MIN_SHARED_WORDS}
    for position in range(max(own - MAX_DISTANCE, 0), min(own + MAX_DISTANCE + 1, len(slot.entries))):
        entry_words = set(words(slot.view.outline.text(slot.entries[position])))
        share = len(text_words & entry_words) / len(text_words | entry_words)
        shares[position - own] = max(share, shares.get(position - own, 0))
    return max(shares, key=shares.__getitem__)
