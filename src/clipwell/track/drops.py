"""Dropping again what was dropped, and nothing else."""

import numpy as np

from clipwell.dom.tokens import stable_tokens
from clipwell.dom.words import words
from clipwell.page import Selection
from clipwell.track.context import Context
from clipwell.track.finding import Finding
from clipwell.track.intent import find_intent
from clipwell.track.items import NamedItem
from clipwell.track.page_index import PageIndex


class DropMeaning:
    """What the user means by dropped elements. Dropping others in their place would hide content."""

    def __init__(self, picked: Selection, index: PageIndex, nodes: list[int]) -> None:
        self._index = index
        self._node = nodes[0]
        is_kept = np.frombuffer(picked.marks.selected(index.tree), np.uint8) > 0
        self._kept_paths = index.class_paths[is_kept]
        lists = find_intent(index.outline, nodes[0], "item").by_name[:1] if len(nodes) == 1 else []
        self._items = [NamedItem(index, records, is_chosen=False) for records in lists if records.role.depth == 0]

    def review(self, finding: Finding, context: Context) -> Finding:
        """Return the ranker's finding, unless that is more of what was kept."""
        old, new = self._index, context.pages.new
        guesses = [guess[0] for guess in finding.guesses if guess]
        if not guesses or new.text_hashes[guesses[0]] == old.text_hashes[self._node]:
            return finding
        if new.class_paths[guesses[0]] != old.class_paths[self._node]:
            # With no likely guess, each of them must be ruled out.
            suspects = guesses if finding.node is None else guesses[:1]
            return Finding.absent("") if all(self._is_content(new, node) for node in suspects) else finding
        if old.class_paths[self._node] in self._kept_paths:
            # It was laid out like the kept records, so only its name tells it from them.
            for item in self._items:
                if better := item.review(finding, new):
                    return better
        return finding

    def _is_content(self, new: PageIndex, node: int) -> bool:
        is_laid_out_as_dropped = new.class_paths[node] == self._index.class_paths[self._node]
        return not is_laid_out_as_dropped and (
            new.class_paths[node] in self._kept_paths or self._is_of_another_kind(new, node)
        )

    def _is_of_another_kind(self, new: PageIndex, node: int) -> bool:
        """Whether a node's class has no word of the dropped one's, although the element around it is as it was."""
        old = self._index
        old_words = _class_words(old, self._node)
        new_words = _class_words(new, node)
        has_same_parent = new.class_paths[new.tree.parents[node]] == old.class_paths[old.tree.parents[self._node]]
        return bool(old_words and new_words and old_words.isdisjoint(new_words) and has_same_parent)


def _class_words(index: PageIndex, node: int) -> set[str]:
    classes = " ".join(stable_tokens(index.tree.attribute("class")[node]))
    return set(words(classes.replace("_", " ")))
