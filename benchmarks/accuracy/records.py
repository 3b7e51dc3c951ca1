"""Comparing named values by their texts. Like text.py, it does not use clipwell."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import turbohtml

from benchmarks.accuracy.text import f1_percent, split_words

# Each field's text, or None where there is none.
Record = dict[str, str | None]

# A step of a path, such as "/div[2]", with its tag and its position.
PATH_STEP = re.compile(r"/([^/\[]+)\[(\d+)\]")
LONG_TEXT_WORDS = 8
LONG_TEXT_MIN_F1 = 90

# Each text of a list is compared with many others.
_split_words_cached = cache(split_words)


def is_same_text(answer: str | None, gold: str | None) -> bool:
    """Return whether two texts are one value, ignoring spacing, punctuation and case. A long one may differ a bit."""
    answer_words = _split_words_cached(answer or "")
    gold_words = _split_words_cached(gold or "")
    if "".join(answer_words) == "".join(gold_words):
        return True
    return len(gold_words) >= LONG_TEXT_WORDS and f1_percent(answer_words, gold_words) >= LONG_TEXT_MIN_F1


def is_same_record(answer: Record, gold: Record) -> bool:
    return all(is_same_text(answer.get(name), gold.get(name)) for name in answer.keys() | gold.keys())


def score_records(answers: list[Record], expected: list[Record]) -> float:
    """Return the F1 by whole records, from 0 to 100. Order is ignored, and each expected record is matched once."""
    unmatched = list(expected)
    for answer in answers:
        gold = next((record for record in unmatched if is_same_record(answer, record)), None)
        if gold is not None:
            unmatched.remove(gold)
    matched = len(expected) - len(unmatched)
    return 100 * 2 * matched / (len(answers) + len(expected) or 1)


def to_records(extracted: Iterable[Mapping[str, Any]]) -> list[Record]:
    """Return the texts of the rows that an `Extractor` gave."""
    return [{name: value.text if value else None for name, value in row.items()} for row in extracted]


def parse_html(html: str) -> turbohtml.Document:
    return turbohtml.parse(html, scripting=True)


def read_record(document: turbohtml.Document, paths: Mapping[str, str]) -> Record:
    return {name: read_text(document, path) for name, path in paths.items()}


def read_text(document: turbohtml.Document, path: str) -> str | None:
    """Return the text of the element at an absolute path, or None if it is missing or blank."""
    element = document
    for tag, position in PATH_STEP.findall(path):
        siblings = [child for child in element.children if isinstance(child, turbohtml.Element) and child.tag == tag]
        if len(siblings) < int(position):
            return None
        element = siblings[int(position) - 1]
    return element.text.strip() or None
