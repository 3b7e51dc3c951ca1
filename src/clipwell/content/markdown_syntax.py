"""Plainer Markdown that renders the same. The writer escapes every sign that could be syntax, and writes emphasis as
HTML wherever it is in doubt. With the whole paragraph at hand, most of that can be undone.
"""

import re
import string
import unicodedata
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from clipwell.lazy import regex

GUARD = "\ufdd0"
"""A noncharacter. It follows each backslash, "<" and "&" that must stay as it is, such as those in code."""

# A line's end that is no hard break. No inline syntax reaches beyond that.
PARAGRAPH_END = regex(r"\n(?<!  \n)(?<!\\\n)")
# What may come before the text of a line: indentation, and the markers of quotes, list items and footnotes.
LINE_PREFIX = regex(r"(?:[ >]|[-*+] |\d+[.)] |\[\^[\w-]+\]: )*")

# Each alternative but the first is an escape that does nothing where it stands.
NEEDLESS_ESCAPE = regex(
    rf"""(?P<needed>\\\\ | \]\(<(?:\\.|[^>\\])*>)      # a backslash, or a link's destination
    | (?<=\d)\\[.)](?=\S)                              # 12.50 starts no list
    | \\[-+](?=[\w$€£])                                # nor does -30%
    | \\\#(?=\d+\b)                                    # #1 is neither a heading nor a tag
    | \\<(?![a-zA-Z/!?{GUARD}]|[^\s<>]*@)              # <1 g is neither HTML nor an e-mail address
    | (?<![\[^])\\\[(?![\^!]|[ xX]\\\])                # [sic] is not a wiki link, footnote, callout or task,
      (?:[^\[\]\\\n]|\\[^\[\]\n])*\\\](?![(\[:])       # and is not followed by what would make it a link
    """,
    re.VERBOSE,
)
# A no-break, thin or wide space between two words.
SPACE_REFERENCE = regex(r"&(?<=[^\s\\]&)#(160|819[2-9]|820[0-2]|8239|12288);(?=\S)")
SPACE_AFTER_BREAK = regex(r"(?<!\\)<br> ")
# Runs of a sign that makes emphasis, with or without backslashes. Any other escape is matched to be passed over.
DELIMITER_RUNS = {sign: regex(rf"(?P<run>(?:\\?[{sign}])+)|\\.") for sign in "*_~"}

# For each tag, its delimiters in order of preference.
EMPHASIS_DELIMITERS = {"strong": ("**", "__"), "em": ("*", "_"), "del": ("~~",), "s": ("~~",)}
HTML_EMPHASIS = {tag: regex(rf"<{tag}>((?:\\.|[^\\])*?)</{tag}>|\\.", re.DOTALL) for tag in EMPHASIS_DELIMITERS}
# Spaces and punctuation that mean nothing in Markdown, and so may be moved out of emphasis.
MOVABLE = " .,:;?'\"“”„‘’«»—–…·•/，。、：；！？「」『』（）《》【】"


class _Flanking(NamedTuple):
    """What a run of delimiters can do. See "left-flanking delimiter run" in the CommonMark specification."""

    can_open: bool
    can_close: bool


def guard(text: str) -> str:
    """Mark literal text so that `simplify` leaves it alone."""
    for sign in "\\<&":
        text = text.replace(sign, sign + GUARD)
    return text


def simplify(markdown: str) -> str:
    """Return Markdown without needless escapes, with delimiters for emphasis where they work, and without guards."""
    paragraphs = PARAGRAPH_END.split(markdown)
    simplified = [_simplify_paragraph(text) if "\\" in text or "<" in text else text for text in paragraphs]
    return SPACE_REFERENCE.sub(lambda match: chr(int(match[1])), "\n".join(simplified)).replace(GUARD, "")


def _simplify_paragraph(text: str) -> str:
    if "<br> " in text:
        text = SPACE_AFTER_BREAK.sub("<br>", text)
    for tag in EMPHASIS_DELIMITERS:
        if f"</{tag}>" in text:
            text = _write_with_delimiters(text, tag)
    if "\\" in text:
        text = NEEDLESS_ESCAPE.sub(_remove_escape, text)
        for sign in DELIMITER_RUNS:
            if f"\\{sign}" in text:
                text = _unescape_delimiters(text, sign)
    return text


def _remove_escape(match: re.Match[str]) -> str:
    text = match[0]
    if match["needed"]:
        return text
    if text.startswith("\\["):
        return f"[{NEEDLESS_ESCAPE.sub(_remove_escape, text[2:-2])}]"
    return text[1:]


