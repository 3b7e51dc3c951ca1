"""The lines that differ between two snapshots, for a person to read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from clipwell.changes.noise import WILDCARD, line_key, target_keys, text_key
from clipwell.changes.snapshot import Snapshot
from clipwell.content.lines import Line
from clipwell.dom.words import UNSPACED
from clipwell.lazy import regex

WORDS_AND_SPACES = regex(rf"\s+|[{UNSPACED}]|[^\s{UNSPACED}]+")
# Aligning takes the square of the length, so more than this is compared in a rougher way.
MAX_LINES = 3000
MAX_WORDS = 1500
# A block of up to this many lines is a card or a row, and is shown whole.
SMALL_BLOCK = 4
# How much of an unchanged text is shown on each side of a change.
CONTEXT_CHARACTERS = 120


class Piece(NamedTuple):
    """A run of text in a line that is unchanged, deleted or inserted."""

    kind: Literal["same", "del", "ins"]
    text: str


DiffLine = list[Piece]
"""An empty one stands for unchanged lines that are not shown."""


LineKey = tuple[str, ...]
"""What is compared of a line: its text, and then its links and pictures, all without their noise."""


class Opcode(NamedTuple):
    """One step of difflib's alignment: what became of a range of old lines, and which new lines those are."""

    operation: str
    old_start: int
    old_end: int
    new_start: int
    new_end: int


def difference(old: Snapshot, new: Snapshot) -> list[DiffLine]:
    """Return the changed lines, each with the heading and the neighbours that say what it is about."""
    old_keys, new_keys = _line_keys(old), _line_keys(new)
    if len(old_keys) + len(new_keys) > 2 * MAX_LINES:
        return [*_unmatched_lines(old, old_keys, new_keys, "del"), *_unmatched_lines(new, new_keys, old_keys, "ins")]

    changes: dict[int, list[DiffLine]] = {}  # by the new line that they stand before, or in index of
    unchanged: set[int] = set()
    context: set[int] = set()  # the new lines that are shown also if they are unchanged
    for operation, start, end, new_start, new_end in _align(old, new, old_keys, new_keys):
        if operation == "equal":
            unchanged.update(range(new_start, new_end))
            continue
        changes[new_start] = list(_changed_lines(old.lines[start:end], new.lines[new_start:new_end], old.url, new.url))
        if operation == "replace":
            context.update(_neighbours(new.lines, new_start))
        context.update(_title_above(new.lines, new_start))

    return _merge_with_context(new.lines, changes, unchanged, context)


def _merge_with_context(
    new_lines: Sequence[Line], changes: dict[int, list[DiffLine]], unchanged: set[int], context: set[int]
) -> list[DiffLine]:
    """Put the changes and their context in order, with an empty line wherever unchanged ones are skipped."""
    merged: list[DiffLine] = []
    has_skipped = False
    for index in range(len(new_lines) + 1):
        lines = changes.get(index, [])
        if index in unchanged and index in context:
            lines = [*lines, [Piece("same", new_lines[index].text)]]
        if lines:
            if merged and has_skipped:
                merged.append([])
            merged += lines
            has_skipped = False
        if index in unchanged and index not in context:
            has_skipped = True
    return merged


def as_text(lines: list[DiffLine]) -> str:
    """Write a difference with - before each old line, + before each new one, and spaces before the others."""
    written = []
    for line in filter(None, lines):
        kinds = {piece.kind for piece in line}
        if kinds == {"same"}:
            written.append(f"  {_shorten(line[0].text)}")
            continue
        for sign, left_out in (("-", "ins"), ("+", "del")):
            if kinds != {left_out}:
                texts = (_shorten(text) if kind == "same" else text for kind, text in line if kind != left_out)
                written.append(f"{sign} {''.join(texts)}")
    return "\n".join(written)


def suggest_ignore(line: DiffLine) -> str:
    """Return a phrase that makes `compare` ignore changes like this one, or "" if the line has no unchanged words."""
    unchanged = [piece.text.strip() for piece in line if piece.kind == "same"]
    longest = max(unchanged, key=len, default="")
    if len(unchanged) == len(line) or not any(map(str.isalpha, longest)):
        return ""
    changed = [piece.text for piece in line if piece.kind != "same"]
    pattern = "".join(WILDCARD if piece.kind == "ins" else piece.text for piece in line if piece.kind != "del")
    only_numbers = all(len(text.split()) == 1 and any(map(str.isdigit, text)) for text in changed)
    if only_numbers and len(changed) == 2 * pattern.count(WILDCARD) and len(pattern) <= CONTEXT_CHARACTERS:
        return pattern
    return "" if WILDCARD in longest else " ".join(longest.split()[:8])


def _line_keys(snapshot: Snapshot) -> list[LineKey]:
    return [line_key(line, snapshot.url) for line in snapshot.lines]


def _align(old: Snapshot, new: Snapshot, old_keys: list[LineKey], new_keys: list[LineKey]) -> list[Opcode]:
    """Align the lines. Where a line has moved past a heading, it is the line that counts as moved."""
    opcodes = _find_opcodes(old_keys, new_keys)
    removed_titles: set[LineKey] = set()
    added: set[LineKey] = set()
    for opcode in opcodes:
        if opcode.operation != "equal":
            old_range = range(opcode.old_start, opcode.old_end)
            removed_titles.update(old_keys[index] for index in old_range if old.lines[index].is_title)
            added.update(new_keys[opcode.new_start : opcode.new_end])
    if removed_titles.isdisjoint(added):
        return opcodes
    return _find_opcodes(_with_titles(old, old_keys), _with_titles(new, new_keys))


