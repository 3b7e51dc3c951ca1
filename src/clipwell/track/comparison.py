"""What an old and a new page have in common. All parts of a selection share one comparison."""

from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Numbers, is_in
from clipwell.track.page_index import PageIndex
from clipwell.track.token_index import TokenMapping

# A short number that stands once on both pages is as likely a coincidence as the same thing.
SHORT_NUMBER_LENGTH = 12


class Anchors(NamedTuple):
    """The texts that stand just once on each page. Both arrays have an entry for each, in the new page's order."""

    old_runs: Numbers
    new_runs: Numbers


class PageComparison:
    def __init__(self, old: PageIndex, new: PageIndex) -> None:
        self.old = old
        self.new = new

        self.texts = TokenMapping(old.texts, new.texts)
        self.words = TokenMapping(old.words, new.words)
        self.shapes = TokenMapping(old.shapes, new.shapes)
        self.names = TokenMapping(old.names, new.names)
        self.tags = TokenMapping(old.tags, new.tags)
        self.classes = TokenMapping(old.classes, new.classes)

        # For each new node, 1 if some old node had the same path or text, and otherwise 0.
        self.has_known_tag_path = is_in(new.tag_paths, old.tag_paths) * 1.0
        self.has_known_class_path = is_in(new.class_paths, old.class_paths) * 1.0
        self.text_was_on_old_page = is_in(new.text_hashes, old.text_hashes) * 1.0

        self.anchors = self._find_anchors()

    def _find_anchors(self) -> Anchors:
        old, new = self.old, self.new
        is_unique_text = (self.texts.translate(old.texts.counts) == 1) & (new.texts.counts == 1)
        is_distinctive = (new.is_wordy > 0) | (new.outline.run_lengths > SHORT_NUMBER_LENGTH)
        new_runs = np.flatnonzero(is_unique_text[new.texts.tokens] & is_distinctive)

        run_of_old_text = np.zeros(len(old.run_keys), np.intp)
        run_of_old_text[old.texts.tokens] = old.texts.positions
        old_texts = self.texts.old_ids[new.texts.tokens[new_runs]]
        return Anchors(run_of_old_text[old_texts], new_runs)
