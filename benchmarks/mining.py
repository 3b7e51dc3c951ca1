"""The 2012 paper's Figure 7: time and nodes visited, with and without the bounds, as a database is repeated.

python -m benchmarks.mining
"""

import math
import time
from random import Random

from clipwell.mining.database import Database
from clipwell.mining.ranking import Goal, Ranking
from clipwell.mining.search import Search

MIN_SUPPORT = 0.01
MIN_OCCUPANCY = 0.1
OCCUPANCY_WEIGHT = 2


class UnboundedSearch(Search):
    """Visits every closed frequent itemset."""

    def tighten(self, needs, _size, candidates, _columns):
        return needs if candidates else None


def generate_logs(count):
    """Generate clips of three templates of 14 items. Each item is left out one time in ten."""
    random = Random(0)
    templates = random.choices([range(14), range(10, 24), range(20, 34)], [3, 2, 1], k=count)
    return [[item for item in template if random.random() > 0.1] for template in templates]


def measure_search(search_class, transactions):
    """Search for the best pattern, and return the figures as text."""
    start = time.process_time()
    database = Database(transactions)
    ranking = Ranking(Goal(database.size, MIN_SUPPORT, MIN_OCCUPANCY, OCCUPANCY_WEIGHT), 1, str)
    search = search_class(database, database.columns(None, ranking.goal.min_frequency), ranking, math.inf)
    search.run()
    milliseconds = 1000 * (time.process_time() - start)
    return f"{search.visited:6} nodes {milliseconds:6.0f} ms, quality {ranking.min_quality:.4f}"


def main():
    for copies in range(1, 6):
        transactions = generate_logs(10_000) * copies
        bounded = measure_search(Search, transactions)
        unbounded = measure_search(UnboundedSearch, transactions)
        print(f"{len(transactions)} transactions: with bounds {bounded}; without {unbounded}")


if __name__ == "__main__":
    main()
