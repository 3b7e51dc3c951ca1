"""Which clips to believe. Clips that agree, or that are of different templates, make one *cluster* with one model."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, islice, zip_longest
from statistics import median

from clipwell.errors import DeadlineError
from clipwell.mining import mine
from clipwell.recommend.cic import MiningSettings
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.site_model import SiteModel

Ballot = tuple[Hashable, TrainingExample]
"""A voter, and one of their lessons."""

# A kind of line becomes an item for each twentieth of the clip that it makes up, so that occupancy weighs content.
ITEMS = 20
# Bounds on the work, however large the crowd.
PATTERNS, CAMPS, LESSONS, LEADERS, DEADLINE = 12, 3, 16, 5, 0.1
# Below these shares of the usual plausibility, a lone clip is set aside if it is disputed, and even if it is not.
ODD, ABSURD = 0.8, 0.15
# A pick this small, both beside an earlier clip and in characters, is a value for a board and no change of mind.
SMALL_SHARE, SMALL_SIZE = 0.15, 200
# What a clip counts for in a cluster that it disagrees with.
MINORITY_VOTE = 0.5


@dataclass(frozen=True)
class Cluster:
    model: SiteModel
    votes: int
    clips: int
    outvoted: bool = False
    """Such a cluster may give an alternative, but never the recommendation."""


def own_clusters(lessons: list[TrainingExample]) -> list[Cluster]:
    """From one person's lessons, oldest first. Their small picks are the second cluster."""
    main, picks = reconciled(lessons)
    return [
        Cluster(SiteModel.fit(chosen := _varied(some), [1.0] * len(chosen)), votes, len(some))
        for some, votes in ((main, 1), (picks, 0))
        if some
    ]


def reconciled(lessons: list[TrainingExample]) -> tuple[list[TrainingExample], list[TrainingExample]]:
    """One person's main lessons and their small picks, each latest first. The latest wins where they disagree."""
    main: list[TrainingExample] = []
    picks: list[TrainingExample] = []
    for lesson in lessons:
        small = lesson.size < SMALL_SIZE and any(
            lesson.size < SMALL_SHARE * earlier.size and lesson.agrees_with(earlier) is False for earlier in main
        )
        some = picks if small else main
        overruled = (each if lesson.agrees_with(each) is None else each.overruled_by(lesson) for each in some)
        some[:] = [lesson, *(each for each in overruled if each.size)]
    return main, picks


def crowd_clusters(ballots: list[Ballot], settings: MiningSettings) -> list[Cluster]:
    """From ballots, latest first."""
    suspects = _suspects(ballots)
    clusters: list[list[list[Ballot]]] = []
    for group in _groups([each for each in ballots if each not in suspects], settings):
        rivals = (any(_agreement(group[0][1], other) is False for other in cluster) for cluster in clusters)
        home = next((cluster for cluster, is_rival in zip(clusters, rivals, strict=True) if not is_rival), None)
        if home is not None:
            home.append(group)
        elif len(clusters) < CAMPS:
            clusters.append([group])
    fitted = [_cluster(groups, () if place else _minority(clusters)) for place, groups in enumerate(clusters)]
    several = any(cluster.votes > 1 for cluster in fitted)
    doubted = [replace(_cluster([[suspect]]), outvoted=True) for suspect in suspects[:1]]
    return [replace(cluster, outvoted=several and cluster.votes == 1) for cluster in fitted] + doubted


def _one_vote_each(ballots: list[Ballot]) -> list[Ballot]:
    """Each voter's latest ballot."""
    return list(dict(reversed(ballots)).items())[::-1]


def _suspects(ballots: list[Ballot]) -> list[Ballot]:
    """Among three voters or more, lone clips that take the whole page or are far less plausible than the usual one."""
    latest = _one_vote_each(ballots)
    if len(latest) < 3:
        return []
    usual = median(lesson.plausibility for _, lesson in latest)

    def is_suspect(voter: Hashable, lesson: TrainingExample) -> bool:
        if not lesson.takes_all and lesson.plausibility >= ODD * usual:
            return False
        peers = (theirs for other, theirs in latest if other != voter and theirs.takes_all == lesson.takes_all)
        if any(lesson.agrees_with(theirs) for theirs in islice(peers, 4 * LEADERS)):
            return False
        return lesson.takes_all or lesson.plausibility < ABSURD * usual or _disputes(lesson, latest) > 0

    return [ballot for ballot in ballots if is_suspect(*ballot)]


