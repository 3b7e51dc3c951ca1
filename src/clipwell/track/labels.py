"""Following what tells a value from its look-alikes: the name of its row, card, column or section.

A *label* is a run of text that has *twins*, the runs that play the same part for the look-alikes, and a *scope*, the
nodes that it speaks for. `label_scopes` works both out from each page's own layout, so a label can be followed from
cards into a table. Which of several texts is the real label shows only on the new page: it is the one whose twins are
still there.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from clipwell.dom.arrays import Flags
from clipwell.track.grids import find_grid_cell
from clipwell.track.label_scopes import Label, find_header_label, find_labels
from clipwell.track.page_index import DIGITS, PageIndex

# The runs before and after a value that may be its label, and the ancestors whose first runs may be.
RUNS_BEFORE = 4
RUNS_AFTER = 2
MAX_ANCESTORS = 8
# The occurrences on the new page that are looked at for one label.
MAX_OCCURRENCES = 6
# The share of its twins that must survive for a text to be a label.
MIN_SURVIVAL = 0.5
# Enough twins to judge by.
MAX_TWINS = 40


@dataclass(frozen=True)
class _Candidate:
    """A possible label on the old page, with what is needed to judge it on a new one."""

    label: Label
    text: str
    twin_texts: list[str]
    """Those of the nearest twins. Like `text`, they are without case and punctuation."""
    is_name: bool
    """Whether it starts with a word, and most of its twins differ from one another in more than their digits."""
    is_own_text: bool
    """Whether it is the value's own text, which may just get edited."""

    def survival(self, new: PageIndex) -> float:
        """Return the share of its twins that are on a new page."""
        return sum(text in new.texts.vocabulary for text in self.twin_texts) / len(self.twin_texts)


@dataclass
class LabelEvidence:
    """What became of a value's labels on a new page."""

    beside_rival: Flags
    """For each node, whether it stands by the label of a look-alike, as the value stood by its own."""
    scopes: list[Flags] = field(default_factory=list)
    """The scope of each label that was found, the outermost first."""
    lost_chance: float = 0.0
    """If a label is gone although its twins are there: how sure that is, from 0 to 1."""
    own_text_lost_chance: float = 0.0
    """The same, for a label that was the value's own text."""


class Labels:
    """The texts that may be the labels of one node of the old page."""

    def __init__(self, index: PageIndex, node: int) -> None:
        own_runs = index.run_range(node)
        self._first_run = own_runs.start
        self._candidates_by_container: dict[int, list[_Candidate]] = {}
        for run in _runs_near(index, node):
            for label in index.cached(find_labels, run):
                if not label.scope[node]:
                    continue
                candidate = _make_candidate(index, label, is_own_text=run in own_runs)
                has_different_twin = any(text != candidate.text for text in candidate.twin_texts)
                is_the_value = candidate.is_own_text and len(own_runs) == 1 and not candidate.is_name
                if has_different_twin and not is_the_value:
                    self._candidates_by_container.setdefault(label.container, []).append(candidate)

    def keep_shared(self, other: "Labels") -> None:
        """Keep only the labels that another node has too, such as the header of their column."""
        other_texts = {each.text for candidates in other._candidates_by_container.values() for each in candidates}
        self._candidates_by_container = {
            container: [each for each in candidates if each.text in other_texts]
            for container, candidates in self._candidates_by_container.items()
        }

    def follow(self, new: PageIndex) -> LabelEvidence:
        """Look for the labels on a new page, from the outermost in. Each narrows down where the next is looked for."""
        evidence = LabelEvidence(beside_rival=np.zeros(new.outline.size, bool))
        within = np.ones(new.outline.size, bool)
        for _, candidates in sorted(self._candidates_by_container.items()):
            for candidate in _choose_candidates(candidates, new):
                is_twin_text = _twin_text_mask(new, candidate)
                if not candidate.label.is_header:
                    evidence.beside_rival |= self._nodes_beside_twins(new, candidate, is_twin_text)

                scope = _find_scope(new, candidate.text, is_twin_text, within)
                if scope is None and candidate.label.is_header:
                    scope = _find_reworded_column(new, candidate, is_twin_text)

                if scope is not None:
                    evidence.scopes.append(scope)
                    within = within & scope
                elif candidate.text not in new.texts.vocabulary:
                    _record_loss(evidence, candidate, new)
        return evidence

    def _nodes_beside_twins(self, new: PageIndex, candidate: _Candidate, is_twin_text: Flags) -> Flags:
        """Return, for each node, whether a twin stands as many runs from it as the label stood from the value."""
        offset = candidate.label.run - self._first_run
        label_runs = (new.outline.first_runs + offset).clip(0, len(new.run_keys) - 1)
        return np.asarray(is_twin_text[new.texts.tokens[label_runs]])


def _runs_near(index: PageIndex, node: int) -> list[int]:
    """Return the runs that may label a node: those at its edges and its ancestors' starts, its heading and headers."""
    first_runs = index.outline.first_runs
    start = int(first_runs[node])
    end = int(index.outline.end_runs[node])

    runs = set(range(start - RUNS_BEFORE, min(end, start + 2)))
    runs.update(range(end, end + RUNS_AFTER))
    runs.add(int(index.heading_before[start]))

    ancestor_heads = list(dict.fromkeys(index.heads[list(index.tree.ancestors(node))]))
    for head in ancestor_heads[:MAX_ANCESTORS]:
        runs.update(range(first_runs[head] - 1, first_runs[head] + 2))

    if grid_cell := find_grid_cell(index, node):
        runs.update(int(first_runs[header]) for header in grid_cell.grid.headers_of(grid_cell.cell))
    return sorted(run for run in runs if 0 <= run < len(index.run_keys) and index.run_keys[run])


