"""Finding the elements that show some words, for the selector `text=WORDS`."""

import re
from bisect import bisect_right
from itertools import accumulate, islice

from clipwell.dom.outline import Outline
from clipwell.dom.tags import HEADINGS
from clipwell.dom.words import UNSPACED
from clipwell.errors import InputError

PREFIX = "text="
MAX_LENGTH = 1000
MAX_MATCHES = 1000
# A keyboard has only the first of each. A page may have any.
LOOKALIKES = ("'’‘`´", '"“”„«»', "-–—−‑")
# Between two letters there may be white space, a soft hyphen, or the end of a text node, for which NUL stands.
GAP = r"[\s\0\xad\u200b]*"
LETTER_OR_DIGIT = rf"[^\W_{UNSPACED}]"
NAVIGATION = "nav, [role=navigation], footer, select, [class*=breadcrumb i]"


def words_in(selector: str) -> str | None:
    """Return the words of a selector such as `text=Kettle`, or None if it is of another kind."""
    selector = selector.strip()
    if selector[: len(PREFIX)].lower() != PREFIX:
        return None
    words = selector[len(PREFIX) :].strip()
    if not 0 < len(words) <= MAX_LENGTH:
        raise InputError(f"{PREFIX} needs the words that the page shows, up to {MAX_LENGTH:,} characters of them")
    return words


def pattern_for(words: str) -> re.Pattern[str]:
    """Return a pattern for whole words, whatever their case and spacing, and whichever quotes and dashes they have."""
    letters = [_pattern_for_letter(letter) for letter in words if not letter.isspace()]
    # "5" is not in "15" or in "4.5". But "rye" is in "rye,2.5".
    start = rf"(?<!{LETTER_OR_DIGIT})(?!(?<=\d[.,])\d)" if re.match(LETTER_OR_DIGIT, words[0]) else ""
    end = rf"(?!{LETTER_OR_DIGIT})(?!(?<=\d)[.,]\d)" if re.match(LETTER_OR_DIGIT, words[-1]) else ""
    return re.compile(start + GAP.join(letters) + end, re.IGNORECASE)


def find_text(outline: Outline, words: str) -> list[int]:
    """Return the innermost elements that show some words, or else the pictures that they describe.

    Only the best kind of match is returned: one that is shown before a hidden one, content before navigation, and an
    element that has just those words before one that has more. Among equals, headings come first.
    """
    pattern = pattern_for(words)
    nodes = _find_in_runs(outline, pattern) or _find_in_descriptions(outline, pattern)
    tree = outline.tree

    def rank(node: int) -> tuple[bool, bool, bool]:
        is_navigation = tree.elements[node].closest(NAVIGATION) is not None
        return bool(outline.hidden[node]), is_navigation, not pattern.fullmatch(outline.text(node))

    def is_in_heading(node: int) -> bool:
        return tree.elements[node].closest(", ".join(HEADINGS)) is not None

    ranks = {node: rank(node) for node in nodes}
    best_rank = min(ranks.values(), default=None)
    best = [node for node in ranks if ranks[node] == best_rank]
    return sorted(best, key=lambda node: not is_in_heading(node))


def _find_in_runs(outline: Outline, pattern: re.Pattern[str]) -> list[int]:
    run_starts = [0, *accumulate(len(run) + 1 for run in outline.runs)]
    nodes = []
    for match in islice(pattern.finditer("\0".join(outline.runs)), MAX_MATCHES):
        first_owner = int(outline.owners[bisect_right(run_starts, match.start()) - 1])
        last_owner = int(outline.owners[bisect_right(run_starts, match.end() - 1) - 1])
        nodes.append(outline.tree.common_ancestor(first_owner, last_owner))
    return nodes


def _find_in_descriptions(outline: Outline, pattern: re.Pattern[str]) -> list[int]:
    tree = outline.tree
    return [node for node in tree.query("img[alt]") if pattern.search(tree.elements[node].attr("alt") or "")]


def _pattern_for_letter(letter: str) -> str:
    lookalikes = next((group for group in LOOKALIKES if letter in group), letter)
    return f"[{re.escape(lookalikes)}]"