def _groups(ballots: list[Ballot], settings: MiningSettings) -> Iterator[list[Ballot]]:
    """Again and again, the ballots that hold the best qualified pattern, and then those that agree with them."""
    for _ in range(PATTERNS):
        if not ballots:
            return
        latest = _one_vote_each(ballots)
        holders = _holding_best_pattern(latest, settings)
        # A clip of the whole page holds every pattern, so the holders must also agree with the least disputed of them.
        first = min((holders or latest)[:LEADERS], key=lambda each: _disputes(each[1], latest))
        leaders = [first, *(each for each in holders if each != first and each[1].agrees_with(first[1]) is not False)]
        group = leaders + [each for each in ballots if each not in leaders and _agreement(each[1], leaders)]
        ballots = [each for each in ballots if each not in group]
        yield group


def _holding_best_pattern(ballots: list[Ballot], settings: MiningSettings) -> list[Ballot]:
    transactions = [
        {
            (way, number)
            for way, share in zip(lesson.lines.ways.tolist(), lesson.lines.shares.tolist(), strict=True)
            for number in range(round(share * ITEMS))
        }
        for _, lesson in ballots
    ]
    # A lone clip fills itself, and so has the best occupancy there is. Among three voters, a consensus takes two.
    support = max(settings.min_support, 1.5 / len(ballots) if len(ballots) > 2 else 0)
    try:
        patterns = mine(transactions, support, settings.min_occupancy, settings.occupancy_weight, deadline=DEADLINE)
    except DeadlineError:
        return []
    return [
        ballot for ballot, items in zip(ballots, transactions, strict=True) if patterns and patterns[0].items <= items
    ]


def _disputes(lesson: TrainingExample, ballots: list[Ballot]) -> int:
    return sum(lesson.agrees_with(other) is False for _, other in ballots[: 2 * LEADERS])


def _agreement(lesson: TrainingExample, group: list[Ballot]) -> bool | None:
    """What most of a group's first ballots say of a lesson."""
    verdicts = Counter(lesson.agrees_with(other) for _, other in group[:LEADERS])
    return verdicts[True] >= verdicts[False] if verdicts[True] or verdicts[False] else None


def _minority(clusters: list[list[list[Ballot]]]) -> list[TrainingExample]:
    """A clip that overlaps the majority's teaches them too, but only what their own pages did not settle."""
    majority = [lesson for _, lesson in _one_vote_each(list(chain.from_iterable(clusters[0])))[:LEADERS]]
    rivals = [groups[0][0][1] for groups in clusters[1:] if len(majority) > 1]
    return [
        reduce(TrainingExample.overruled_by, reversed(majority), rival)
        for rival in rivals
        if not rival.takes_all and any(rival.overlaps(lesson) for lesson in majority)
    ]


def _cluster(groups: list[list[Ballot]], minority: Sequence[TrainingExample] = ()) -> Cluster:
    """Takes from each group in turn, so that every template is learned. A voter's clips in a group share one vote."""
    turns = chain.from_iterable(
        zip_longest(*([(number, *ballot) for ballot in group] for number, group in enumerate(groups)))
    )
    chosen = list(filter(None, turns))[:LESSONS]
    shared = Counter((number, voter) for number, voter, _ in chosen)
    votes = [1 / shared[number, voter] for number, voter, _ in chosen] + [MINORITY_VOTE] * len(minority)
    model = SiteModel.fit([*(lesson for *_, lesson in chosen), *minority], votes)
    return Cluster(model, len({voter for group in groups for voter, _ in group}), sum(map(len, groups)))


def _varied(lessons: list[TrainingExample]) -> list[TrainingExample]:
    """The latest lessons, making room for the latest of each template."""
    firsts: list[TrainingExample] = []
    for lesson in lessons if len(lessons) > LESSONS else ():
        if not any(lesson.agrees_with(first) for first in firsts):
            firsts.append(lesson)
    return list(dict.fromkeys(firsts + lessons))[:LESSONS]
