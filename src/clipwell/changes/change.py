"""Whether two selections differ for a reader."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from clipwell.changes import diff
from clipwell.changes.noise import line_key, target_keys, text_key, without_ignored
from clipwell.changes.snapshot import Snapshot
from clipwell.content.lines import Line
from clipwell.page import Selection

# Blocks that are the items of a list even if they have one line and no class.
ITEM_BLOCKS = {"li", "tr"}
MAX_DEPTH = 50


@dataclass(frozen=True)
class Change:
    """The difference between two snapshots. It is false if a reader would see none, and `str` describes it."""

    old: Snapshot
    new: Snapshot

    def __bool__(self) -> bool:
        return self._differs

    def __str__(self) -> str:
        return diff.as_text(self.lines) if self else ""

    @cached_property
    def lines(self) -> list[diff.DiffLine]:
        """The lines that differ, with those around them that say what they are about."""
        return diff.difference(self.old, self.new)

    @cached_property
    def is_reorder(self) -> bool:
        """Whether rows or items have changed places, and nothing else has changed."""
        if not self or self.new.is_column:
            return False
        return _unordered_key(self.old.lines, self.old.url) == _unordered_key(self.new.lines, self.new.url)

    @cached_property
    def _differs(self) -> bool:
        return self.old.lines != self.new.lines and content_key(self.old) != content_key(self.new)


def compare(old: Selection | Snapshot, new: Selection | Snapshot, ignore: Iterable[str] | str = ()) -> Change:
    """Compare two selections as a reader would: words, links, pictures, and what is struck out or disabled.

    A line that has one of the phrases in `ignore` does not count. In a phrase, * stands for a word or a number,
    and then the rest of the line still counts.
    """
    phrases = [ignore] if isinstance(ignore, str) else list(ignore)
    snapshots = (each if isinstance(each, Snapshot) else Snapshot.of(each) for each in (old, new))
    return Change(*(without_ignored(snapshot, phrases) for snapshot in snapshots))


def content_key(snapshot: Snapshot) -> str:
    """Return a string that is equal for two snapshots just if a reader would see no difference."""
    return _key(snapshot.lines, snapshot.url)


@lru_cache(maxsize=4)  # a check compares its two versions several times
def _key(lines: tuple[Line, ...], url: str | None) -> str:
    return "\n".join([text_key(lines), *target_keys(lines, url)])


def _unordered_key(lines: Sequence[Line], url: str | None, nesting: int = 0) -> str:
    """Return a key that stays the same when items change places, but not when values move between them."""
    if len(lines) == 1:
        return "\n".join(line_key(lines[0], url))
    if not lines or nesting > MAX_DEPTH:
        return _key(tuple(lines), url)
    # Split the lines into the outermost blocks.
    depth = min(line.depth for line in lines[1:])
    starts = [0, *(index for index, line in enumerate(lines) if index and line.depth == depth)]
    groups = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    keys = [_unordered_key(group, url, nesting + 1) for group in groups]

    # The first group starts with the block around them all, so only the later ones say what kind of block they are.
    blocks = {group[0].block for group in groups[1:]}
    tag, _, css_class = min(blocks).partition(".")
    looks_like_item = tag in ITEM_BLOCKS or bool(css_class) or all(len(group) > 1 for group in groups)
    are_items = len(blocks) == 1 and looks_like_item
    if are_items:
        # A row that moves under another subheading has changed its meaning.
        sections = accumulate(len(group) == 1 and group[0].is_title for group in groups)
        keys = [key for _, key in sorted(zip(sections, keys, strict=True))]
    return f"({'|'.join(keys)})"
