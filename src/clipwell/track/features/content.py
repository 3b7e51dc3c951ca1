"""Features of what is in an element: its tokens, its exact text, and its size and makeup."""

from collections.abc import Callable

import numpy as np

from clipwell.dom.arrays import Floats
from clipwell.track.comparison import PageComparison
from clipwell.track.features.target import EPSILON, NamedFeatures, Target
from clipwell.track.token_index import TokenMapping

# Two texts of about this many characters or more are hardly equal by chance.
TELLING_LENGTH = 12


def token_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Compare the tokens inside each node with those inside the target, for each kind of token."""
    for kind, tokens in (("texts", pages.texts), ("words", pages.words), ("shapes", pages.shapes)):
        target_bag = tokens.old.bag(target.first_run, target.end_run)
        yield from _compare_tokens(kind, tokens, target_bag, pages.new.sum_over_runs)
    for kind, tokens in (("inner_names", pages.names), ("inner_tags", pages.tags)):
        target_bag = tokens.old.bag(target.head, pages.old.tree.ends[target.head])
        yield from _compare_tokens(kind, tokens, target_bag, pages.new.outline.sum_below)


def _compare_tokens(
    kind: str, tokens: TokenMapping, target_bag: Floats, sum_inside: Callable[[Floats], Floats]
) -> NamedFeatures:
    """Yield the features of one kind of token. `sum_inside` turns a value per position into a sum per new node."""
    old, new = tokens.old, tokens.new

    def sum_per_node(new_bag: Floats) -> Floats:
        return sum_inside(new.sum_by_position(new_bag))

    target_counts = tokens.translate(target_bag)
    node_totals = sum_inside(new.rarity_sums) + EPSILON

    # A token weighs more if it is rare, and if most of its occurrences on the old page were inside the target.
    weights = target_bag * target_bag / old.counts * old.rarity
    # That weight is shared out over its occurrences, so that a node cannot recall it more than once.
    occurrence_weights = tokens.translate(weights) / np.maximum(target_counts, new.counts)
    surviving_weight = occurrence_weights @ new.counts + EPSILON

    recall = sum_per_node(occurrence_weights) / surviving_weight
    precision = sum_per_node((target_counts > 0) * new.rarity) / node_totals
    yield f"{kind}.recall", recall
    yield f"{kind}.precision", precision
    yield f"{kind}.similarity", np.sqrt(np.abs(recall * precision))

    # Tokens that the old page had outside the target speak for another element.
    share_outside = tokens.translate(1 - target_bag / old.counts)
    yield f"{kind}.from_elsewhere", sum_per_node(share_outside * new.rarity) / node_totals

    yield f"{kind}.surviving_share", surviving_weight / (weights.sum() + EPSILON)
    yield f"{kind}.exclusive_share", weights.sum() / (target_bag @ old.rarity + EPSILON)
    yield f"{kind}.overlap", tokens.overlap


def same_text_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Compare each new node's whole text with the old page's texts, ignoring markup and spaces.

    The target's own text speaks for a node. The text of another old element speaks against it. Long texts count most.
    """
    old, new = pages.old, pages.new
    is_same = new.text_hashes == old.text_hashes[target.head]
    same_text = is_same * np.tanh(old.outline.characters[target.head] / TELLING_LENGTH)
    yield "exact_text.same", same_text
    yield "exact_text.parent_same", same_text[new.parent_heads]

    has_other_old_text = pages.text_was_on_old_page * (same_text == 0)
    yield "exact_text.of_other_element", has_other_old_text * np.tanh(new.outline.characters / TELLING_LENGTH)
    yield "exact_text.best", same_text.max()


def measure_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Compare each of `PageIndex.measures` with the target's."""
    measures = pages.new.measures
    target_measures = {name: values[target.head] for name, values in pages.old.measures.items()}
    for name, target_value in target_measures.items():
        yield f"{name}.distance", np.minimum(abs(measures[name] - target_value), 1.5)
    for name in ("characters", "runs", "run_length"):
        yield f"{name}.growth", (measures[name] - target_measures[name]).clip(-1, 1)
    for name, target_value in target_measures.items():
        yield f"{name}.of_target", target_value / 2
