"""Features of the texts around an element: its captions, the anchors nearest to it, and its labels."""

from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Floats, Numbers
from clipwell.track.comparison import Anchors, PageComparison
from clipwell.track.features.target import EPSILON, NamedFeatures, Target
from clipwell.track.labels import LabelEvidence
from clipwell.track.token_index import TokenMapping


def caption_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Compare the texts at the target's edges, and the heading over it, with those at each node's.

    A redesign may move a caption into the element or out of it, so each is looked for in several places. For example,
    "text_before.as_first_text" is how like the text before the target each node's first text is.
    """
    old, new = pages.old, pages.new
    starts, ends = new.outline.first_runs, new.outline.end_runs
    # For each new node, the run in each place.
    new_runs = {
        "second_text_before": starts - 2,
        "text_before": starts - 1,
        "first_text": starts,
        "last_text": ends - 1,
        "text_after": ends,
        "heading": new.heading_before[starts],
        "last_heading": new.heading_before[ends],
    }
    for caption, old_run, places in (
        ("text_before", target.first_run - 1, ("text_before", "second_text_before", "first_text")),
        ("second_text_before", target.first_run - 2, ("second_text_before",)),
        ("first_text", target.first_run, ("first_text", "text_before", "heading")),
        ("last_text", target.end_run - 1, ("last_text",)),
        ("text_after", target.end_run, ("text_after", "last_text")),
        ("heading", int(old.heading_before[target.first_run]), ("heading", "first_text", "last_heading")),
    ):
        similarity = _run_similarity(pages.words, old_run)
        for place in places:
            yield f"{caption}.as_{place}", similarity[np.maximum(new_runs[place], -1)]
        yield f"{caption}.best_similarity", similarity.max()

        exists = 0 <= old_run < len(old.run_keys)
        yield f"{caption}.rarity", float(old.texts.rarity[old.texts.tokens[old_run]]) if exists else 0.0


def _run_similarity(words: TokenMapping, old_run: int) -> Floats:
    """Return, for each new run, the share of words that it has in common with an old one, weighted by rarity.

    A 0 is appended, which both -1 and the end of the page index, for "no run".
    """
    old_bag = words.old.bag(old_run, old_run + 1)
    new_bag = words.translate(old_bag)
    shared_weights = words.new.sum_by_position(np.minimum(new_bag, 1) * words.new.rarity)

    # Words that the new page lacks have no rarity there, so they count by their old one.
    old_weights = np.minimum(old_bag, 1) * words.old.rarity
    lost_weight = old_weights.sum() - words.translate(old_weights).sum()
    old_run_weight = new_bag @ words.new.rarity + lost_weight

    similarity = 2 * shared_weights / (words.new.rarity_sums + old_run_weight + EPSILON)
    return np.append(np.minimum(similarity, 1), 0.0)


class _Neighbour(NamedTuple):
    """The anchor that was nearest to the target on one side."""

    rank: int
    """Its position among the anchors, in the old page's order."""
    old_run: int
    new_run: int


def anchor_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Compare each node's place among the anchors, the texts that stand once on each page, with the target's."""
    new, anchors = pages.new, pages.anchors
    starts, ends = new.outline.first_runs, new.outline.end_runs

    was_inside = (anchors.old_runs >= target.first_run) & (anchors.old_runs < target.end_run)
    for origin, mask in (("target", was_inside), ("elsewhere", ~was_inside)):
        is_anchor = np.bincount(anchors.new_runs[mask], minlength=len(new.run_keys)) * 1.0
        yield f"anchors.from_{origin}", np.tanh(new.sum_over_runs(is_anchor) / 2)
    yield "anchors.in_target", np.tanh(was_inside.sum() / 2)

    old_order = np.sort(anchors.old_runs)
    before = _find_neighbour(anchors, old_order, int(old_order.searchsorted(target.first_run)) - 1)
    after = _find_neighbour(anchors, old_order, int(old_order.searchsorted(target.end_run)))

    # For each new node, the old rank of its nearest anchor on each side. The appended -1 stands for none.
    old_runs = np.append(anchors.old_runs, -1)
    ranks_before = old_order.searchsorted(old_runs[anchors.new_runs.searchsorted(starts) - 1])
    ranks_after = old_order.searchsorted(old_runs[anchors.new_runs.searchsorted(ends)])

    yield from _neighbour_features("anchor_before", before, ranks_before, target.first_run, starts)
    yield from _neighbour_features("anchor_after", after, ranks_after, target.end_run, ends)
    yield from _gap_features(target, before, after)


def _find_neighbour(anchors: Anchors, old_order: Numbers, rank: int) -> _Neighbour | None:
    if not 0 <= rank < len(old_order):
        return None
    old_run = old_order[rank]
    return _Neighbour(rank, old_run, anchors.new_runs[anchors.old_runs == old_run][0])


def _neighbour_features(
    side: str, neighbour: _Neighbour | None, node_ranks: Numbers, target_edge: int, node_edges: Numbers
) -> NamedFeatures:
    """Say whether each node stands to an anchor as the target did. An edge is an element's first or end run."""
    if neighbour is None:
        same_anchor = same_distance = similar_distance = np.zeros(len(node_edges))
        nearness = 0.0
    else:
        old_distance = target_edge - neighbour.old_run
        distance_errors = abs(node_edges - neighbour.new_run - old_distance)
        same_anchor = 1 / (1 + abs(node_ranks - neighbour.rank))
        same_distance = 1 / (1 + distance_errors)
        similar_distance = np.exp(-distance_errors / (8 + abs(old_distance)))
        nearness = 1 / (1 + abs(old_distance) / 2)
    yield f"{side}.same", same_anchor
    yield f"{side}.same_distance", same_distance
    yield f"{side}.similar_distance", similar_distance
    yield f"{side}.nearness", nearness


def _gap_features(target: Target, before: _Neighbour | None, after: _Neighbour | None) -> NamedFeatures:
    """Say how much room the target's two neighbours leave for it now. If none, nothing stands where it was."""
    is_closed = False
    room = 1.0
    if before and after:
        target_runs = target.end_run - target.first_run
        other_runs = after.old_run - before.old_run - 1 - target_runs
        free_runs = after.new_run - before.new_run - 1 - other_runs
        is_closed = free_runs == 0
        room = np.tanh(free_runs / max(target_runs, 1))
    yield "anchor_gap.is_closed", float(is_closed)
    yield "anchor_gap.room", room


def label_features(labels: LabelEvidence, pages: PageComparison) -> NamedFeatures:
    """Say whether each chain is in the scopes of the target's labels, such as its row and its column."""
    new = pages.new
    label_count = len(labels.scopes)
    scope_counts = np.zeros(new.outline.size)
    for scope in labels.scopes:
        scope_counts += new.any_in_chain(scope * 1.0)
    in_all_scopes = (scope_counts == label_count) * 1.0 if label_count else np.zeros(new.outline.size)

    yield "labels.in_all_scopes", in_all_scopes
    yield "labels.share_of_scopes", scope_counts / max(label_count, 1)
    yield "labels.outside_a_scope", np.minimum(label_count - scope_counts, 1)
    yield "labels.in_all_scopes_and_rare", in_all_scopes / np.sqrt(max(in_all_scopes.sum(), 1))
    yield "labels.beside_rival", labels.beside_rival * 1.0

    yield "labels.count", label_count / 2
    yield "labels.scopes_intersect", in_all_scopes.max()
    yield "labels.lost", labels.lost_chance
    yield "labels.own_text_lost", labels.own_text_lost_chance