def _make_candidate(index: PageIndex, label: Label, *, is_own_text: bool) -> _Candidate:
    by_distance = np.argsort(abs(label.twins - label.run), kind="stable")
    twin_texts = [index.run_keys[twin] for twin in label.twins[by_distance[:MAX_TWINS]]]
    text = index.run_keys[label.run]

    is_name = False
    if index.is_wordy[label.run]:
        all_texts = [text, *twin_texts]
        wordings = {DIGITS.sub("", each) for each in all_texts}
        is_name = 2 * len(wordings) > max(len(all_texts), 2)
    return _Candidate(label, text, twin_texts, is_name, is_own_text)


def _choose_candidates(candidates: list[_Candidate], new: PageIndex) -> Iterator[_Candidate]:
    """Yield the candidate that is most like a label, if any. If one of its twins has its text, yield the next too."""
    ranked = []
    for candidate in candidates:
        survival = candidate.survival(new)
        is_surviving_name = candidate.is_name and survival > 0 and candidate.text in new.texts.vocabulary
        if survival >= MIN_SURVIVAL or is_surviving_name:
            distinct_share = len({candidate.text, *candidate.twin_texts}) / (len(candidate.twin_texts) + 1)
            quality = round(2 * (survival + distinct_share))
            priority = (candidate.is_name, quality, not candidate.is_own_text, -candidate.label.run)
            ranked.append((priority, candidate))
    ranked.sort(key=lambda pair: pair[0], reverse=True)

    chosen_runs = set()
    for _, candidate in ranked:
        if candidate.label.run in chosen_runs:
            continue
        chosen_runs.add(candidate.label.run)
        yield candidate
        if candidate.text not in candidate.twin_texts or len(chosen_runs) == 2:
            return


def _twin_text_mask(new: PageIndex, candidate: _Candidate) -> Flags:
    """Return, for each distinct text of the new page, whether one of the candidate's twins had it."""
    vocabulary = new.texts.vocabulary
    twin_texts = set(candidate.twin_texts) - {candidate.text}
    mask = np.zeros(len(vocabulary), bool)
    mask[[vocabulary[text] for text in twin_texts if text in vocabulary]] = True
    return mask


def _find_scope(new: PageIndex, text: str, is_twin_text: Flags, within: Flags) -> Flags | None:
    """Return the nodes that a text speaks for, wherever it stands among its old twins.

    If it occurs inside `within`, its other occurrences do not count.
    """
    if text not in new.texts.vocabulary:
        return None
    runs = np.flatnonzero(new.texts.tokens == new.texts.vocabulary[text])
    is_within = within[new.outline.owners[runs]]
    if is_within.any():
        runs = runs[is_within]

    scope = None
    for run in runs[:MAX_OCCURRENCES].tolist():
        if label := _label_with_most_old_twins(new, run, is_twin_text):
            scope = label.scope if scope is None else scope | label.scope
    return scope


def _label_with_most_old_twins(new: PageIndex, run: int, is_twin_text: Flags) -> Label | None:
    best_label = None
    best_count = 0
    for label in new.cached(find_labels, run):
        twin_texts = new.texts.tokens[label.twins]
        count = np.unique(twin_texts[is_twin_text[twin_texts]]).size
        if count > best_count:
            best_label = label
            best_count = count
    return best_label


def _find_reworded_column(new: PageIndex, candidate: _Candidate, is_twin_text: Flags) -> Flags | None:
    """Return the column of a new header that stands among the old ones, and has words that only the lost one had.

    Only headers are followed like that. A row with a similar name is usually another thing.
    """
    own_words = set(candidate.text.split()).difference(*(text.split() for text in candidate.twin_texts))
    is_twin_run = is_twin_text[new.texts.tokens]
    for run in np.flatnonzero(is_twin_run)[:MAX_OCCURRENCES].tolist():
        old_header = find_header_label(new, run)
        if old_header is None:
            continue
        new_headers = [header for header in old_header.twins.tolist() if not is_twin_run[header]]
        shared_counts = [len(own_words.intersection(new.run_keys[header].split())) for header in new_headers]
        most_shared = max(shared_counts, default=0)
        if most_shared and shared_counts.count(most_shared) == 1:
            reworded = find_header_label(new, new_headers[shared_counts.index(most_shared)])
            return reworded.scope if reworded else None
    return None


def _record_loss(evidence: LabelEvidence, candidate: _Candidate, new: PageIndex) -> None:
    """Note that a label is gone. The more of its twins are left, the surer it is that it was not just reworded."""
    twin_count = len(candidate.twin_texts)
    chance = candidate.survival(new) * twin_count / (twin_count + 1)
    if candidate.is_own_text:
        evidence.own_text_lost_chance = max(evidence.own_text_lost_chance, chance)
    else:
        evidence.lost_chance = max(evidence.lost_chance, chance)
