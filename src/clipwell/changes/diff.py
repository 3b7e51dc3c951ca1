"""The lines that differ between two snapshots, for a person to read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from clipwell.changes.noise import WILDCARD, target_keys, text_key
from clipwell.changes.snapshot import Snapshot
from clipwell.content.lines import Line
from clipwell.dom.words import UNSPACED
from clipwell.lazy import regex

WORDS_AND_SPACES = regex(rf"\s+|[{UNSPACED}]|[^\s{UNSPACED}]+")
# Aligning takes the square of the length, so more than this is compared in a rougher way.
MAX_LINES, MAX_WORDS = 3000, 1500
# A block of up to this many lines is a card or a row, and is shown whole.
SMALL_BLOCK = 4
# How much of an unchanged text is shown on each side of a change.
CONTEXT_CHARACTERS = 120


class Piece(NamedTuple):
    kind: Literal["same", "del", "ins"]
    text: str


DiffLine = list[Piece]
"""An empty one stands for unchanged lines that are not shown."""


def difference(old: Snapshot, new: Snapshot) -> list[DiffLine]:
    """Return the changed lines, each with the heading and the neighbours that say what it is about."""
    old_keys, new_keys = _line_keys(old), _line_keys(new)
    if len(old_keys) + len(new_keys) > 2 * MAX_LINES:
        return [*_unmatched(old, old_keys, new_keys, "del"), *_unmatched(new, new_keys, old_keys, "ins")]

    changes: dict[int, list[DiffLine]] = {}  # by the new line that they stand before, or in place of
    unchanged, context = set[int](), set[int]()
    for operation, start, end, new_start, new_end in _align(old, new, old_keys, new_keys):
        if operation == "equal":
            unchanged.update(range(new_start, new_end))
            continue
        changes[new_start] = list(_changed_lines(old.lines[start:end], new.lines[new_start:new_end], old.url, new.url))
        if operation == "replace":
            context.update(_neighbours(new.lines, new_start))
        context.update(_title_over(new.lines, new_start))

    shown: list[DiffLine] = []
    has_skipped = False
    for place in range(len(new.lines) + 1):
        lines = changes.get(place, [])
        if place in unchanged and place in context:
            lines = [*lines, [Piece("same", new.lines[place].text)]]
        if lines and shown and has_skipped:
            shown.append([])
        shown += lines
        has_skipped = (has_skipped and not lines) or (place in unchanged and place not in context)
    return shown


def as_text(lines: list[DiffLine]) -> str:
    """Write a difference with - before each old line, + before each new one, and spaces before the others."""
    written = []
    for line in filter(None, lines):
        kinds = {piece.kind for piece in line}
        if kinds == {"same"}:
            written.append(f"  {_shortened(line[0].text)}")
            continue
        for sign, left_out in (("-", "ins"), ("+", "del")):
            if kinds != {left_out}:
                texts = (_shortened(text) if kind == "same" else text for kind, text in line if kind != left_out)
                written.append(f"{sign} {''.join(texts)}")
    return "\n".join(written)


def suggest_ignore(line: DiffLine) -> str:
    """Return a phrase that makes `compare` ignore changes like this one, or "" if the line has no lasting words."""
    lasting = [piece.text.strip() for piece in line if piece.kind == "same"]
    longest = max(lasting, key=len, default="")
    if len(lasting) == len(line) or not any(map(str.isalpha, longest)):
        return ""
    changed = [piece.text for piece in line if piece.kind != "same"]
    pattern = "".join(WILDCARD if piece.kind == "ins" else piece.text for piece in line if piece.kind != "del")
    only_numbers = all(len(text.split()) == 1 and any(map(str.isdigit, text)) for text in changed)
    if only_numbers and len(changed) == 2 * pattern.count(WILDCARD) and len(pattern) <= CONTEXT_CHARACTERS:
        return pattern
    return "" if WILDCARD in longest else " ".join(longest.split()[:8])


def _line_keys(snapshot: Snapshot) -> list[tuple[str, ...]]:
    return [(text_key([line]), *target_keys([line], snapshot.url)) for line in snapshot.lines]


def _align(
    old: Snapshot, new: Snapshot, old_keys: list[tuple[str, ...]], new_keys: list[tuple[str, ...]]
) -> Sequence[tuple[str, int, int, int, int]]:
    """Return difflib's opcodes. Where a line has moved past a heading, it is the line that they name."""
    opcodes = SequenceMatcher(None, old_keys, new_keys).get_opcodes()
    changed = [opcode for opcode in opcodes if opcode[0] != "equal"]
    removed = {
        old_keys[place] for _, start, end, _, _ in changed for place in range(start, end) if old.lines[place].is_title
    }
    if not any(key in removed for *_, start, end in changed for key in new_keys[start:end]):
        return opcodes
    return SequenceMatcher(None, _with_titles(old, old_keys), _with_titles(new, new_keys)).get_opcodes()


