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
Numbers = NDArray[np.intp]

# Bits are set in a grid of bytes and then packed. This much of the grid exists at a time.
GRID_BYTES = 1 << 25


@dataclass(frozen=True, slots=True)
class Columns:
    """Some transactions, one bit each, the shortest in the highest bit. A set of them is called a cover."""

    rows: Numbers
    """The database row of each bit."""
    covers: dict[int, int]
    """For each item, the transactions that hold it."""
    runs: list[tuple[int, int]]
    """Each transaction length, shortest first, with the lowest bit of that length."""

    @property
    def everything(self) -> int:
        return (1 << len(self.rows)) - 1

    def total_length(self, cover: int) -> int:
        total = counted = 0
        for length, lowest in self.runs:
            upto = (cover >> lowest).bit_count()
            total += length * (upto - counted)
            counted = upto
        return total

    def rows_of(self, cover: int) -> Numbers:
        octets = np.frombuffer(cover.to_bytes(len(self.rows) // 8 + 1, "little"), np.uint8)
        return self.rows[np.flatnonzero(np.unpackbits(octets, bitorder="little").view(bool))]


class Database(Generic[Item]):
    """Transactions with their items numbered, and repeats within a transaction removed."""

    def __init__(self, transactions: Iterable[Iterable[Item]]) -> None:
        rows = [row if type(row) is list else list(row) for row in transactions]
        lengths = np.fromiter(map(len, rows), np.intp, len(rows))
        self.size = len(rows)

        # Numbering is most of the work on sparse data, and itemgetter does it without a Python call for each item.
        numbers: dict[Item, int] = defaultdict(count().__next__)
        flat: list[Item] = reduce(iadd, rows, [])
        numbered = itemgetter(*flat)(numbers) if len(flat) > 1 else map(numbers.__getitem__, flat)
        cells = np.frombuffer(array("I", numbered), np.uint32)
        self.items = list(numbers)

        # With its row in the high bits of each cell, one sort brings the repeats together.
        shift = len(self.items).bit_length()
        keys = cells | (np.arange(self.size, dtype=np.min_scalar_type(self.size << shift)) << shift).repeat(lengths)
        if not _surely_distinct(keys, self.size << shift):
            keys.sort()
            if len(repeats := np.flatnonzero(keys[1:] == keys[:-1])):
                keys = np.delete(keys, repeats)
                lengths = np.bincount((keys >> shift).astype(np.intp), minlength=self.size)
        self._cells = (keys & ((1 << shift) - 1)).astype(np.intp)
        self._lengths = lengths
        self._ends = lengths.cumsum()

    def columns(self, within: Iterable[Item] | None, least: int) -> Columns:
        """All transactions, by the items of `within` that at least `least` of them hold."""
        frequent = np.flatnonzero(np.bincount(self._cells) >= least)
        if within is not None:
            wanted = set(within)
            frequent = frequent[[self.items[item] in wanted for item in frequent.tolist()]]
        rows = np.argsort(-self._lengths, kind="stable")
        bit_of_row = np.empty_like(rows)
        bit_of_row[rows] = np.arange(self.size)
        return self._transpose(rows, bit_of_row.repeat(self._lengths), self._cells, frequent)

    def narrow(self, columns: Columns, cover: int, least: int) -> Columns:
        """Only the transactions of `cover`, in fewer bits."""
        rows = columns.rows_of(cover)
        lengths = self._lengths[rows]
        bits = np.arange(len(rows)).repeat(lengths)
        places = (self._ends[rows] - lengths.cumsum()).take(bits)
        places += np.arange(len(bits))
        cells = self._cells.take(places)
        return self._transpose(rows, bits, cells, np.flatnonzero(np.bincount(cells) >= least))

    def _transpose(self, rows: Numbers, bits: Numbers, cells: Numbers, items: Numbers) -> Columns:
        covers: dict[int, int] = {}
        width = len(rows) // 8 * 8 + 8
        step = GRID_BYTES // width + 1
        for some in (items[start : start + step] for start in range(0, len(items), step)):
            # All other items land in a spare first line, which is cheaper than filtering them out.
            offsets = np.zeros(len(self.items), np.intp)
            offsets[some] = np.arange(1, len(some) + 1) * width
            places = offsets.take(cells)
            places += bits
            grid = np.zeros((len(some) + 1) * width, bool)
            grid[places] = True
            lines = np.packbits(grid[width:], bitorder="little").view(f"V{width // 8}").tolist()
            covers.update(zip(some.tolist(), [int.from_bytes(line, "little") for line in lines], strict=True))
        lengths = self._lengths[rows]
        lowest = [*(np.flatnonzero(lengths[1:] != lengths[:-1]) + 1).tolist()[::-1], 0][: len(rows)]
        return Columns(rows, covers, list(zip(lengths[lowest].tolist(), lowest, strict=True)))


def _surely_distinct(keys: NDArray[np.unsignedinteger[Any]], limit: int) -> bool:
    """Dense keys are quicker ticked off than sorted."""
    if limit > 16 * len(keys):
        return False
    seen = np.zeros(limit, bool)
    seen[keys] = True
    return bool(np.count_nonzero(seen) == len(keys))
