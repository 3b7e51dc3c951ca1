"""The ranker's features: the evidence that each node of a new page is the target, an element of the old page.

Each group of features is a generator of names and values. To add a feature, yield it in the group where it belongs,
and run `python -m training.tracker CORPUS`, as `docs/models.md` describes. The names are stored with the weights, which
are refused until they match again.
"""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from clipwell.neural import Matrix
from clipwell.track.comparison import PageComparison
from clipwell.track.features import content, location, naming, surroundings
from clipwell.track.features.target import Target
from clipwell.track.labels import LabelEvidence

__all__ = ["Features", "Target", "compute_features"]

# The rows that are reserved for the features of nodes. Those that are not written take no memory.
MAX_NODE_FEATURES = 256


@dataclass(frozen=True)
class Features:
    of_nodes: Matrix
    """The features with a value for each node of the new page. The axes are (feature, node)."""
    of_page: Matrix
    """The features with one value for the whole page."""
    names: tuple[str, ...]
    """The names of the former, and then those of the latter, which start with "page:"."""


def compute_features(target: Target, pages: PageComparison, labels: LabelEvidence) -> Features:
    named_features = chain(
        content.token_features(target, pages),
        content.same_text_features(target, pages),
        naming.name_features(target, pages),
        naming.tag_and_class_features(target, pages),
        naming.attribute_features(target, pages),
        location.path_features(target, pages),
        location.xpath_features(target, pages),
        location.sibling_features(target, pages),
        surroundings.caption_features(target, pages),
        surroundings.anchor_features(target, pages),
        content.measure_features(target, pages),
        surroundings.label_features(labels, pages),
    )
    # Each row is written as it comes, since a large page's rows take over a gigabyte in double precision.
    node_values = np.empty((MAX_NODE_FEATURES, pages.new.outline.size), np.float32)
    node_names: list[str] = []
    page_values = []
    page_names = []
    for name, value in named_features:
        if isinstance(value, np.ndarray):
            node_values[len(node_names)] = value
            node_names.append(name)
        else:
            page_values.append(value)
            page_names.append(f"page:{name}")
    return Features(node_values[: len(node_names)], np.array(page_values, np.float32), (*node_names, *page_names))
