"""Whether a picked element stands for an item ("the row named CHF") or for a position ("the first item")."""

import re
from dataclasses import dataclass
from typing import Literal

from clipwell.content.amounts import AmountRole, role_of_label
from clipwell.dom import dates, notices, numbers
from clipwell.dom.outline import Outline
from clipwell.dom.records import RECORD_TAGS, Column, RecordList, date_of, is_pinned, lists_around, time_heading_of
from clipwell.dom.tags import HEADINGS
from clipwell.errors import InputError
from clipwell.page import Selection

Follow = Literal["auto", "item", "position"]
FOLLOW_CHOICES: tuple[Follow, ...] = ("auto", "item", "position")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
PLACE = "this part of the page"
# Of a selection with more parts, only these are looked at.
MAX_PARTS = 12
MAX_PINNED = 10
# A longer text is a record's content, and not its name or a value.
MAX_NAME = 250
MAX_VALUE = 40


@dataclass(frozen=True)
class Intent:
    """What one picked element means."""

    lists: list[RecordList]
    """Those that it is in, from the innermost out."""
    by_position: list[RecordList]
    """Those of them in which it means a position. In the others it means the named record."""
    label: str
    """The term or label just before it, if it has one."""

    @property
    def by_name(self) -> list[RecordList]:
        return [records for records in self.lists[len(self.by_position) :] if name_columns(records)]

    def describe(self) -> str:
        """Say in words for the user what is followed, such as "the newest row"."""
        if self.by_position:
            records = self.by_position[-1]
            noun = _noun(records)
            position = unpinned_position(records)
            if position == len(records.records) - 1 > 1 and date_order(records) == "oldest first":
                return f"the newest {noun}"
            return f"the {ORDINALS[position]} {noun}" if position < len(ORDINALS) else f"{noun} number {position + 1}"
        if self.by_name:
            name = " ".join(name_columns(self.by_name[0])[0].text.split()).rstrip(":")
            if len(name) > 60:
                name = name[:59] + "…"
            return f"the {_noun(self.by_name[0])} named {name}"
        return f"the value labelled {self.label}" if self.label else PLACE


def check_follow(follow: str) -> None:
    if follow not in FOLLOW_CHOICES:
        raise InputError(f"follow must be one of {', '.join(FOLLOW_CHOICES)}, not {follow!r}")


def describe_intent(selection: Selection, follow: Follow) -> str:
    """Say in words what a tracker of this selection follows."""
    if selection.fields and selection.fields.many:
        return "every row of the list"
    if selection.page.converted_from and (description := _describe_converted(selection, follow)):
        return description
    nodes = outermost_kept(selection)
    if whole_list := _whole_list(selection.page.outline, nodes):
        return f"every {_noun(whole_list)} of the list"
    descriptions = {find_intent(selection.page.outline, node, follow).describe() for node in nodes[:MAX_PARTS]}
    if len(descriptions) == 1 and (len(nodes) == 1 or PLACE not in descriptions):
        return descriptions.pop()
    return "these parts of the page"


def _describe_converted(selection: Selection, follow: Follow) -> str | None:
    """Ask the rules that follow a JSON value or a line of text, since they do not go by the page's lists."""
    from clipwell.track.document_lines import LineMeaning  # noqa: PLC0415 - it imports this module
    from clipwell.track.json_matcher import JsonMatcher, is_json_pick  # noqa: PLC0415 - it imports this module

    nodes = outermost_kept(selection)
    if nodes and is_json_pick(selection):
        return JsonMatcher(selection, follow).describe()
    line = LineMeaning.of(selection.page, nodes[0], follow) if len(nodes) == 1 else None
    return line.describe() if line else None


def follows_position(selection: Selection, follow: Follow) -> bool:
    """Whether any part of the selection stands for a position in a list."""
    nodes = outermost_kept(selection)[:MAX_PARTS]
    return any(find_intent(selection.page.outline, node, follow).by_position for node in nodes)


def outermost_kept(selection: Selection) -> list[int]:
    tree = selection.page.tree
    return [node for node, outer in selection.marks.essential(tree).nested(tree) if outer is None]