def _with_titles(snapshot: Snapshot, keys: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    title = ""
    titled = []
    for line, key in zip(snapshot.lines, keys, strict=True):
        title = key[0] if line.is_title else title
        titled.append((title, *key))
    return titled


def _unmatched(
    snapshot: Snapshot, keys: list[tuple[str, ...]], others: list[tuple[str, ...]], kind: Literal["del", "ins"]
) -> Iterator[DiffLine]:
    """The lines that the other side lacks, wherever they stand."""
    left = Counter(others)
    for line, key in zip(snapshot.lines, keys, strict=True):
        left[key] -= 1
        if left[key] < 0:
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
    return line.text or " ".join(map(_address, line.pictures))


def _with_targets(line: Line, url: str | None, other: Line, other_url: str | None) -> str:
    """The line's text, followed by those of its links and pictures that the other line lacks."""
    known = set(target_keys([other], other_url))
    targets = zip((*line.links, *line.pictures), target_keys([line], url), strict=True)
    return " ".join([line.text, *(_address(target) for target, key in targets if key not in known)]).strip()


def _address(url: str) -> str:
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
    """Everything from the first word that differs to the last."""
    shorter = min(len(before), len(after))
    head = next((place for place in range(shorter) if before[place] != after[place]), shorter)
    tail = next((place for place in range(shorter - head) if before[-1 - place] != after[-1 - place]), shorter - head)
    pieces = [
        Piece("same", "".join(before[:head])),
        Piece("del", "".join(before[head : len(before) - tail])),
        Piece("ins", "".join(after[head : len(after) - tail])),
        Piece("same", "".join(before[len(before) - tail :])),
    ]
    return [piece for piece in pieces if piece.text]


def _neighbours(lines: Sequence[Line], place: int) -> range:
    """The lines that name a changed one: the rest of its card, or else the line before it."""
    depth_after = lines[place + 1].depth if place + 1 < len(lines) else -1
    depth = max(lines[place].depth if place else -1, depth_after)
    start, end = place, place + 1
    while start > 0 and lines[start].depth >= depth and end - start <= SMALL_BLOCK:
        start -= 1
    while end < len(lines) and lines[end].depth >= depth and end - start <= SMALL_BLOCK:
        end += 1
    if any(line.block in ("li", "tr") and line.depth == depth for line in lines[max(place, 1) : place + 2]):
        return range(0)  # an item or a row names itself
    return range(start, end) if end - start <= SMALL_BLOCK else range(max(place - 1, 0), place)


def _title_over(lines: Sequence[Line], place: int) -> list[int]:
    """The nearest heading or header above a line, unless that belongs to a card that has ended."""
    outermost = lines[min(place, len(lines) - 1)].depth if lines else 0
    for above in range(place - 1, -1, -1):
        depth_after = lines[above + 1].depth if above + 1 < len(lines) else 0
        if lines[above].is_title and depth_after <= outermost:
            return [above]
        outermost = min(outermost, lines[above].depth)
    return []


def _shortened(text: str) -> str:
    if len(text) <= 2 * CONTEXT_CHARACTERS + 5:
        return text
    return f"{text[:CONTEXT_CHARACTERS]} … {text[-CONTEXT_CHARACTERS:]}"
