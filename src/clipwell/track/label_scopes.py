"""How a run of text can act as a label on one page: which runs are its twins, and which nodes it speaks for.

In a table of rates, "CHF" has the *twins* "USD" and "GBP", which play the same part in other rows. Its *scope* is its
row. The header "Buy" has the twin "Sell", and its scope is its column.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers
from clipwell.dom.outline import Outline
from clipwell.track.grids import find_grid_cell
from clipwell.track.page_index import PageIndex

# The levels at which one run may have twins: a caption has them in its card, and in the other cards.
MAX_LEVELS = 2


@dataclass(frozen=True)
class Label:
    run: int
    twins: Numbers
    """The runs that play the same part for the look-alikes."""
    container: int
    """The node that holds the label and its twins."""
    scope: Flags
    """For each node, whether the label speaks for it."""
    is_header: bool = False


class _Records(NamedTuple):
    """A label and its twins, each in a record of its own. The arrays have an entry for each, in document order.

    A record is the container's child that the run is in or, for a run directly in the container, only that run.
    """

    runs: Numbers
    children: Numbers
    first_runs: Numbers
    end_runs: Numbers


def find_labels(index: PageIndex, run: int) -> list[Label]:
    """Return each way in which a run can be read as a label: of a column, and of the records around it."""
    header = find_header_label(index, run)
    labels = [header] if header else []
    for similar_runs in _group_similar_runs(index, run):
        labels += islice(_find_record_labels(index, run, similar_runs), MAX_LEVELS)
    return labels


def find_header_label(index: PageIndex, run: int) -> Label | None:
    """Return the run as the label of a column, if it is in one of several headers of a grid."""
    grid_cell = find_grid_cell(index, int(index.outline.owners[run]))
    if grid_cell is None:
        return None
    grid, header = grid_cell
    if header not in grid.headers:
        return None
    other_headers = [cell for cell in grid.headers if cell != header and index.run_counts[cell]]
    if not other_headers:
        return None
    return Label(
        run,
        twins=index.outline.first_runs[other_headers],
        # The header's row stands for the container, so that columns do not compete with rows.
        container=index.tree.parents[header],
        scope=index.outline.within([header, *grid.column(header)]),
        is_header=True,
    )


def _group_similar_runs(index: PageIndex, run: int) -> list[Numbers]:
    """Return the runs that are marked up like this one, by a strict test and, if that differs, by a loose one."""
    owners = index.outline.owners

    def is_same(run_values: Numbers | Floats) -> Flags:
        return np.asarray(run_values == run_values[run])

    is_same_kind = is_same(index.is_wordy)
    strict = np.flatnonzero(is_same_kind & is_same(index.tag_paths[owners]) & is_same(index.classes.tokens[owners]))
    # One record may wrap its label in a link or a highlight that the others lack.
    loose = np.flatnonzero(is_same_kind & is_same(index.tag_paths[index.blocks[owners]]))
    return [strict] if np.array_equal(strict, loose) else [strict, loose]


def _find_record_labels(index: PageIndex, run: int, similar_runs: Numbers) -> Iterator[Label]:
    """Yield a label for each ancestor whose children repeat the run's kind of text, from the inside out."""
    outline = index.outline
    owner = int(outline.owners[run])
    seen_count = 1
    for container in (owner, *index.tree.ancestors(owner)):
        if seen_count == len(similar_runs):
            return
        start = similar_runs.searchsorted(outline.first_runs[container])
        end = similar_runs.searchsorted(outline.end_runs[container])
        if end - start == seen_count:
            continue
        seen_count = int(end - start)
        records = _split_into_records(outline, container, similar_runs[start:end], run)
        if len(records.runs) > 1:
            twins = records.runs[records.runs != run]
            yield Label(run, twins, container, _record_scope(outline, container, records, run))


def _split_into_records(outline: Outline, container: int, runs: Numbers, label_run: int) -> _Records:
    """Find the record of each of a container's runs, and keep the runs that play the label's part in theirs."""
    children = np.flatnonzero(outline.parents[container : outline.ends[container]] == container) + container
    # Each run is in the last child that starts before it. With no such child, -1 picks the container itself.
    child_indices = outline.first_runs[children].searchsorted(runs, "right") - 1
    holders = np.append(children, container)[child_indices]

    is_bare = outline.owners[runs] == container
    first_runs = np.where(is_bare, runs, outline.first_runs[holders])
    end_runs = np.where(is_bare, runs + 1, outline.end_runs[holders])

    # If the label is the second such run of its record, its twins are the second of theirs.
    ranks = np.arange(len(runs)) - first_runs.searchsorted(first_runs)
    same_rank = ranks == ranks[runs.searchsorted(label_run)]
    return _Records(runs[same_rank], holders[same_rank], first_runs[same_rank], end_runs[same_rank])


def _record_scope(outline: Outline, container: int, records: _Records, label_run: int) -> Flags:
    """Return the nodes that a label speaks for: its record or, if the values lie between the records, its value too."""
    position = int(records.runs.searchsorted(label_run))
    starts, ends = records.first_runs, records.end_runs
    gaps = starts[1:] - ends[:-1]
    alternates_with_values = 2 * np.count_nonzero(gaps) > len(gaps) or outline.owners[label_run] == container
    if not alternates_with_values:
        child = records.children[position]
        return np.asarray((outline.nodes >= child) & (outline.nodes < outline.ends[child]))

    # Labels and values take turns, as in a definition list. At the list's edge, a value is as long as the longest.
    container_start = outline.first_runs[container]
    container_end = outline.end_runs[container]
    values_come_first = ends[-1] == container_end and starts[0] > container_start
    if values_come_first:
        start = ends[position - 1] if position else max(container_start, starts[0] - gaps.max())
        end = ends[position]
    else:
        start = starts[position]
        end = starts[position + 1] if position < len(gaps) else min(container_end, ends[-1] + gaps.max())
    return np.asarray((outline.first_runs >= start) & (outline.first_runs < end) & (outline.end_runs <= end))
