"""Deciding which of the crowd's clips to believe.

1. Outliers, such as a lone clip of the whole page, are set aside.
2. The other clips are sorted into *groups* that agree with each other, by mining the patterns that they share.
3. Groups that do not contradict each other are of different templates of the site. They make one *cluster*, with one
   model. A group that contradicts a cluster starts another, which gives an alternative to the recommendation.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from clipwell.errors import DeadlineError
from clipwell.recommend.cic import MiningSettings
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.site_model import SiteModel

# A line path becomes an item for each twentieth of the clip that it makes up, so that occupancy weighs content.
ITEMS_PER_CLIP = 20

# Bounds on the work, however large the crowd.
MAX_GROUPS = 12
MAX_CLUSTERS = 3
MAX_EXAMPLES_PER_MODEL = 16
MAX_LEADERS = 5  # the first ballots of a group, which speak for it
MAX_DISPUTE_CHECKS = 2 * MAX_LEADERS
MAX_PEER_CHECKS = 4 * MAX_LEADERS
MINING_SECONDS = 0.1

# With fewer voters than this, there is no majority to go by.
MIN_VOTERS_FOR_MAJORITY = 3
# Below this share of the median plausibility, a lone clip is an outlier if another clip disputes it.
LOW_PLAUSIBILITY = 0.8
# Below this share, it is one even if none does.
VERY_LOW_PLAUSIBILITY = 0.15
# What a clip counts for in a cluster that it disagrees with.
MINORITY_VOTE = 0.5


class Ballot(NamedTuple):
    """One of a voter's clips. A voter may have several, and still has one vote."""

    voter: Hashable
    example: TrainingExample


Group = list[Ballot]
"""Ballots that agree with each other. The first is the most typical one."""


@dataclass(frozen=True)
class Cluster:
    """Clips that do not contradict each other, and the model that is fitted to them."""

    model: SiteModel
    votes: int
    clip_count: int
    is_outvoted: bool = False
    """Such a cluster may give an alternative, but never the recommendation."""


def fit_crowd_clusters(ballots: list[Ballot], settings: MiningSettings) -> list[Cluster]:
    """Sort ballots, given latest first, into clusters, and fit a model to each. The majority's comes first."""
    outliers = _find_outliers(ballots)
    trusted = [ballot for ballot in ballots if ballot not in outliers]
    groups_by_cluster = _merge_compatible_groups(_find_groups(trusted, settings))

    clusters = []
    if groups_by_cluster:
        majority, *rivals = groups_by_cluster
        clusters.append(_fit_cluster(majority, _find_minority_examples(majority, rivals)))
        clusters += [_fit_cluster(groups) for groups in rivals]
    if any(cluster.votes > 1 for cluster in clusters):
        clusters = [replace(cluster, is_outvoted=cluster.votes == 1) for cluster in clusters]
    if outliers:
        latest_outlier: Group = [outliers[0]]
        clusters.append(replace(_fit_cluster([latest_outlier]), is_outvoted=True))
    return clusters


def _latest_of_each_voter(ballots: list[Ballot]) -> list[Ballot]:
    # The ballots are entered oldest first, so that a voter's latest is the one that stays.
    by_voter = {ballot.voter: ballot for ballot in reversed(ballots)}
    return list(reversed(by_voter.values()))


def _find_outliers(ballots: list[Ballot]) -> list[Ballot]:
    """Return the clips that nobody agrees with, and that keep the whole page or are far less plausible than most."""
    latest = _latest_of_each_voter(ballots)
    if len(latest) < MIN_VOTERS_FOR_MAJORITY:
        return []
    median_plausibility = float(np.median([ballot.example.plausibility for ballot in latest]))
    return [ballot for ballot in ballots if _is_outlier(ballot, latest, median_plausibility)]


def _is_outlier(ballot: Ballot, latest: list[Ballot], median_plausibility: float) -> bool:
    example = ballot.example
    keeps_whole_page = example.keeps_whole_page
    if not keeps_whole_page and example.plausibility >= LOW_PLAUSIBILITY * median_plausibility:
        return False
    peers = (
        other.example
        for other in latest
        if other.voter != ballot.voter and other.example.keeps_whole_page == keeps_whole_page
    )
    if any(example.agrees_with(peer) for peer in islice(peers, MAX_PEER_CHECKS)):
        return False
    if keeps_whole_page or example.plausibility < VERY_LOW_PLAUSIBILITY * median_plausibility:
        return True
    return _count_disputes(example, latest) > 0


def _count_disputes(example: TrainingExample, ballots: list[Ballot]) -> int:
    return sum(example.contradicts(ballot.example) for ballot in ballots[:MAX_DISPUTE_CHECKS])


def _find_groups(ballots: list[Ballot], settings: MiningSettings) -> Iterator[Group]:
    """Yield the group around the best qualified pattern, then that around the best pattern of the rest, and so on."""
    remaining = ballots
    for _ in range(MAX_GROUPS):
        if not remaining:
            return
        leaders = _choose_leaders(_latest_of_each_voter(remaining), settings)
        followers = [ballot for ballot in remaining if ballot not in leaders and _poll(leaders, ballot.example)]
        group = leaders + followers
        remaining = [ballot for ballot in remaining if ballot not in group]
        yield group


