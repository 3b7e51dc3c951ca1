"""Clipping via Crowd Intelligence, and its baseline of maximal frequent itemsets (the 2012 paper, section 6)."""

from dataclasses import dataclass
from typing import NamedTuple

from clipwell.dom import Marks, Tree
from clipwell.errors import DeadlineError
from clipwell.recommend.paths import DomPath, LabelIndex, generalize_paths

# One for the recommendation, and the others for its alternatives.
MAX_PATTERNS = 3
# Somebody is waiting, and the best pattern so far is nearly always the best.
MINING_SECONDS = 1.0


@dataclass(frozen=True)
class MiningSettings:
    """The paper's α, β and λ, at the values that it found best, and the minimum support of its baseline."""

    min_support: float = 0.01
    min_occupancy: float = 0.1
    occupancy_weight: float = 2.0
    mfi_min_support: float = 0.1


class PatternMatch(NamedTuple):
    """What a pattern of paths selects on a page."""

    marks: Marks
    clip_count: int
    """How many clips have the whole pattern."""
    occupancy: float
    """The share of those clips' paths that the pattern makes up."""


class PathMiner:
    """Mines a site's clips for patterns that apply to one page. A clip is a transaction, and a generalized path an item."""

    def __init__(self, clips: list[list[DomPath]], tree: Tree) -> None:
        generalized = generalize_paths(path for clip in clips for path in clip)
        self._tree = tree
        self._paths = list(dict.fromkeys(generalized.values()))
        item_of = {path: item for item, path in enumerate(self._paths)}
        self._transactions = [{item_of[generalized[path]] for path in clip} for clip in clips]
        index = LabelIndex(tree)
        self._nodes_by_item = {item: nodes for path, item in item_of.items() if (nodes := index.match(path))}
        """Has only the items that the page has, which are the paper's Q."""

    def match_qualified_patterns(self, settings: MiningSettings) -> list[PatternMatch]:
        """Return what the best qualified patterns select, best first."""
        from clipwell import mining  # noqa: PLC0415 - most runs of the command line mine nothing

        try:
            patterns = mining.mine(
                self._transactions,
                settings.min_support,
                settings.min_occupancy,
                settings.occupancy_weight,
                k=MAX_PATTERNS,
                within=self._nodes_by_item,
                deadline=MINING_SECONDS,
            )
        except DeadlineError:
            return []
        return self._match_itemsets([pattern.items for pattern in patterns])

    def match_maximal_itemset(self, settings: MiningSettings) -> list[PatternMatch]:
        """Return what the largest frequent itemset selects, as a list of at most one."""
        from clipwell import mining  # noqa: PLC0415 - most runs of the command line mine nothing

        items = mining.largest_frequent(
            self._transactions, settings.mfi_min_support, within=self._nodes_by_item, deadline=MINING_SECONDS
        )
        return self._match_itemsets([items])

    def _match_itemsets(self, itemsets: list[frozenset[int]]) -> list[PatternMatch]:
        """Match each itemset, and pass over those that keep nothing or select the same as an earlier one."""
        matches: dict[Marks, PatternMatch] = {}
        for items in itemsets:
            marks = self._to_marks(items)
            if not marks.keep or marks in matches:
                continue
            clip_lengths = [len(transaction) for transaction in self._transactions if items <= transaction]
            occupancy = len(items) * len(clip_lengths) / sum(clip_lengths)
            matches[marks] = PatternMatch(marks, len(clip_lengths), occupancy)
        return list(matches.values())

    def _to_marks(self, items: frozenset[int]) -> Marks:
        keep: set[int] = set()
        drop: set[int] = set()
        for item in items:
            marked = keep if self._paths[item].is_kept else drop
            marked.update(self._nodes_by_item[item])
        return Marks(frozenset(keep - drop), frozenset(drop)).essential(self._tree)