def _find_opcodes(old_keys: list[LineKey], new_keys: list[LineKey]) -> list[Opcode]:
    return [Opcode(*opcode) for opcode in SequenceMatcher(None, old_keys, new_keys).get_opcodes()]


def _with_titles(snapshot: Snapshot, keys: list[LineKey]) -> list[LineKey]:
    """Return the keys, each prefixed with the text of the latest title."""
    title = ""
    titled = []
    for line, key in zip(snapshot.lines, keys, strict=True):
        if line.is_title:
            title = key[0]
        titled.append((title, *key))
    return titled


def _unmatched_lines(
    snapshot: Snapshot, keys: list[LineKey], others: list[LineKey], kind: Literal["del", "ins"]
) -> Iterator[DiffLine]:
    """Yield the lines that the other side lacks, wherever they stand."""
    unmatched = Counter(others)
    for line, key in zip(snapshot.lines, keys, strict=True):
        unmatched[key] -= 1
        if unmatched[key] < 0:
            yield [Piece(kind, _describe(line))]


def _changed_lines(
    removed: Sequence[Line], added: Sequence[Line], old_url: str | None, new_url: str | None
) -> Iterator[DiffLine]:
    if len(removed) != len(added):
        yield from ([Piece("del", _describe(line))] for line in removed)
        yield from ([Piece("ins", _describe(line))] for line in added)
        return
    for old, new in zip(removed, added, strict=True):
        if text_key([old]) == text_key([new]):
            yield _changed_words(_with_targets(old, old_url, new, new_url), _with_targets(new, new_url, old, old_url))
        else:
            yield _changed_words(_describe(old), _describe(new))


def _describe(line: Line) -> str:
    return line.text or " ".join(map(_describe_url, line.pictures))


def _with_targets(line: Line, url: str | None, other: Line, other_url: str | None) -> str:
    """Return a line's text, followed by those of its links and pictures that the other line lacks."""
    known = set(target_keys([other], other_url))
    targets = zip((*line.links, *line.pictures), target_keys([line], url), strict=True)
    return " ".join([line.text, *(_describe_url(target) for target, key in targets if key not in known)]).strip()


def _describe_url(url: str) -> str:
    return "(a picture)" if url.startswith("data:") else f"({url})"


def _changed_words(old: str, new: str) -> DiffLine:
    before, after = WORDS_AND_SPACES.findall(old), WORDS_AND_SPACES.findall(new)
    if len(before) + len(after) > MAX_WORDS:
        return _changed_middle(before, after)
    pieces = []
    for operation, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        removed, added = "".join(before[start:end]), "".join(after[new_start:new_end])
        pieces += [Piece("same", removed)] if operation == "equal" else [Piece("del", removed), Piece("ins", added)]
    return [piece for piece in pieces if piece.text]


def _changed_middle(before: list[str], after: list[str]) -> DiffLine:
    """Mark everything from the first word that differs to the last as changed."""
    shorter = min(len(before), len(after))
    head = next((index for index in range(shorter) if before[index] != after[index]), shorter)
    tail = next((index for index in range(shorter - head) if before[-1 - index] != after[-1 - index]), shorter - head)
    pieces = [
        Piece("same", "".join(before[:head])),
        Piece("del", "".join(before[head : len(before) - tail])),
        Piece("ins", "".join(after[head : len(after) - tail])),
        Piece("same", "".join(before[len(before) - tail :])),
    ]
    return [piece for piece in pieces if piece.text]


def _neighbours(lines: Sequence[Line], index: int) -> range:
    """Return the lines that say what a changed one is about: the rest of its card, or else the line before it."""
    depth_after = lines[index + 1].depth if index + 1 < len(lines) else -1
    depth = max(lines[index].depth if index else -1, depth_after)
    # Widen the range to the block that the line shares with its closer neighbour, until that is too large for a card.
    start, end = index, index + 1
    while start > 0 and lines[start].depth >= depth and end - start <= SMALL_BLOCK:
        start -= 1
    while end < len(lines) and lines[end].depth >= depth and end - start <= SMALL_BLOCK:
        end += 1
    if any(line.block in ("li", "tr") and line.depth == depth for line in lines[max(index, 1) : index + 2]):
        return range(0)  # an item or a row names itself
    return range(start, end) if end - start <= SMALL_BLOCK else range(max(index - 1, 0), index)


def _title_above(lines: Sequence[Line], index: int) -> list[int]:
    """Return the nearest heading or header above a line, or nothing. One in a card that has ended does not count."""
    outermost = lines[min(index, len(lines) - 1)].depth if lines else 0
    for above in range(index - 1, -1, -1):
        depth_after = lines[above + 1].depth if above + 1 < len(lines) else 0
        if lines[above].is_title and depth_after <= outermost:
            return [above]
        outermost = min(outermost, lines[above].depth)
    return []


def _shorten(text: str) -> str:
    if len(text) <= 2 * CONTEXT_CHARACTERS + 5:
        return text
    return f"{text[:CONTEXT_CHARACTERS]} … {text[-CONTEXT_CHARACTERS:]}"