def _choose_leaders(ballots: list[Ballot], settings: MiningSettings) -> Group:
    """Return the ballots that start a group: those that have the best pattern, or else a single one."""
    supporters = _find_supporters_of_best_pattern(ballots, settings)
    # A clip of the whole page has every pattern, so the supporters must also agree with the least disputed of them.
    candidates = (supporters or ballots)[:MAX_LEADERS]
    first = min(candidates, key=lambda ballot: _count_disputes(ballot.example, ballots))
    others = [ballot for ballot in supporters if ballot != first and not ballot.example.contradicts(first.example)]
    return [first, *others]


def _find_supporters_of_best_pattern(ballots: list[Ballot], settings: MiningSettings) -> list[Ballot]:
    from clipwell import mining  # noqa: PLC0415 - most runs of the command line mine nothing

    transactions = [_to_transaction(ballot.example) for ballot in ballots]
    min_support = settings.min_support
    if len(ballots) >= MIN_VOTERS_FOR_MAJORITY:
        # A lone clip fills itself, and so has the best occupancy there is. A consensus takes two.
        min_support = max(min_support, 1.5 / len(ballots))
    try:
        patterns = mining.mine(
            transactions, min_support, settings.min_occupancy, settings.occupancy_weight, deadline=MINING_SECONDS
        )
    except DeadlineError:
        return []
    if not patterns:
        return []
    best_items = patterns[0].items
    return [ballot for ballot, items in zip(ballots, transactions, strict=True) if best_items <= items]


def _to_transaction(example: TrainingExample) -> set[tuple[int, int]]:
    """Turn a clip into items. A line path that makes up 15% of it gives (path, 0), (path, 1) and (path, 2)."""
    lines = example.lines
    return {
        (path, copy)
        for path, share in zip(lines.paths.tolist(), lines.shares_of_clip.tolist(), strict=True)
        for copy in range(round(share * ITEMS_PER_CLIP))
    }


def _poll(group: Group, example: TrainingExample) -> bool | None:
    """Return whether most of a group's leaders agree with an example, or None if none can be compared with it."""
    verdicts = Counter(example.agrees_with(ballot.example) for ballot in group[:MAX_LEADERS])
    if not verdicts[True] and not verdicts[False]:
        return None
    return verdicts[True] >= verdicts[False]


def _merge_compatible_groups(groups: Iterator[Group]) -> list[list[Group]]:
    """Put each group into the first cluster that does not contradict it, or into a new one. Return each one's groups."""
    groups_by_cluster: list[list[Group]] = []
    for group in groups:
        typical = group[0].example
        for cluster_groups in groups_by_cluster:
            if all(_poll(other, typical) is not False for other in cluster_groups):
                cluster_groups.append(group)
                break
        else:
            if len(groups_by_cluster) < MAX_CLUSTERS:
                groups_by_cluster.append([group])
    return groups_by_cluster


def _find_minority_examples(majority: list[Group], rivals: list[list[Group]]) -> list[TrainingExample]:
    """Return the rival clusters' typical clips that overlap the majority's, corrected where the majority disagrees.

    They teach the majority's model too, but so only about content that the majority's own pages did not settle.
    """
    majority_ballots = _latest_of_each_voter(list(chain.from_iterable(majority)))
    leaders = [ballot.example for ballot in majority_ballots[:MAX_LEADERS]]
    if len(leaders) < 2:
        return []
    examples = []
    for first_group, *_ in rivals:
        example = first_group[0].example
        if example.keeps_whole_page or not any(example.overlaps(leader) for leader in leaders):
            continue
        for leader in reversed(leaders):
            example = example.corrected_by(leader)
        examples.append(example)
    return examples


def _fit_cluster(groups: list[Group], minority: Sequence[TrainingExample] = ()) -> Cluster:
    examples, votes = _sample_examples(groups)
    model = SiteModel.fit([*examples, *minority], votes + [MINORITY_VOTE] * len(minority))
    ballots = list(chain.from_iterable(groups))
    return Cluster(model, votes=len({ballot.voter for ballot in ballots}), clip_count=len(ballots))


def _sample_examples(groups: list[Group]) -> tuple[list[TrainingExample], list[float]]:
    """Return the examples to fit a cluster's model to, and the vote of each.

    They are taken from each group in turn, so that every template is learned. A voter's clips in one group share a vote.
    """
    in_turns = [
        (group_index, group[turn])
        for turn in range(MAX_EXAMPLES_PER_MODEL)
        for group_index, group in enumerate(groups)
        if turn < len(group)
    ]
    sample = in_turns[:MAX_EXAMPLES_PER_MODEL]
    clip_counts = Counter((group_index, ballot.voter) for group_index, ballot in sample)
    votes = [1 / clip_counts[group_index, ballot.voter] for group_index, ballot in sample]
    return [ballot.example for _, ballot in sample], votes
