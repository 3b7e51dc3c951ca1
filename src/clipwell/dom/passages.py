"""Finding where a page shows a text that it declares, although the two are seldom spelled quite alike."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import running_sums
from clipwell.dom.words import words_of_each
from clipwell.lazy import regex

# Numbers are set apart from their units, so that "200g" matches "200 g".
NUMBER = regex(r"[\d¼-¾⅐-⅞]+")
FRACTION = regex(r"[¼-¾⅐-⅞]")
# A line may belong to a passage if this share of its characters are in declared words.
MIN_LINE_SHARE = 0.5
# A passage has at most this many times as many words as are declared.
MAX_SIZE_RATIO = 4
# Missing a declared word is this many times as bad as including another word.
RECALL_WEIGHT = 5
# Of two copies of a passage, this lets the preferred one win.
PREFERENCE_BONUS = 0.003
MAX_CANDIDATE_LINES = 1000
MAX_VOCABULARY = 1000


class Passage(NamedTuple):
    matches: list[int]
    """The lines that consist mostly of declared words, in order. Other lines may lie between them."""
    recall: float
    """The share of the declared words that they show."""

    @property
    def lines(self) -> range:
        return range(self.matches[0], self.matches[-1] + 1)


def tokenize(texts: Iterable[str]) -> list[list[str]]:
    """Return each text's words and numbers, case-folded.

    >>> tokenize(["1½cups Flour"])
    [['1', '1', '2', 'cups', 'flour']]
    """
    joined = "\0".join(text.replace("\0", "") for text in texts)
    joined = NUMBER.sub(r" \g<0> ", joined)
    joined = FRACTION.sub(lambda match: f" {unicodedata.normalize('NFKC', match[0])} ", joined)
    return [text.split() for text in words_of_each(joined.split("\0"))]


def find_passage(
    lines: Sequence[list[str]], declared: Iterable[list[str]], is_preferred: Sequence[bool]
) -> Passage | None:
    """Return the stretch of lines whose words agree best with the declared ones. Both come from `tokenize`."""
    declared_counts = dict(Counter(word for text in declared for word in text).most_common(MAX_VOCABULARY))
    columns = {word: column for column, word in enumerate(declared_counts)}
    wanted = np.array(list(declared_counts.values()))
    wanted_size = wanted.sum()

    # Axes: candidate line, declared word.
    candidates: list[int] = []
    rows = []
    for index, words in enumerate(lines):
        known = [word for word in words if word in columns]
        is_mostly_known = known and len("".join(known)) >= MIN_LINE_SHARE * len("".join(words))
        if is_mostly_known and len(candidates) < MAX_CANDIDATE_LINES:
            candidates.append(index)
            rows.append(np.bincount([columns[word] for word in known], minlength=len(columns)))
    if not candidates:
        return None
    running_counts = np.cumsum([np.zeros_like(wanted), *rows], axis=0)
    running_sizes = running_sums(np.array([len(words) for words in lines]))
    sizes_through = running_sizes[np.array(candidates) + 1]

    # Each candidate is tried as the first line, with all that may be the last.
    best_score = 0.0
    best = None
    for first, line in enumerate(candidates):
        sizes = sizes_through[first:] - running_sizes[line]
        sizes = sizes[: max(1, sizes.searchsorted(MAX_SIZE_RATIO * wanted_size))]
        counts = running_counts[first + 1 : first + 1 + len(sizes)] - running_counts[first]
        shared = np.minimum(counts, wanted).sum(axis=1)
        scores = (1 + RECALL_WEIGHT) * shared / (RECALL_WEIGHT * wanted_size + sizes)
        last = int(scores.argmax())
        score = scores[last] + PREFERENCE_BONUS * (is_preferred[line] and is_preferred[candidates[first + last]])
        if score > best_score:
            best_score = score
            best = Passage(candidates[first : first + last + 1], float(shared[last] / wanted_size))
    return best
