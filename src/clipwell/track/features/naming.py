"""Features of what an element and its ancestors are called: their tags, classes, ids and other attributes."""

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.track.comparison import PageComparison
from clipwell.track.features.target import ANCESTOR_WEIGHTS, EPSILON, NamedFeatures, Target
from clipwell.track.page_index import BODY_DEPTH, PageIndex

# Attributes that are weighed elsewhere, or that say how an element looks and not what it is.
IGNORED_ATTRIBUTES = {"class", "style", "width", "height", "align", "valign", "colspan", "rowspan", "srcset", "sizes"}
MAX_ATTRIBUTES = 12
# The attributes of only this many elements of a chain are read, the innermost.
MAX_CHAIN_LENGTH = 4


def name_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Compare the names on each chain with those of the target and of its ancestors."""
    old, new, names = pages.old, pages.new, pages.names
    own_bag = old.names.weighted_bag(target.chain_mask * 1.0)
    ancestor_bag = old.names.weighted_bag(target.ancestor_weights)
    chain_totals = new.sum_over_chain(new.names.rarity_sums) + EPSILON
    yield from _compare_names("own_names", own_bag, pages, chain_totals)
    yield from _compare_names("ancestor_names", ancestor_bag, pages, chain_totals)

    # A name that only other elements had on the old page speaks for one of those.
    other_names = names.translate((own_bag == 0) * old.names.rarity) * new.names.rarity
    yield "other_names.present", np.tanh(_sum_per_chain(new, other_names))

    # All the more so if that element was neither around the target nor inside it.
    inner_bag = old.names.bag(target.head, old.tree.ends[target.head])
    is_unrelated = names.translate(ancestor_bag + inner_bag) == 0
    unrelated = np.tanh(_sum_per_chain(new, other_names * is_unrelated))
    yield "unrelated_names.present", unrelated
    yield "unrelated_names.on_parent", unrelated[new.parent_heads]
    yield "unrelated_names.on_grandparent", unrelated[new.parent_heads[new.parent_heads]]


def _compare_names(group: str, old_bag: Floats, pages: PageComparison, chain_totals: Floats) -> NamedFeatures:
    """Yield how far each new chain has the names in a bag. `chain_totals` is the rarity of all its names together."""
    new = pages.new
    old_weights = np.minimum(old_bag, 1) * pages.old.names.rarity**2
    new_weights = pages.names.translate(old_weights)
    total_weight = old_weights.sum()

    recall = np.minimum(_sum_per_chain(new, new_weights) / (total_weight + EPSILON), 1)
    yield f"{group}.recall", recall

    # High for a name that is rare on both pages.
    rare_match = np.tanh(_sum_per_chain(new, new_weights**0.5 * new.names.rarity))
    yield f"{group}.rare_match", rare_match
    yield f"{group}.recall_of_ancestors", np.minimum(_sum_over_ancestors(new, recall), 1)
    yield f"{group}.rare_match_of_parent", rare_match[new.parent_heads]

    is_shared = pages.names.translate(old_bag) > 0
    yield f"{group}.precision", _sum_per_chain(new, is_shared * new.names.rarity) / chain_totals

    yield f"{group}.rarity", np.tanh(total_weight)
    yield f"{group}.surviving_share", new_weights.sum() / (total_weight + EPSILON)


def _sum_per_chain(index: PageIndex, name_bag: Floats) -> Floats:
    """Return, for each head, the sum of a bag's values over the names on its chain."""
    return index.sum_over_chain(index.names.sum_by_position(name_bag))


def _sum_over_ancestors(index: PageIndex, head_values: Floats) -> Floats:
    """Return, for each node, the weighted sum of a value over the nearest chains around it."""
    sums = np.zeros(len(head_values))
    ancestors = index.parent_heads
    for weight in ANCESTOR_WEIGHTS:
        sums += weight * head_values[ancestors]
        ancestors = index.parent_heads[ancestors]
    return sums


def tag_and_class_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Say whether a chain has an element with the target's tag, and one with its whole class attribute."""
    for kind, tokens in (("tag", pages.tags), ("class", pages.classes)):
        target_bag = tokens.old.bag(target.node, target.node + 1)
        is_same = tokens.translate(target_bag)[tokens.new.tokens]
        yield f"{kind}.same", pages.new.any_in_chain(is_same)
        yield f"{kind}.rarity", float(tokens.old.rarity[tokens.old.tokens[target.node]])


def attribute_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Look for the other attributes of the target and its parent.

    Any whose value is rare may be a key, such as a link's address or data-symbol=ABC.
    """
    old = pages.old
    parent_mask = (old.heads == old.parent_heads[target.head]) & (old.outline.depths > BODY_DEPTH)
    yield from _compare_attributes("own_attributes", target.chain_mask, pages)
    yield from _compare_attributes("parent_attributes", parent_mask, pages)


def _compare_attributes(group: str, chain_mask: Flags, pages: PageComparison) -> NamedFeatures:
    old, new = pages.old, pages.new
    attributes = [
        (name, value)
        for node in np.flatnonzero(chain_mask)[-MAX_CHAIN_LENGTH:].tolist()
        for name, value in old.tree.attributes(node).items()
        if name not in IGNORED_ATTRIBUTES
    ]
    # An attribute counts for less, the more elements have it with that value.
    node_scores = np.zeros(new.outline.size)
    total_rarity = 0.0
    for name, value in attributes[:MAX_ATTRIBUTES]:
        old_count = len(old.tree.with_attribute(name, value))
        new_nodes = new.tree.with_attribute(name, value)
        node_scores[new_nodes] += 1 / max(old_count, len(new_nodes), 1)
        total_rarity += 1 / max(old_count, 1)

    match = np.tanh(new.sum_over_chain(node_scores))
    yield f"{group}.match", match
    yield f"{group}.match_of_parent", match[new.parent_heads]
    yield f"{group}.rarity", np.tanh(total_rarity)
    yield f"{group}.best_match", match.max()