def _whole_list(outline: Outline, nodes: list[int]) -> RecordList | None:
    """Return the list of which each record has one of the nodes."""
    records = next(lists_around(outline, nodes[0]), None) if len(nodes) > 1 else None
    if records is None or records.position > 0 or len(nodes) < len(records.records):
        return None
    return records if outline.tree.holds(records.records[-1], nodes[-1]) else None


def find_intent(outline: Outline, node: int, follow: Follow) -> Intent:
    """Work out what an element means, unless `follow` says so."""
    lists = [records for records in lists_around(outline, node) if not _is_sale_box(records)]
    if follow == "item" or not lists:
        return Intent(lists, [], _label_of(outline, node))
    if follow == "position":
        # The list that is meant is the first with real records, not the details inside one card.
        real_levels = (level for level, records in enumerate(lists) if _is_feed(records) or _has_values(records))
        position_levels = next(real_levels, 0) + 1
    else:
        position_levels = 1 if _means_newest(lists[0]) else 0
    # The newest entry of the newest day is still the newest.
    while (
        0 < position_levels < len(lists)
        and lists[position_levels].position == 0
        and _is_named_by_time(lists[position_levels])
    ):
        position_levels += 1
    return Intent(lists, lists[:position_levels], _label_of(outline, node))


def name_columns(records: RecordList) -> list[Column]:
    """Return the texts that name the record, the best first: words or, if it has none, a code or a date."""
    distinct = [column for column in records.columns if column.is_distinct and len(column.text) <= MAX_NAME]
    beside = [column for column in distinct if not _is_picked(records, column)]
    for columns in (beside, distinct):
        if worded := [column for column in columns if _is_worded(column.text)]:
            return sorted(worded, key=lambda column: not _is_title(records.outline, column.run))
    # A size such as "500 g" is a name too, if it leads the record.
    unworded = [column for column in beside or distinct if re.search(r"\w", column.text)]
    return [
        column
        for column in unworded
        if not _is_value(column.text) or (column is records.columns[0] and _is_size(column.text))
    ]


def unpinned_position(records: RecordList) -> int:
    """Return the record's position in its list, not counting the pinned ones before it."""
    leading = records.records[: min(records.position, MAX_PINNED)]
    return records.position - sum(is_pinned(records.outline, record) for record in leading)


def date_order(records: RecordList) -> Literal["newest first", "oldest first"] | None:
    """Say how the records near this one are sorted, if by date."""
    near = [each for each in sorted([records.record, *records.neighbours]) if not is_pinned(records.outline, each)]
    days = [day for record in near if (day := date_of(records.outline, record))]
    if len(days) < len(near) or len(set(days)) < 2:
        return None
    if days == sorted(days, reverse=True):
        return "newest first"
    return "oldest first" if days == sorted(days) else None


def _is_sale_box(records: RecordList) -> bool:
    """Whether the records are the lines "Was" and "Now" of one price, and the pick is in the second."""
    if len(records.records) > 4 or not records.columns or not _has_price(records):
        return False
    label = records.columns[0]
    has_earlier = any(role_of_label(twin) in (AmountRole.SUPERSEDED, AmountRole.REGULAR) for twin in label.twins)
    return has_earlier and role_of_label(label.text) == AmountRole.CURRENT


def _has_price(records: RecordList) -> bool:
    amounts = (numbers.parse_number(column.text) for column in records.columns if _is_value(column.text))
    return any(amount is not None and amount.currency for amount in amounts)


def _means_newest(records: RecordList) -> bool:
    """Whether a pick in a list's first record, or in the last of a log, means whichever is the newest."""
    outline = records.outline
    is_last_and_newest = records.position == len(records.records) - 1 > 1 and date_order(records) == "oldest first"
    if not (unpinned_position(records) == 0 or is_last_and_newest) or not _is_feed(records):
        return False
    if date_order(records) == "oldest first" and _has_price(records):
        return False  # a date on sale, and not an entry of a log
    picked = [column for column in records.columns if _is_picked(records, column)]
    beside = [column for column in records.columns if column not in picked]
    names = [column for column in beside if column.is_distinct and _is_worded(column.text)]
    if not beside:
        # A row of rates changes by itself, so following it by name shows something. A post never does.
        return _is_dated(records) or not _has_values(records)
    if not names or not picked:
        return _is_dated(records) or bool(picked and not _is_value(outline.text(records.node)))
    if any(column.text.endswith(":") for column in names) and len(beside) == 1:
        return False
    text = outline.text(records.node)
    if dates.is_date(text):
        return True
    is_state = not any(column.is_distinct or _is_title(outline, column.run) for column in picked)
    if is_state or _is_value(text):
        return False
    is_title = any(_is_title(outline, column.run) for column in picked) or picked[0].run < names[0].run
    return is_title or _is_dated(records)


