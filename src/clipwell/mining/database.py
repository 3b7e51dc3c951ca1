"""Transactions in two shapes: rows of numbered items to store them, and columns of bits to search them."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import count
from operator import iadd, itemgetter
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Item = TypeVar("Item", bound=Hashable)
Indices = NDArray[np.intp]

LengthRun = tuple[int, int]
"""`(length, lowest_bit)`: the neighbouring bits whose transactions have one length."""

# Bits are set in a grid of bytes and then packed. This much of the grid exists at a time.
GRID_BYTES = 1 << 25


@dataclass(frozen=True, slots=True)
class Columns:
    """Some transactions, with one bit for each. A set of them is called a cover, and is held in an `int`.

    The shortest transaction has the highest bit. So `cover >> lowest_bit` has just those of a run's length or less.
    """

    rows: Indices
    """The database row of each bit."""
    covers: dict[int, int]
    """For each item, the transactions that hold it."""
    runs: list[LengthRun]
    """One for each transaction length, shortest first."""

    @property
    def full_cover(self) -> int:
        return (1 << len(self.rows)) - 1

    def total_length(self, cover: int) -> int:
        """Return the sum of the lengths of a cover's transactions."""
        total = shorter_count = 0
        for length, lowest_bit in self.runs:
            count_so_far = (cover >> lowest_bit).bit_count()
            total += length * (count_so_far - shorter_count)
            shorter_count = count_so_far
        return total

    def rows_of(self, cover: int) -> Indices:
        """Return the database rows of a cover's transactions, longest first."""
        packed = np.frombuffer(cover.to_bytes(len(self.rows) // 8 + 1, "little"), np.uint8)
        mask = np.unpackbits(packed, bitorder="little").view(bool)
        return self.rows[np.flatnonzero(mask)]


class Database(Generic[Item]):
    """Transactions with their items numbered, and repeats within a transaction removed.

    A *cell* is one item of one transaction. The cells of all the rows lie end to end in one array.
    """

    def __init__(self, transactions: Iterable[Iterable[Item]]) -> None:
        rows = [row if type(row) is list else list(row) for row in transactions]
        lengths = np.fromiter(map(len, rows), np.intp, len(rows))
        items, cells = _number_items(rows)
        self.size = len(rows)
        self.items = items
        """The item that each number stands for."""
        self._cells, self._lengths = _remove_repeats(cells, lengths, len(items))
        self._ends = self._lengths.cumsum()

    def columns(self, within: Iterable[Item] | None, min_frequency: int) -> Columns:
        """Return all the transactions as columns, with a cover for each frequent item. `within` limits the items."""
        items = _frequent_items(self._cells, min_frequency)
        if within is not None:
            allowed = set(within)
            items = items[[self.items[item] in allowed for item in items.tolist()]]
        rows = np.argsort(-self._lengths, kind="stable")
        bit_of_row = np.empty_like(rows)
        bit_of_row[rows] = np.arange(self.size)
        return self._build_columns(rows, bit_of_row.repeat(self._lengths), self._cells, items)

    def narrow(self, columns: Columns, cover: int, min_frequency: int) -> Columns:
        """Return columns of only the transactions in `cover`, which take fewer bits, and the items frequent in them."""
        rows = columns.rows_of(cover)
        lengths = self._lengths[rows]
        cell_bits = np.arange(len(rows)).repeat(lengths)
        # Gather the cells of those rows. Each is as far from its new index as the end of its row is from its new end.
        cell_indices = (self._ends[rows] - lengths.cumsum()).take(cell_bits)
        cell_indices += np.arange(len(cell_bits))
        cells = self._cells.take(cell_indices)
        return self._build_columns(rows, cell_bits, cells, _frequent_items(cells, min_frequency))

    def _build_columns(self, rows: Indices, cell_bits: Indices, cells: Indices, items: Indices) -> Columns:
        """Make the columns of `items` over `rows`, which come longest first. `cell_bits` has each cell's row's bit."""
        covers: dict[int, int] = {}
        width = len(rows) // 8 * 8 + 8  # a whole number of bytes, once packed
        batch_size = GRID_BYTES // width + 1
        for start in range(0, len(items), batch_size):
            batch = items[start : start + batch_size]
            covers.update(zip(batch.tolist(), self._covers_of(batch, cell_bits, cells, width), strict=True))
        return Columns(rows, covers, _length_runs(self._lengths[rows]))

    def _covers_of(self, items: Indices, cell_bits: Indices, cells: Indices, width: int) -> list[int]:
        """Return each item's cover, from a flat grid that has a line of `width` flags for each item."""
        # The cells of all other items land in a spare first line, which is cheaper than filtering them out.
        line_starts = np.zeros(len(self.items), np.intp)
        line_starts[items] = np.arange(1, len(items) + 1) * width
        grid_indices = line_starts.take(cells)
        grid_indices += cell_bits
        grid = np.zeros((len(items) + 1) * width, bool)
        grid[grid_indices] = True
        # Pack eight flags into a byte, and cut the result into one `bytes` for each line.
        lines = np.packbits(grid[width:], bitorder="little").view(f"V{width // 8}").tolist()
        return [int.from_bytes(line, "little") for line in lines]


def _number_items(rows: list[list[Item]]) -> tuple[list[Item], NDArray[np.uint32]]:
    """Return the distinct items in the order in which they first occur, and each cell's index in that list."""
    numbers: dict[Item, int] = defaultdict(count().__next__)  # an item that is new gets the next number
    all_items: list[Item] = reduce(iadd, rows, [])
    # Numbering is most of the work on sparse data, and itemgetter does it without a Python call for each item.
    # It returns a tuple only for two keys or more.
    cells = itemgetter(*all_items)(numbers) if len(all_items) > 1 else [numbers[item] for item in all_items]
    return list(numbers), np.frombuffer(array("I", cells), np.uint32)


def _remove_repeats(cells: NDArray[np.uint32], lengths: Indices, item_count: int) -> tuple[Indices, Indices]:
    """Return the cells and the rows' lengths, with no item twice in a row."""
    # A cell's key has its row in the high bits and its item in the low ones, so one sort brings the repeats together.
    row_count = len(lengths)
    item_bits = item_count.bit_length()
    key_limit = row_count << item_bits
    row_keys = np.arange(row_count, dtype=np.min_scalar_type(key_limit)) << item_bits
    keys = cells | row_keys.repeat(lengths)
    if not _are_surely_distinct(keys, key_limit):
        keys.sort()
        repeats = np.flatnonzero(keys[1:] == keys[:-1])
        if len(repeats):
            keys = np.delete(keys, repeats)
            lengths = np.bincount((keys >> item_bits).astype(np.intp), minlength=row_count)
    item_mask = (1 << item_bits) - 1
    return (keys & item_mask).astype(np.intp), lengths


def _are_surely_distinct(keys: NDArray[np.unsignedinteger[Any]], limit: int) -> bool:
    """Whether the keys are dense and all differ. Ticking dense keys off in a table is quicker than sorting them."""
    if limit > 16 * len(keys):
        return False
    seen = np.zeros(limit, bool)
    seen[keys] = True
    return bool(np.count_nonzero(seen) == len(keys))


def _frequent_items(cells: Indices, min_frequency: int) -> Indices:
    return np.flatnonzero(np.bincount(cells) >= min_frequency)


def _length_runs(lengths: Indices) -> list[LengthRun]:
    """Return the runs of equal lengths, shortest first. `lengths` has one for each bit, longest first."""
    if not len(lengths):
        return []
    changes = np.flatnonzero(lengths[1:] != lengths[:-1]) + 1
    lowest_bits = [*reversed(changes.tolist()), 0]
    return list(zip(lengths[lowest_bits].tolist(), lowest_bits, strict=True))
