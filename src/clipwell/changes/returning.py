"""Whether a part that was dropped from a selection may be back in a later version of it."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from clipwell.changes.snapshot import Snapshot
from clipwell.dom.tokens import stable_tokens
from clipwell.dom.words import words
from clipwell.page import Selection

# More dropped parts of one kind than this are a part of each record, so their number changes with the records'.
FEW = 3
# Two sets of words resemble each other from this Dice coefficient up.
RESEMBLING = 0.5
# A line of this many new words or more is from a dropped part, if that had this share of them.
ENOUGH_WORDS, MOST_WORDS = 3, 0.8


@dataclass(frozen=True)
class DroppedPart:
    kind: str
    """Its tag and classes, as in "p.account"."""
    words: frozenset[str]


def may_have_returned(
    picked: Selection, earlier: Snapshot, found: Selection, approved_layout: Collection[str] | None = None
) -> bool:
    """Whether `found` may show something that its owner dropped from `picked`. `earlier` is known not to.

    That is so if it has new words that resemble a dropped part's, or anything new while a dropped part is not
    accounted for. Once the owner has approved a layout, only new content in other elements than those counts.
    """
    dropped = _dropped_parts(picked)
    if not dropped:
        return False
    new_lines = added_lines(earlier, Snapshot.of(found))
    known_words = _words_of(earlier.text)
    if any(_is_from(_words_of(line) - known_words, dropped, known_words) for line in new_lines):
        return True

    dropped_now = _dropped_parts(found)
    lost_kinds = _kinds_not_found(dropped, dropped_now)
    if not (lost_kinds and new_lines):
        return False
    counts = Counter(part.kind for part in dropped)
    kinds_now = {part.kind for part in dropped_now}
    has_fewer_records = all(counts[kind] > FEW and kind in kinds_now for kind in lost_kinds)
    if approved_layout is None and not has_fewer_records:
        return True
    return not layout_of(found) <= {*layout_of(picked), *(approved_layout or ())}


def added_lines(old: Snapshot, new: Snapshot) -> list[str]:
    """Return the text of the lines that are new in more than their numbers."""
    unmatched = Counter(_shape_of(line.text, len(line.pictures)) for line in old.lines)
    added = []
    for line in new.lines:
        shape = _shape_of(line.text, len(line.pictures))
        unmatched[shape] -= 1
        if unmatched[shape] < 0:
            added.append(line.text)
    return added


def layout_of(selection: Selection) -> set[str]:
    """Return the kinds of element that a selection has."""
    selected = selection.marks.selected(selection.page.tree)
    return {_kind_of(selection, node) for node, is_selected in enumerate(selected) if is_selected}


def _dropped_parts(selection: Selection) -> list[DroppedPart]:
    """Return the dropped parts that have words or pictures."""
    outline = selection.page.outline
    nodes = sorted(selection.marks.essential(outline.tree).drop)
    return [
        DroppedPart(_kind_of(selection, node), _words_of(outline.text(node)))
        for node in nodes
        if outline.characters[node] or outline.images[node]
    ]


def _kinds_not_found(before: list[DroppedPart], now: list[DroppedPart]) -> set[str]:
    """Return the kinds of which some part is not dropped again, going by its class or else by its words."""
    counts_now = Counter(part.kind for part in now)
    doubtful = {
        kind
        for kind, count in Counter(part.kind for part in before).items()
        if counts_now[kind] < count or (count <= FEW and "." not in kind)
    }
    words_now = {part.words for part in now}
    return {
        part.kind
        for part in set(before)
        if part.kind in doubtful
        and (
            (part.kind in counts_now and "." in part.kind) or not any(_resemble(part.words, each) for each in words_now)
        )
    }


def _is_from(new_words: frozenset[str], dropped: list[DroppedPart], known_words: frozenset[str]) -> bool:
    for part in set(dropped) if new_words else ():
        shared = len(new_words & part.words)
        is_excerpt = len(new_words) >= ENOUGH_WORDS and shared >= MOST_WORDS * len(new_words)
        if shared and (is_excerpt or _resemble(new_words, part.words - known_words)):
            return True
    return False


def _resemble(one: frozenset[str], other: frozenset[str]) -> bool:
    return bool(one) and 2 * len(one & other) >= RESEMBLING * (len(one) + len(other))


def _words_of(text: str) -> frozenset[str]:
    """Short numbers change, and turn up anywhere, so they are left out."""
    return frozenset(word for word in words(text) if not (word.isdecimal() and len(word) < 5))


def _shape_of(text: str, pictures: int) -> tuple[str, int]:
    return re.sub(r"\d[\d.,]*", "0", text), pictures


def _kind_of(selection: Selection, node: int) -> str:
    tree = selection.page.tree
    return ".".join([tree.tags[node], *stable_tokens(tree.attribute("class")[node])])