def _unescape_delimiters(text: str, sign: str) -> str:
    """Unescape the runs of a sign that cannot make emphasis: by where they stand, or for want of a partner."""
    runs = {match: _possible_roles(match, sign) for match in DELIMITER_RUNS[sign].finditer(text) if match["run"]}
    first_opener = min((run.start() for run, roles in runs.items() if roles.can_open), default=len(text))
    has_pair = any(roles.can_close and run.start() > first_opener for run, roles in runs.items())

    pieces = []
    position = 0
    for run, roles in runs.items():
        is_all_escaped = run[0].count("\\") == run[0].count(sign)
        if is_all_escaped and not (has_pair and any(roles)) and not _could_start_block(run):
            pieces += [text[position : run.start()], run[0].replace("\\", "")]
            position = run.end()
    return "".join([*pieces, text[position:]])


def _could_start_block(run: re.Match[str]) -> bool:
    """Whether a run of signs could be a bullet, a rule or a code fence, if it were not escaped."""
    text = run.string
    line_start = text.rfind("\n", 0, run.start()) + 1
    if not LINE_PREFIX.fullmatch(text, line_start, run.start()):
        return False
    if "~" in run[0]:
        return run[0].count("~") >= len("~~~")
    return not text[run.end() : run.end() + 1].strip()


def _possible_roles(run: re.Match[str], sign: str) -> _Flanking:
    """Return what a run can do in any version of CommonMark."""
    if 0 < run[0].count("\\") < run[0].count(sign):  # a delimiter beside a literal sign
        return _Flanking(can_open=True, can_close=True)
    before, after = _neighbours_of(run)
    readings = _read_flanking(before, after, sign)
    return _Flanking(any(each.can_open for each in readings), any(each.can_close for each in readings))


def _write_with_delimiters(text: str, tag: str) -> str:
    """Replace each pair of an emphasis's tags with delimiters, if a reader of Markdown is sure to pair those."""
    previous_end = -1

    def convert(match: re.Match[str]) -> str:
        nonlocal previous_end
        if match[1] is None:  # an escape
            return match[0]
        touches_previous = match.start() == previous_end
        previous_end = match.end()
        return match[0] if touches_previous else _delimit(match, tag)

    return HTML_EMPHASIS[tag].sub(convert, text)


def _delimit(match: re.Match[str], tag: str) -> str:
    """Return an emphasis with delimiters. Punctuation that is in their way moves out, as in "**Note**:text"."""
    content = match[1]
    outer_before, outer_after = _neighbours_of(match)
    # After a number or a footnote's label, punctuation could start a list or a definition.
    choices_at_start = [" "] if outer_before.isdigit() or outer_before == "]" else [" ", MOVABLE]
    for movable_at_start, movable_at_end in product(choices_at_start, [" ", MOVABLE]):
        start = len(content) - len(content.lstrip(movable_at_start))
        end = len(content.rstrip(movable_at_end))
        inner = content[start:end]
        before = (outer_before + content[:start])[-1]
        after = (content[end:] + outer_after)[0]
        for delimiter in EMPHASIS_DELIMITERS[tag]:
            if inner and _can_enclose(delimiter[0], before, inner, after):
                return f"{content[:start]}{delimiter}{inner}{delimiter}{content[end:]}"
    return match[0]


def _can_enclose(sign: str, before: str, inner: str, after: str) -> bool:
    last_is_sign = inner[-1] == sign and inner[-2:-1] != "\\"
    if sign in (before, inner[0], after) or last_is_sign or inner[-1] == "\\":
        return False
    opens = all(each.can_open for each in _read_flanking(before, inner[0], sign))
    closes = all(each.can_close for each in _read_flanking(inner[-1], after, sign))
    return opens and closes


def _neighbours_of(match: re.Match[str]) -> tuple[str, str]:
    """Return the characters before and after a match. The edge of the text counts as a space."""
    text = match.string
    before = text[match.start() - 1] if match.start() else " "
    return before, text[match.end() : match.end() + 1] or " "


@lru_cache(maxsize=1024)
def _read_flanking(before: str, after: str, sign: str) -> list[_Flanking]:
    """Return what a run can do between two characters, in each version of CommonMark.

    Since version 0.31, symbols such as "€" count as punctuation.
    """
    readings = []
    for categories in ("P", "PS"):
        is_punctuation_before = _is_punctuation(before, categories)
        is_punctuation_after = _is_punctuation(after, categories)
        is_left = not after.isspace() and (not is_punctuation_after or before.isspace() or is_punctuation_before)
        is_right = not before.isspace() and (not is_punctuation_before or after.isspace() or is_punctuation_after)
        if sign == "_" and is_left and is_right:  # within a word, an underscore is a letter
            readings.append(_Flanking(is_punctuation_before, is_punctuation_after))
        else:
            readings.append(_Flanking(is_left, is_right))
    return readings


def _is_punctuation(character: str, categories: str) -> bool:
    return character in string.punctuation or character == GUARD or unicodedata.category(character)[0] in categories
