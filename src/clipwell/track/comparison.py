"""What an old and a new page have in common. All parts of a selection share it."""

import numpy as np

from clipwell.dom.arrays import among
from clipwell.track.index import Index
from clipwell.track.token_index import Translation


class Comparison:
    def __init__(self, old: Index, new: Index) -> None:
        self.old, self.new = old, new
        self.texts = Translation(old.texts, new.texts)
        self.words = Translation(old.words, new.words)
        self.shapes = Translation(old.shapes, new.shapes)
        self.names = Translation(old.names, new.names)
        self.tags = Translation(old.tags, new.tags)
        self.classes = Translation(old.classes, new.classes)
        self.known_tag_paths = among(new.tag_paths, old.tag_paths) * 1.0
        self.known_spellings = among(new.spellings, old.spellings) * 1.0
        self.known_class_paths = among(new.class_paths, old.class_paths) * 1.0

        # A number that stands once on both pages is as likely a coincidence as the same thing.
        unique = (self.texts(old.texts.counts) == 1) & (new.texts.counts == 1)
        runs = np.flatnonzero(unique[new.texts.tokens] & ((new.wordy > 0) | (new.outline.run_lengths > 12)))
        place_of_token = np.zeros(len(old.keys), np.intp)
        place_of_token[old.texts.tokens] = old.texts.places
        self.anchors = place_of_token[self.texts.sources[new.texts.tokens[runs]]], runs
        """The old and the new run of each text that stands once on both pages, in the new order."""
