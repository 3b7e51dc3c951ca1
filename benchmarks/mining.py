"""The 2012 paper's Figure 7: time and nodes visited, with and without the bounds, as a database is repeated.

python -m benchmarks.mining
"""

import math
import time
from random import Random

from clipwell.mining.database import Database
from clipwell.mining.ranking import Goal, Ranking
from clipwell.mining.search import Search


class Unbounded(Search):
    """Visits every closed frequent itemset."""

    def tighten(self, needs, _size, candidates, _columns):
        return needs if candidates else None


def logs(count):
    """Clips of three templates of 14 items. Each item is left out one time in ten."""
    random = Random(0)
    templates = random.choices([range(14), range(10, 24), range(20, 34)], [3, 2, 1], k=count)
    return [[item for item in template if random.random() > 0.1] for template in templates]


for copies in range(1, 6):
    transactions, figures = logs(10_000) * copies, []
    for kind in (Search, Unbounded):
        start = time.process_time()
        database = Database(transactions)
        ranking = Ranking(Goal(database.size, 0.01, 0.1, 2), 1, str)
        search = kind(database, database.columns(None, ranking.goal.least), ranking, math.inf)
        search.run()
        figures.append(
            f"{search.visited:6} nodes {1000 * (time.process_time() - start):6.0f} ms, quality {ranking.bar:.4f}"
        )
    print(f"{len(transactions)} transactions: with bounds {figures[0]}; without {figures[1]}")
