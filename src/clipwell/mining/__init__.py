"""Mining qualified patterns: itemsets that are frequent, and that fill the transactions they are in.

The problem is from Zhang et al. (2012). These terms are used throughout the package:

- A *transaction* is a set of items, and its *length* is how many it has.
- The *cover* of an itemset is the transactions that hold all of its items.
- Its *frequency* is the size of that cover, and its *support* is the frequency as a share of all transactions.
- Its *occupancy* is how much of the cover it fills: size * frequency / the total length of the cover.
- Its *quality* is the support plus a weight times the occupancy.
- It is *qualified* if it reaches both a minimum support and a minimum occupancy.

For example, among ABC, BC and AD the itemset BC has the cover {ABC, BC}, a support of 2/3 and an occupancy of 4/5.
"""

from clipwell.mining.maximal import largest_frequent
from clipwell.mining.pattern import Pattern, mine

__all__ = ["Pattern", "largest_frequent", "mine"]
