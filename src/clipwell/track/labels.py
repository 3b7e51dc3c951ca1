"""What tells a value from its look-alikes: the name of its row, card, column or section.

A *label* is a run of text that has *twins*, the runs that play the same part for the look-alikes, and a *scope*, the
nodes that it speaks for. Both are worked out from each page's own layout, so a label can be followed from cards into
a table. Which of several texts is the real label shows only on the new page: it is the one whose twins are still there.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from clipwell.dom.arrays import Flags, Numbers
from clipwell.track.grids import grid_around
from clipwell.track.index import DIGITS, Index

# The runs on either side of a value that may be its label, and the ancestors whose first runs may be.
NEAR = 4
ANCESTORS = 8
# The levels at which one run may have twins: a caption has them in its card, and in the other cards.
LEVELS = 2
# The places on the new page that are looked at for one label.
OCCURRENCES = 6
# The share of its twins that must survive for a text to be a label.
SURVIVING = 0.5
# Enough twins to judge by.
SAMPLE = 40


@dataclass(frozen=True)
class Label:
    run: int
    twins: Numbers
    container: int
    """What holds the label and its twins."""
    scope: Flags
    is_header: bool = False


@dataclass(frozen=True)
class Option:
    """A label on the old page, with what is needed to judge it on a new one."""

    label: Label
    key: str
    twins: list[str]
    wordy: bool
    own: bool
    """Whether it is the value's own text, which may just get edited."""


@dataclass
class Verdict:
    """What became of a value's labels on a new page."""

    rivals: Flags
    """The nodes that stand by the label of a look-alike, as the value stood by its own."""
    scopes: list[Flags] = field(default_factory=list)
    """The scope of each label that was found, the outermost first."""
    lost: float = 0.0
    """If a label is gone although its twins are there: how sure that is, from 0 to 1."""
    lost_own: float = 0.0


class Labels:
    """The texts that may be the labels of a node."""

    def __init__(self, index: Index, node: int) -> None:
        self._first, end = int(index.outline.first_runs[node]), int(index.outline.end_runs[node])
        self._options: dict[int, list[Option]] = {}
        for run in _runs_near(index, node):
            for label in index.remembered(_readings, run):
                nearest = label.twins[np.argsort(abs(label.twins - run), kind="stable")[:SAMPLE]]
                keys = [index.keys[each] for each in (run, *nearest)]
                wordy = bool(index.wordy[run]) and 2 * len({DIGITS.sub("", key) for key in keys}) > max(len(keys), 2)
                own = self._first <= run < end
                if label.scope[node] and len(set(keys)) > 1 and (wordy or not own or end - self._first > 1):
                    self._options.setdefault(label.container, []).append(Option(label, keys[0], keys[1:], wordy, own))

    def shared_with(self, other: "Labels") -> "Labels":
        """Keeps only the labels that another node has too, such as the header of their column."""
        keys = {option.key for options in other._options.values() for option in options}
        self._options = {
            place: [each for each in options if each.key in keys] for place, options in self._options.items()
        }
        return self

    def follow(self, new: Index) -> Verdict:
        verdict, within = Verdict(np.zeros(new.outline.size, bool)), np.ones(new.outline.size, bool)
        for _, options in sorted(self._options.items()):
            for option, survival in _likeliest(options, new):
                is_twin = np.zeros(len(new.texts.counts), bool)
                is_twin[
                    [new.texts.numbers[twin] for twin in set(option.twins) - {option.key} if twin in new.texts.numbers]
                ] = True
                scope = _scope_on(new, option.key, is_twin, within)
                if option.label.is_header:
                    scope = _reworded_column(new, option, is_twin) if scope is None else scope
                else:
                    beside = (new.outline.first_runs + option.label.run - self._first).clip(0, len(new.keys) - 1)
                    verdict.rivals |= is_twin[new.texts.tokens[beside]]
                if scope is not None:
                    verdict.scopes.append(scope)
                    within = within & scope
                elif option.key not in new.texts.numbers:
                    sureness = survival * len(option.twins) / (len(option.twins) + 1)
                    if option.own:
                        verdict.lost_own = max(verdict.lost_own, sureness)
                    else:
                        verdict.lost = max(verdict.lost, sureness)
        return verdict


