"""Splitting a line of plain text into its label and its value, as "Pump 2" and "1.72" in "Pump 2: 1.72"."""

from dataclasses import dataclass

from clipwell.lazy import regex

# A bullet or a number, which says nothing about its line.
LIST_MARKER = regex(r"(?:[•*-]|\d+(?:\.\d+)*[.)])\s+")
# A metric, as in 'disk_free{dev="sda2"} 60'. The signs in its braces belong to its name.
METRIC = regex(r"([\w:.]+\{.*\})(\s+)(?=\S)")
# What a line starts with, up to a sign such as ":" or "=", a wide gap, or the comma of a CSV file.
LABEL_BEFORE_SIGN = regex(r"(.{1,60}?)(:(?!\d\d(?![\d.]))|==?|[|\t]|  |[,;](?!\s)(?!(?<=\d,)\d{2,3}(?![\d.,])))")
# As in "Pump 2 1.72", but not in "Total 1 299.00".
LABEL_WITH_NUMBER = regex(r"([^\W\d]\D{0,60} \d+)( )(?!\d{3}[.,])(?=-?\d+[.,]\d+\D{0,6}$)")
# As in "sda2 60".
LABEL_BEFORE_NUMBER = regex(r"([^\W\d](?:\D|(?<=\w)\d){0,60}?)( )(?=\W*\d)")
# As in "Release v2".
LABEL_BEFORE_DIGIT = regex(r"([^\W\d]\D{0,60}?)()(?=\W*\d)")
# Two fields that name a row together: its number and its name, or a pair of codes such as "EUR,USD".
LABEL_OF_TWO_FIELDS = regex(r"(\d{1,3}[,;\t]\"?[^\W\d][^,;\t]*|[A-Z]{3}[,;\t][A-Z]{3})([,;\t])")
# A size before a path, as `du` writes it, is no label.
SIZE_BEFORE_PATH = regex(r"[\d.,]+[KMGT]?\s+[\w.~-]*/")
IP_ADDRESS = regex(r"(\d{1,3}(?:\.\d{1,3}){3})( )")
LABEL_PATTERNS = (
    IP_ADDRESS,
    LABEL_OF_TWO_FIELDS,
    LABEL_BEFORE_SIGN,
    LABEL_WITH_NUMBER,
    LABEL_BEFORE_NUMBER,
    LABEL_BEFORE_DIGIT,
)
# A line with more words is prose, which has no label, unless it is a row of fields.
MAX_LABELLED_WORDS = 14
FIELD_SEPARATORS = frozenset(",;|\t")


@dataclass(frozen=True)
class LabelledLine:
    label: str
    """What the line gives a value for. It may have none."""
    separator: str
    value: str


def strip_list_marker(text: str) -> str:
    marker = LIST_MARKER.match(text)
    return text[marker.end() :] if marker else text


def split_label(text: str) -> LabelledLine:
    """Split a line that has no indentation and no list marker."""
    match = METRIC.match(text)
    if match is None and not SIZE_BEFORE_PATH.match(text):
        match = next(filter(None, (pattern.match(text) for pattern in LABEL_PATTERNS)), None)
        if match and len(text.split()) > MAX_LABELLED_WORDS and match[2] not in FIELD_SEPARATORS:
            match = None
    if match is None:
        return LabelledLine("", "", text)
    return LabelledLine(match[1].strip(), match[2], text[match.end() :])
