"""A value that is only a part of a line, such as "6-10" in "Height: 6-10"."""

import re
from dataclasses import dataclass

from clipwell.lazy import regex

# What stands between the values of one line, as in "Acme · Berlin", "Acme, Berlin" or "Acme (Berlin)".
SEPARATOR = r"[·•|;()\n\t]|,(?=\s)|(?<=\s)[-–—/](?=\s)"
ENDS_WITH_SEPARATOR = regex(r"(?:[·•|;(),\n\t]|\s[-–—/])[ ]*$")
STARTS_WITH_SEPARATOR = regex(rf"[ ]*({SEPARATOR})")
# A label at the end of a text: "Height:", or a word such as "by" that introduces a value without a colon.
ENDS_WITH_LABEL = regex(
    r"(?i)(?:(?:[^\W\d][\w.'’/&-]*\ ?){1,4}[:：]|(?<!\w)(?:by|von|par|por|door|serves|posted|from))(?=\s*$)"
)
# The label of the next value in a line, as in "Height: 6-10 Weight: 200".
NEXT_LABEL = regex(r"\s+([^\W\d][\w.'’/-]*[:：])(?=\s)")
LAST_WORD = regex(r"[^\W\d]+\.?(?=\s*$)")
FIRST_WORD = regex(r"\s*([^\W\d]+)")
# A value that reads as complete without a separator around it: it starts with a digit or a currency's sign.
FIGURE = regex(r"[^\w\s]{0,2}\d")


@dataclass(frozen=True)
class LinePart:
    """The text between two delimiters. Each is a label, a word or a separator, or "" for an end of the text."""

    before: str
    after: str
    ordinal: int = 0
    """How often `before` occurs ahead of the one that is meant."""
    separators: int | None = None
    """If only its place among separators tells the value from its neighbours: how many of them the text has."""

    @classmethod
    def around(cls, text: str, start: int, end: int) -> "LinePart | None":
        """Return the rule that cuts `text[start:end]` out, or None if that is all of it, or only some of its words."""
        head = text[:start]
        tail = text[end:]
        is_figure = FIGURE.match(text, start) is not None
        before = _find_delimiter_before(head, is_figure=is_figure)
        after = _find_delimiter_after(tail, is_figure=is_figure)
        if before is None or after is None or not (before or after):
            return None
        ordinal = len(_pattern_for(before).findall(head)) - 1 if before else 0
        is_named = _is_word(before) or _is_word(after)
        is_start = not before and after in ("\n", "(") and not is_figure  # what follows is only a remark on it
        separators = None if is_named or is_start else _count_separators(text)
        return cls(before, after, max(ordinal, 0), separators)

    def cut(self, text: str) -> str | None:
        """Return this part of another text, or None if that text lacks it."""
        if self.separators is not None and _count_separators(text) != self.separators:
            return None
        if _is_word(self.after) and not _is_word(self.before):
            return self._cut_before_word(text)
        start = 0
        if self.before:
            delimiters = list(_pattern_for(self.before).finditer(text))
            if len(delimiters) <= self.ordinal:
                return None
            start = delimiters[self.ordinal].end()
        rest = text[start:].lstrip()
        if self.before or not self.after:
            rest = rest.partition("\n")[0]
        if self.after and (delimiter := _pattern_for(self.after).search(rest)):
            rest = rest[: delimiter.start()]
        elif _is_word(self.before) and (label := NEXT_LABEL.search(f" {rest} ")):
            rest = rest[: max(label.start() - 1, 0)]
        return rest.strip(" \n\t·•|;,") or None

    def _cut_before_word(self, text: str) -> str | None:
        """Return what stands between `after` and the separator before it, as "12" does in "May · 12 comments"."""
        delimiter = _pattern_for(self.after).search(text)
        if delimiter is None:
            return None
        return re.split(SEPARATOR, text[: delimiter.start()].rstrip())[-1].strip() or None


def _find_delimiter_before(head: str, *, is_figure: bool) -> str | None:
    """Return the delimiter at the end of the text before a value, or None if the value starts amid other words."""
    if not head.strip():
        return ""
    if label := ENDS_WITH_LABEL.search(head[-100:]):
        return label[0].strip()
    if separator := ENDS_WITH_SEPARATOR.search(head):
        return separator[0].strip(" ")
    word = LAST_WORD.search(head[-100:]) if is_figure else None
    return word[0] if word else None


def _find_delimiter_after(tail: str, *, is_figure: bool) -> str | None:
    """Return the delimiter at the start of the text after a value, or None if the value ends amid other words."""
    if not tail.strip(" ."):
        return ""
    if delimiter := STARTS_WITH_SEPARATOR.match(tail) or NEXT_LABEL.match(tail):
        return delimiter[1]
    word = FIRST_WORD.match(tail) if is_figure else None
    return word[1] if word else None


def _is_word(delimiter: str) -> bool:
    return any(map(str.isalpha, delimiter))


def _pattern_for(delimiter: str) -> re.Pattern[str]:
    """Return a pattern for a delimiter. A word matches in the singular and the plural, and a dash only between spaces."""
    if not _is_word(delimiter):
        edge = r"(?=\s)" if delimiter in (",", "-", "–", "—", "/") else ""
        return re.compile(re.escape(delimiter) + edge)
    if delimiter[-1].isalpha():
        return re.compile(rf"(?<![^\W\d]){re.escape(delimiter.removesuffix('s'))}s?(?![^\W\d])", re.IGNORECASE)
    return re.compile(rf"(?<![^\W\d]){re.escape(delimiter)}", re.IGNORECASE)


def _count_separators(text: str) -> int:
    return len(re.findall(SEPARATOR, text))