def _is_feed(records: RecordList) -> bool:
    """Whether new records may join the list. The sections of a page are alike too, but are not one."""
    outline = records.outline
    if outline.tree.tags[records.record] in RECORD_TAGS or _is_dated(records):
        return True
    has_linked_name = any(
        column.is_distinct and outline.in_link[outline.owners[column.run]] for column in records.columns
    )
    siblings = [child for child in outline.tree.children(records.container) if outline.characters[child]]
    return has_linked_name and len(records.records) >= max(3, 0.7 * len(siblings))


def _is_dated(records: RecordList) -> bool:
    """Whether each record has a date, or starts with a version number."""
    for column in records.columns:
        texts = [column.text, *column.twins[:3]]
        if (len(texts) > 1 or len(records.records) == 1) and all(map(dates.is_date, texts)):
            return True
    return _is_named_by_time(records)


def _is_named_by_time(records: RecordList) -> bool:
    """Whether each record starts with a date or a version number, or stands under one."""
    if time_heading_of(records.outline, records.record) is not None:
        return True
    return bool(records.columns) and all(
        map(dates.is_time_name, [records.columns[0].text, *records.columns[0].twins[:3]])
    )


def _has_values(records: RecordList) -> bool:
    """Whether a record has something that may change while its name stays."""
    texts = [column.text for column in records.columns]
    has_link = any(records.outline.in_link[records.outline.owners[column.run]] for column in records.columns)
    is_name_and_state = (
        not has_link and (len(texts) in (2, 3) or ": " in texts[0]) and max(map(len, texts)) <= MAX_VALUE
    )
    return is_name_and_state or any(_is_measured(text) for text in texts[:12])


def _is_value(text: str) -> bool:
    """Whether a text is an amount or says what is in stock. A long whole number is a code."""
    if len(text) > MAX_VALUE:
        return False
    if notices.is_in_stock(text) is not None:
        return True
    if not re.search(r"\d", text) or len(re.findall(r"[^\W\d]+", text)) > 2:  # no digit, or over two words
        return False
    amount = numbers.parse_number(text)
    return amount is not None and (amount.unit is not None or not re.search(r"\d{6}", text))


def _is_measured(text: str) -> bool:
    """Whether a text is a price, a rate or another measure, and not just a count."""
    amount = numbers.parse_number(text) if _is_value(text) else None
    return amount is not None and (amount.unit is not None or not amount.is_integer())


def _is_size(text: str) -> bool:
    amount = numbers.parse_number(text)
    return amount is not None and amount.unit not in (None, "%") and not amount.currency


def _is_worded(text: str) -> bool:
    letters = sum(map(str.isalpha, text))
    return letters > sum(map(str.isdigit, text)) and not dates.is_date(text) and not _is_value(text)


def _is_title(outline: Outline, run: int) -> bool:
    owner = int(outline.owners[run])
    around = (owner, *list(outline.tree.ancestors(owner))[:2])
    return bool(outline.in_link[owner]) or any(outline.tree.tags[node] in HEADINGS for node in around)


def _is_picked(records: RecordList, column: Column) -> bool:
    return bool(records.outline.first_runs[records.node] <= column.run < records.outline.end_runs[records.node])


def _label_of(outline: Outline, node: int) -> str:
    run = int(outline.first_runs[node]) - 1
    if run < 0 or outline.characters[node] > MAX_VALUE or len(outline.runs[run]) > MAX_VALUE:
        return ""
    is_term = outline.tree.tags[node] == "dd" or outline.runs[run].endswith(":")
    return " ".join(outline.runs[run].split()).rstrip(": ") if is_term else ""


def _noun(records: RecordList) -> str:
    return "row" if records.outline.tree.tags[records.record] == "tr" else "item"
