"""What counts as a change, and how one reads."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from clipwell.content.data import unordered_text
from clipwell.dom.words import UNSPACED
from clipwell.page import Selection
from clipwell.server.clips.blobs import digest_of

# A long run of letters and digits that changes between them often is a session, a nonce or a hash.
TOKEN = re.compile(r"(?<![\w-])(?=[\w-]{16})(?:[_-]*[a-zA-Z]*[_-]*\d++[a-zA-Z_-]){2}[\w-]*", re.ASCII)
PIECES = re.compile(rf"\s+|[{UNSPACED}]|[^\s{UNSPACED}]+")
# Comparing takes the square of the length, so more than this is shown as replaced whole.
MAX_LINES, MAX_PIECES, CONTEXT = 3000, 1500, 1


class Content(NamedTuple):
    """Digests of a selection. Markup, spacing and tokens are in none of them."""

    whole: str
    """With its links and pictures, but for their queries."""
    words: str
    """Or, if it has none, its pictures or else its players."""
    unordered: str


def content_of(selection: Selection) -> Content:
    def steady(text: str) -> str:
        return "".join((TOKEN.sub("", text).strip() or text).split())

    linked, shown = selection.links(), selection.images()
    links, images = ([TOKEN.sub("", re.split("[?#;]", each.url)[0]) for each in some] for some in (linked, shown))
    text = steady(selection.text())
    pictures = [] if text else [each.url.partition("?")[0] for each in shown] or [each.url for each in linked]
    unordered = unordered_text(selection.cleaned, steady)
    return Content(
        digest_of(text, pictures, links, images), digest_of(text, pictures), digest_of(unordered, sorted(pictures))
    )


Line = list[tuple[str, str]]
"""Pieces of text, each "same", "del" or "ins". An empty line stands for unchanged ones that are not shown."""


def difference(old: str, new: str) -> list[Line]:
    before, after = ([line for line in text.splitlines() if line.strip()] for text in (old, new))
    lines: list[Line] = []
    if len(before) + len(after) > 2 * MAX_LINES:
        gone, come = set(before) - set(after), set(after) - set(before)
        return [[("del", each)] for each in before if each in gone] + [
            [("ins", each)] for each in after if each in come
        ]
    for group in SequenceMatcher(None, before, after).get_grouped_opcodes(CONTEXT):
        lines += [[]] * bool(lines)
        for kind, start, end, new_start, new_end in group:
            removed, added = before[start:end], after[new_start:new_end]
            if kind == "equal":
                lines += [[("same", line)] for line in removed]
            elif len(removed) == len(added):
                lines += [list(_within(*pair)) for pair in zip(removed, added, strict=True)]
            else:
                lines += [[("del", line)] for line in removed] + [[("ins", line)] for line in added]
    return lines


def _within(old: str, new: str) -> Iterator[tuple[str, str]]:
    before, after = PIECES.findall(old), PIECES.findall(new)
    if len(before) + len(after) > MAX_PIECES:
        before, after = [old], [new]
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        removed, added = "".join(before[start:end]), "".join(after[new_start:new_end])
        yield from (
            [("same", removed)] if kind == "equal" else (each for each in (("del", removed), ("ins", added)) if each[1])
        )


def as_text(lines: list[Line]) -> str:
    """The changed lines, before and after."""
    return "\n".join(
        f"{sign} {''.join(text for kind, text in line if kind != other)}"
        for line in lines
        if any(kind != "same" for kind, _ in line)
        for sign, other in (("-", "ins"), ("+", "del"))
        if any(kind != other for kind, _ in line)
    )
