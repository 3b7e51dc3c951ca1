"""Qualified patterns: itemsets that are frequent, and that fill the transactions they are in (Zhang et al., 2012)."""

from clipwell.mining.maximal import largest_frequent
from clipwell.mining.pattern import Pattern, mine

__all__ = ["Pattern", "largest_frequent", "mine"]