def _runs_near(index: Index, node: int) -> list[int]:
    first_runs = index.outline.first_runs
    first, end = int(first_runs[node]), int(index.outline.end_runs[node])
    runs = {*range(first - NEAR, min(end, first + 2)), *range(end, end + NEAR // 2), int(index.heading_before[first])}
    for outer in list(dict.fromkeys(index.heads[list(index.tree.ancestors(node))]))[:ANCESTORS]:
        runs.update(range(first_runs[outer] - 1, first_runs[outer] + 2))
    if around := grid_around(index, node):
        runs.update(int(first_runs[header]) for header in around[0].headers_of(around[1]))
    return sorted(run for run in runs if 0 <= run < len(index.keys) and index.keys[run])


def _likeliest(options: list[Option], new: Index) -> Iterator[tuple[Option, float]]:
    """The option most like a label, with the share of its twins that survive; and the next, if it is not unique."""
    ranked = []
    for option in options:
        survival = sum(twin in new.texts.numbers for twin in option.twins) / len(option.twins)
        if survival >= SURVIVING or (option.wordy and survival > 0 and option.key in new.texts.numbers):
            distinct = len({option.key, *option.twins}) / (len(option.twins) + 1)
            rank = (option.wordy, round(2 * (survival + distinct)), not option.own, -option.label.run)
            ranked.append((rank, option, survival))
    taken = set()
    for _, option, survival in sorted(ranked, key=lambda each: each[0], reverse=True):
        if option.label.run not in taken:
            taken.add(option.label.run)
            yield option, survival
            if option.key not in option.twins or len(taken) == 2:
                return


def _reworded_column(index: Index, option: Option, is_twin: Flags) -> Flags | None:
    """The column of a new header that stands among the old ones, and has words of ours that none of them had.

    Only headers are followed like that. A row with a similar name is usually another thing.
    """
    ours = set(option.key.split()).difference(*(twin.split() for twin in option.twins))
    for run in np.flatnonzero(is_twin[index.texts.tokens])[:OCCURRENCES].tolist():
        for known in _column(index, run):
            new = [twin for twin in known.twins.tolist() if not is_twin[index.texts.tokens[twin]]]
            shared = sorted((len(ours.intersection(index.keys[twin].split())), twin) for twin in new)
            if shared and shared[-1][0] > (shared[-2][0] if len(shared) > 1 else 0):
                return next((label.scope for label in _column(index, shared[-1][1])), None)
    return None


def _scope_on(index: Index, key: str, is_twin: Flags, within: Flags) -> Flags | None:
    """What a text speaks for, wherever it stands among its old twins."""
    if key not in index.texts.numbers:
        return None
    runs = np.flatnonzero(index.texts.tokens == index.texts.numbers[key])
    inside = within[index.outline.owners[runs]]
    scope = None
    for run in (runs[inside] if inside.any() else runs)[:OCCURRENCES].tolist():
        known = [
            (np.unique(found[is_twin[found]]).size, label)
            for label in index.remembered(_readings, run)
            for found in [index.texts.tokens[label.twins]]
        ]
        count, label = max(known, key=lambda each: each[0], default=(0, None))
        if label and count:
            scope = label.scope if scope is None else scope | label.scope
    return scope


def _readings(index: Index, run: int) -> list[Label]:
    """The ways in which a run can be a label."""
    owners, alike = index.outline.owners, index.wordy == index.wordy[run]
    strict = [index.tag_paths[owners], index.classes.tokens[owners]]
    # One record may wrap its label in a link or a highlight that the others lack.
    loose = [index.tag_paths[index.blocks[owners]]]
    groups = {}
    for traits in (strict, loose):
        runs = np.flatnonzero(np.all([alike, *(trait == trait[run] for trait in traits)], 0))
        groups[runs.tobytes()] = runs
    return [
        *_column(index, run),
        *(label for runs in groups.values() for label in islice(_records(index, run, runs), LEVELS)),
    ]


def _column(index: Index, run: int) -> Iterator[Label]:
    around = grid_around(index, int(index.outline.owners[run]))
    if around and around[1] in around[0].headers:
        grid, header = around
        others = [cell for cell in grid.headers if cell != header and index.run_counts[cell]]
        if others:
            # The header's row stands for the container, so that columns do not compete with rows.
            yield Label(
                run,
                index.outline.first_runs[others],
                index.tree.parents[header],
                index.outline.within([header, *grid.column(header)]),
                is_header=True,
            )


def _records(index: Index, run: int, alike: Numbers) -> Iterator[Label]:
    """From the inside out, each ancestor whose children repeat the run's kind of text."""
    outline, owner, seen = index.outline, int(index.outline.owners[run]), 1
    for container in (owner, *index.tree.ancestors(owner)):
        if seen == len(alike):
            return
        first, end = outline.first_runs[container], outline.end_runs[container]
        runs = alike[alike.searchsorted(first) : alike.searchsorted(end)]
        if len(runs) == seen:
            continue
        seen = len(runs)
        # A unit is the child that a run is in or, for a run directly in the container, that run.
        children = np.flatnonzero(outline.parents[container : outline.ends[container]] == container) + container
        children = np.append(children, container)
        units = children[outline.first_runs[children[:-1]].searchsorted(runs, "right") - 1]
        bare = outline.owners[runs] == container
        starts, ends = (
            np.where(bare, runs, outline.first_runs[units]),
            np.where(bare, runs + 1, outline.end_runs[units]),
        )
        ranks = np.arange(len(runs)) - starts.searchsorted(starts)
        same_part = ranks == ranks[runs.searchsorted(run)]
        runs, units, starts, ends = runs[same_part], units[same_part], starts[same_part], ends[same_part]
        if len(runs) < 2:
            continue
        ours, gaps = int(runs.searchsorted(run)), starts[1:] - ends[:-1]
        if 2 * np.count_nonzero(gaps) > len(gaps) or outline.owners[run] == container:
            # Labels and values take turns, as in a definition list.
            if ends[-1] == end and starts[0] > first:
                start, stop = ends[ours - 1] if ours else max(first, starts[0] - gaps.max()), ends[ours]
            else:
                start, stop = starts[ours], starts[ours + 1] if ours < len(gaps) else min(end, ends[-1] + gaps.max())
            scope = (outline.first_runs >= start) & (outline.first_runs < stop) & (outline.end_runs <= stop)
        else:
            scope = (outline.nodes >= units[ours]) & (outline.nodes < outline.ends[units[ours]])
        yield Label(run, runs[runs != run], container, scope)
