"""What differs between two selections, and whether an alert rule fires. Pure functions."""

from clipwell.changes.change import Change, compare
from clipwell.changes.snapshot import Snapshot

__all__ = ["Change", "Snapshot", "compare"]
