"""Clipping via Crowd Intelligence, and its baseline of maximal frequent itemsets (the 2012 paper, section 6)."""

from dataclasses import dataclass

from clipwell.dom import Marks, Tree
from clipwell.errors import DeadlineError
from clipwell.mining import largest_frequent, mine
from clipwell.recommend.paths import Labelled, Path, generalize

PATTERNS = 3
"""One for the recommendation, and the others for its alternatives."""
DEADLINE = 1.0
"""Seconds. Somebody is waiting, and the best pattern so far is nearly always the best."""


@dataclass(frozen=True)
class MiningSettings:
    """The paper's α, β and λ, at the values that it found best."""

    min_support: float = 0.01
    min_occupancy: float = 0.1
    occupancy_weight: float = 2.0
    mfi_min_support: float = 0.1


@dataclass(frozen=True)
class Proposal:
    marks: Marks
    clips: int
    """How many clips hold the whole pattern."""
    occupancy: float


class Logs:
    """A site's clips as transactions of generalized paths, and which of those paths one page has (the paper's Q)."""

    def __init__(self, clips: list[list[Path]], tree: Tree) -> None:
        general = generalize(path for clip in clips for path in clip)
        numbers = {path: number for number, path in enumerate(dict.fromkeys(general.values()))}
        self._tree, self._paths = tree, list(numbers)
        self._transactions = [{numbers[general[path]] for path in clip} for clip in clips]
        labelled = Labelled(tree)
        self._matches = {number: nodes for path, number in numbers.items() if (nodes := labelled.match(path))}

    def qualified(self, settings: MiningSettings) -> list[Proposal]:
        """The best qualified patterns that keep something."""
        try:
            patterns = mine(
                self._transactions,
                settings.min_support,
                settings.min_occupancy,
                settings.occupancy_weight,
                k=PATTERNS,
                within=self._matches,
                deadline=DEADLINE,
            )
        except DeadlineError:
            return []
        return self._proposals([pattern.items for pattern in patterns])

    def maximal(self, settings: MiningSettings) -> list[Proposal]:
        items = largest_frequent(self._transactions, settings.mfi_min_support, within=self._matches, deadline=DEADLINE)
        return self._proposals([items])

    def _proposals(self, itemsets: list[frozenset[int]]) -> list[Proposal]:
        proposals: dict[Marks, Proposal] = {}
        for items in itemsets:
            keep, drop = (
                frozenset(node for item in items if self._paths[item].kept == kept for node in self._matches[item])
                for kept in (True, False)
            )
            marks = Marks(keep - drop, drop).essential(self._tree)
            if marks.keep:
                lengths = [len(transaction) for transaction in self._transactions if items <= transaction]
                proposals.setdefault(marks, Proposal(marks, len(lengths), len(items) * len(lengths) / sum(lengths)))
        return list(proposals.values())
