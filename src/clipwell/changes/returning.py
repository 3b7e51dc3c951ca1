"""Whether a part that was dropped from a selection may be back in a later version of it."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from clipwell.changes.snapshot import Snapshot
from clipwell.dom.tags import CELLS
from clipwell.dom.tokens import stable_tokens
from clipwell.dom.words import words
from clipwell.lazy import regex
from clipwell.page import Selection

# More dropped parts of one kind than this are a part of each record, so their number changes with the records'.
FEW = 3
# Two sets of words resemble each other from this Dice coefficient up.
RESEMBLING = 0.5
# A line of this many new words or more is from a dropped part, if that had this share of them.
ENOUGH_WORDS = 3
MOST_WORDS = 0.8
COMMON_NUMBER = regex(r"\d{1,3}|20[0-3]\d")
CODE = regex(r"(?=(?:\D*\d){3})\w{4,}")


@dataclass(frozen=True)
class DroppedPart:
    kind: str
    """Its tag and classes, as in "p.account"."""
    words: frozenset[str]


def may_have_returned(
    picked: Selection, earlier: Snapshot, found: Selection, approved_layout: Collection[str] | None = None
) -> bool:
    """Whether `found` may show something that its owner dropped from `picked`. `earlier` is known not to.

    That is so if it has new words that resemble a dropped part's. While a dropped part is not accounted for, it is also
    so if there is new content in more or other elements. Once the owner has approved a layout, only other ones count.
    """
    dropped = _dropped_parts(picked)
    if not dropped:
        return False
    shown = Snapshot.of(found)
    known_words = _words_of(earlier.text)
    if any(_is_from(_words_of(line.text) - known_words, dropped, known_words) for line in shown.lines):
        return True

    dropped_now = _dropped_parts(found)
    lost_kinds = _kinds_not_found(dropped, dropped_now)
    if not (lost_kinds and added_lines(earlier, shown)):
        return False
    counts = Counter(part.kind for part in dropped)
    kinds_now = {part.kind for part in dropped_now}
    has_fewer_records = all(counts[kind] > FEW and kind in kinds_now for kind in lost_kinds)
    has_grown = _size_of(found) > _size_of(picked)
    if approved_layout is None and has_grown and not has_fewer_records:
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


def _size_of(selection: Selection) -> int:
    """Count the texts and pictures."""
    outline = selection.page.outline
    selected = selection.marks.selected(outline.tree)
    pictures = sum(selected[node] for node in outline.tree.query("img"))
    return pictures + sum(selected[node] for node in outline.owners.tolist())


def _dropped_parts(selection: Selection) -> list[DroppedPart]:
    """Return the dropped parts that have words or pictures."""
    outline = selection.page.outline
    nodes = sorted(selection.marks.essential(outline.tree).drop)
    return [
        DroppedPart(_kind_of(selection, node), _words_of(outline.text(node)))
        for node in nodes
        if outline.characters[node] or outline.images[node] or _has_drawing(selection, node)
    ]


def _has_drawing(selection: Selection, node: int) -> bool:
    tree = selection.page.tree
    return not {"svg", "canvas", "iframe"}.isdisjoint(tree.tags[node : tree.ends[node]])


def _kinds_not_found(before: list[DroppedPart], now: list[DroppedPart]) -> set[str]:
    """Return the kinds of which some part is not dropped again, going by its class or else by its words."""
    counts_now = Counter(part.kind for part in now)
    doubtful = {
        kind
        for kind, count in Counter(part.kind for part in before).items()
        if counts_now[kind] < count or (count <= FEW and "." not in kind and kind not in CELLS)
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
    """Whether new words are like a dropped part's, are an excerpt of them or hold them, or have a code of theirs."""
    for part in set(dropped) if new_words else ():
        own_words = part.words - known_words
        shared = new_words & own_words
        is_excerpt = len(shared) >= max(ENOUGH_WORDS, MOST_WORDS * len(new_words))
        holds_part = len(shared) >= max(ENOUGH_WORDS, RESEMBLING * len(own_words))
        has_code = any(CODE.fullmatch(word) for word in shared)
        if is_excerpt or holds_part or has_code or _resemble(new_words, own_words):
            return True
    return False


def _resemble(one: frozenset[str], other: frozenset[str]) -> bool:
    return bool(one) and 2 * len(one & other) >= RESEMBLING * (len(one) + len(other))


def _words_of(text: str) -> frozenset[str]:
    """Short numbers and years turn up anywhere, so they are left out."""
    return frozenset(word for word in words(text) if not COMMON_NUMBER.fullmatch(word))


def _shape_of(text: str, pictures: int) -> tuple[str, int]:
    return re.sub(r"\d[\d.,]*", "0", text), pictures


def _kind_of(selection: Selection, node: int) -> str:
    tree = selection.page.tree
    return ".".join([tree.tags[node], *stable_tokens(tree.attribute("class")[node])])
