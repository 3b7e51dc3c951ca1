"""Following one item of a JSON array: by what names it, such as its id, or else by its position."""

from collections import Counter
from itertools import pairwise

from clipwell.dom import dates
from clipwell.dom.json_index import VALUE, JsonIndex, Members, Path, Place
from clipwell.lazy import regex
from clipwell.track.intent import Follow

# The keys of an item's own code, and then those of its name.
ID_KEY = regex(r"(?i)_?(?:id|uu?id|guid|sku|isbn|ean|gtin|upc|slug|code|key|symbol|ticker)$")
NAME_KEY = regex(r"(?i)(?:.*[_-])?(?:name|title|label|id|url|link|version|tag)$|.*(?-i:[a-z](?:Id|Name))$")
# The keys of a serial number. In a dated series, it only counts the entries.
SERIAL_KEY = regex(r"(?i).*(?:number|nummer|numero|nr)$|(?:.*[_-])?no$")
# The keys of a place in the array, which passes from one item to another.
PLACE_KEY = regex(r"(?i)(?:.*[_-])?(?:cursor|rank|ranking|position|pos|index|idx|offset|row(?:_?(?:id|number))?)$")
# The keys that tell the variants of one product apart.
VARIANT_KEY = regex(r"(?i)(?:size|colou?r|variant|currency|unit)$")
VERSION_KEY = regex(r"(?i)(?:.*[_-])?version$")
TIME_KEY = regex(r"(?i)(?:time|timestamp|date|datetime|dt|ts)$")
# The keys of when an item was edited, which makes no series of the array.
EDIT_TIME_KEY = regex(r"(?i).*(?:updated|modified|changed|checked|seen)")
UNIX_TIME = regex(r"1[5-9]\d{8}(?:000)?$")
ISO_DATE = regex(r"\d{4}-\d\d-\d\d")
# A whole number with fewer digits may well be a count or a row number.
MIN_CODE_DIGITS = 4
LAST = -1
WHOLE_ITEM: Path = ()


class ItemRule:
    """How the item at a path is found again. `picked` are the paths from it to the values that are marked in it."""

    def __init__(self, index: JsonIndex, path: Path, picked: set[Path], follow: Follow) -> None:
        item = _Item(index, path, picked)
        self._item = item
        self._position = item.position
        self._names: Members = {}
        """The values that tell it from the other items. With none, its position is followed."""
        self._means_item = False
        if follow == "auto" and item.is_last_of_log():
            self._position = LAST
        elif follow == "item" or (follow == "auto" and not item.means_first()):
            self._names = item.choose_names(may_use_any_pick=follow == "item")
            self._means_item = True
        self._captions: dict[Path, str] = {}
        if follow != "position" and not self._names and item.is_number():
            self._captions = _read_captions(index, path)

    def find(self, index: JsonIndex, array: Path) -> list[int]:
        """Return the positions of the items in an array that may be this one."""
        count = len(index.items.get(array, ()))
        if not self._names:
            return [self._position % count] if count > max(self._position, 0) else []
        items = index.read_items(array)
        return [position for position, item in enumerate(items) if self._names.items() <= item.items()]

    def has_conflict(self, index: JsonIndex, array: Path) -> bool:
        """Whether the other values in an array speak against the one item that is found in it."""
        positions = self.find(index, array)
        if len(positions) != 1:
            return False
        if self._captions and not self._captions.items() <= _read_captions(index, (*array, positions[0])).items():
            return True
        return self._means_item and self._item.is_contradicted(self._names, index.read_items(array), positions[0])

    def describe(self) -> str:
        """Return it as a step of a path: "[id=42]", "[0]" or "[last]"."""
        if self._names:
            names = (f"{member[-1]}={text[:60]}" if member else text[:60] for member, text in self._names.items())
            return f"[{', '.join(names)}]"
        return "[last]" if self._position == LAST else f"[{self._position}]"


class NumberedKey:
    """A key such as "2" in an object that stands for an array. It may pass to another item, as a row number does."""

    def __init__(self, index: JsonIndex, path: Path, picked: set[Path]) -> None:
        self.key = str(path[-1])
        self._names = {member: text for member, text in _read_names(index, path).items() if member not in picked}

    def has_conflict(self, index: JsonIndex, outer: Path) -> bool:
        """Whether the object under the key has none of its names any more."""
        return bool(self._names) and self._names.items().isdisjoint(_read_names(index, (*outer, self.key)).items())

    def describe(self) -> str:
        return f".{self.key}"


class _Item:
    """One item of the picked document. A *member* is the path from it to one of its simple values."""

    def __init__(self, index: JsonIndex, path: Path, picked: set[Path]) -> None:
        self.position = int(path[-1])
        self._picked = picked
        self._items = index.read_items(path[:-1])
        members = self._items[self.position]
        self._texts = {member: text for member, text in members.items() if not PLACE_KEY.match(_key_of(member))}
        nodes = index.members_of(index.items[path[:-1]][self.position])
        self._types = {member: index.type_of(node) for member, node in nodes.items()}
        self._times = [member for member, text in self._texts.items() if _is_time(member, text)]
        self._words = [
            member
            for member, text in self._texts.items()
            if self._types[member] == "string" and member not in self._times and any(map(str.isalpha, text))
        ]

    def is_number(self) -> bool:
        return self._types.get(WHOLE_ITEM) == "number"

    def is_last_of_log(self) -> bool:
        return self.position == len(self._items) - 1 > 0 and self._is_in_log()

    def means_first(self) -> bool:
        """Whether it stands for whichever item is first. Its name or date does, but an amount beside a name does not."""
        if self.position > 0:
            return False
        if self._is_in_log():
            return True
        if WHOLE_ITEM in self._picked:
            return bool(self._times) or WHOLE_ITEM in self._texts
        if all(VERSION_KEY.match(_key_of(member)) for member in self._picked) and self._has_plain_name():
            return False
        names = {member for member in self._picked if _has_name_key(member) or member in self._times}
        return bool(names) and all(self._types.get(member) == "string" for member in self._picked - names)

    def choose_names(self, *, may_use_any_pick: bool) -> Members:
        """Return the values that tell it from the others. A picked one comes last, since it is expected to change."""
        keyed = [member for member in self._texts if _has_name_key(member) and self._types[member] != "literal"]
        keyed.sort(key=self._rank_name)
        own_words = [member for member in self._words if self._differs_in_all(member)]
        candidates = list(dict.fromkeys([*keyed, *own_words, *self._guess_codes(), *self._words, *self._times]))
        beside = [member for member in candidates if member not in self._picked]
        with_picked = [
            member for member in candidates if may_use_any_pick or member in (*beside, *keyed, *self._times, WHOLE_ITEM)
        ]
        has_key_beside = any(map(_has_name_key, beside)) or not keyed
        return (self._narrow_down(beside) if has_key_beside else {}) or self._narrow_down(with_picked)

    def is_contradicted(self, names: Members, new_items: list[Members], position: int) -> bool:
        """Whether the new item at a position, which has these names, may be another item by its other values."""
        found = new_items[position]
        others = [member for member in self._texts if member not in names and member not in self._times]
        if self._are_names_weak(names, new_items):
            words = [member for member in others if member in self._words and member not in self._picked]
            own_words = [member for member in words if len(self._items) > 1 and self._differs_in_all(member)]
            if own_words and not any(found.get(member) == self._texts[member] for member in own_words):
                return True
        else:
            # Prices and states pass from one item to another, so only other names count against a good one.
            others = [member for member in others if self._is_name(member) or self._is_long_code(member)]
        return self._has_other_qualifier(names, found) or self._is_outvoted(others, new_items, position)

    def _are_names_weak(self, names: Members, new_items: list[Members]) -> bool:
        """Whether it is known only by its position, or by short numbers that may be counts or row numbers."""
        for member, text in names.items():
            if not text.isdecimal() or len(text) >= MIN_CODE_DIGITS:
                return False
            has_moved = any(
                old.get(member) != new.get(member) for old, new in zip(self._items, new_items, strict=False)
            )
            if has_moved and _has_name_key(member):
                return False
        return True

    def _has_other_qualifier(self, names: Members, found: Members) -> bool:
        """Whether a word that belongs to its name has changed: its size, or "EUR" in {"base": "EUR", "quote": "USD"}."""
        words = [member for member in self._words if member not in self._picked]
        qualifiers = [member for member in words if VARIANT_KEY.match(_key_of(member))]
        if names and not any(map(_has_name_key, names)):
            members = list(self._texts)
            before_name = members[: max(map(members.index, names))]
            qualifiers += [member for member in words if member in before_name]
        return any(found.get(member) != self._texts[member] for member in qualifiers)

    def _is_outvoted(self, members: list[Path], new_items: list[Members], position: int) -> bool:
        """Whether more of some members pair this item or the found one with a third, than with each other."""
        agreements = 0
        votes_for_new: Counter[int] = Counter()  # the other new items that have this one's values
        votes_for_old: Counter[int] = Counter()  # the other old items whose values the found one has
        for member in members:
            old_owners = _find_sole_owners(self._items, member)
            new_owners = _find_sole_owners(new_items, member)
            shared = old_owners.keys() & new_owners.keys()
            old_text = self._texts[member]
            new_text = new_items[position].get(member)
            if old_text == new_text:
                agreements += old_text in shared
                continue
            if old_text in shared:
                votes_for_new[new_owners[old_text]] += 1
            if new_text is not None and new_text in shared:
                votes_for_old[old_owners[new_text]] += 1
        return max([0, *votes_for_new.values(), *votes_for_old.values()]) > agreements

    def _rank_name(self, member: Path) -> tuple[bool, bool, int, bool]:
        """Return a sort key that puts the most lasting names first."""
        key = _key_of(member)
        return bool(VERSION_KEY.match(key)), self._may_be_row_number(member), len(member), not ID_KEY.match(key)

    def _guess_codes(self) -> list[Path]:
        """Return the whole numbers that may name it under any key: those that come first or look like a code."""
        first = next(iter(self._texts), None)
        codes = []
        for member, text in self._texts.items():
            if not text.isdecimal() or member in self._times or not self._differs_in_all(member):
                continue
            is_likely = self._is_long_code(member) and member == first
            if len(self._items) > 1:
                is_likely = self._is_long_code(member) or member == first
            if member != WHOLE_ITEM and (is_likely or SERIAL_KEY.match(_key_of(member))):
                codes.append(member)
        return sorted(
            codes, key=lambda member: (self._may_be_row_number(member), not SERIAL_KEY.match(_key_of(member)))
        )

    def _is_name(self, member: Path) -> bool:
        is_lasting = not VERSION_KEY.match(_key_of(member)) and not self._may_be_row_number(member)
        return _has_name_key(member) and is_lasting

    def _has_plain_name(self) -> bool:
        """Whether it has a name with no digits, as a package has and a release has not."""
        names = (member for member in self._words if self._is_name(member) and self._is_distinct(member))
        return any(not any(map(str.isdigit, self._texts[member])) for member in names)

    def _is_long_code(self, member: Path) -> bool:
        length = len(self._texts[member])
        is_alike = all(text.isdecimal() and len(text) == length for text in self._read_column(member))
        return length >= MIN_CODE_DIGITS and is_alike and member not in self._picked

    def _may_be_row_number(self, member: Path) -> bool:
        texts = self._read_column(member)
        if not all(text.isdecimal() and len(text) < MIN_CODE_DIGITS for text in texts):
            return False
        if len(texts) == 1:
            return int(texts[0]) <= 1
        return {int(after) - int(before) for before, after in pairwise(texts)} in ({1}, {-1})

    def _differs_in_all(self, member: Path) -> bool:
        return len(set(self._read_column(member))) == len(self._items)

    def _read_column(self, member: Path) -> list[str]:
        return [item.get(member, "") for item in self._items]

    def _narrow_down(self, candidates: list[Path]) -> Members:
        """Return a code or name that no other item has, or else the first few candidates that no other has together."""
        for member in candidates:
            if _has_name_key(member) and self._is_distinct(member):
                return {member: self._texts[member]}
        names: Members = {}
        rivals = self._items
        for member in candidates:
            remaining = [other for other in rivals if other.get(member) == self._texts[member]]
            if len(remaining) < len(rivals) or len(rivals) == 1:
                names[member] = self._texts[member]
                rivals = remaining
            if len(rivals) == 1:
                return names
        return {}

    def _is_in_log(self) -> bool:
        """Whether it has a time of its own, and no words of its own beside what is picked."""
        words = (member for member in self._words if member not in self._picked or _has_name_key(member))
        return any(map(self._is_time_of_series, self._times)) and not any(map(self._is_distinct, words))

    def _is_time_of_series(self, member: Path) -> bool:
        """Whether a time is its own, and may be what the items are ordered by."""
        has_code = any(map(_has_name_key, self._texts)) or self._guess_codes()
        if not self._is_distinct(member) or (has_code and EDIT_TIME_KEY.match(_key_of(member))):
            return False
        times = self._read_column(member)
        is_sortable = all(ISO_DATE.match(text) or UNIX_TIME.match(text) for text in times)
        return not has_code or not is_sortable or sorted(times) in (times, times[::-1])

    def _is_distinct(self, member: Path) -> bool:
        return sum(other.get(member) == self._texts[member] for other in self._items) == 1


def _find_sole_owners(items: list[Members], member: Path) -> dict[str, int]:
    """Return the position of the item for each text that only one item has as this member."""
    counts = Counter(item.get(member) for item in items)
    return {
        item[member]: position for position, item in enumerate(items) if member in item and counts[item[member]] == 1
    }


def _read_names(index: JsonIndex, path: Path) -> Members:
    """Return the codes and names of the object at a path."""
    node = index.nodes.get(Place(path, VALUE))
    members = {} if node is None else index.members_of(node)
    names = (member for member in members if _has_name_key(member) and not VERSION_KEY.match(_key_of(member)))
    return {member: index.outline.text(members[member]) for member in names}


def _read_captions(index: JsonIndex, item: Path) -> dict[Path, str]:
    """Return the words at an item's position in the arrays of names that stand beside its own array and are as long."""
    array = item[:-1]
    captions: dict[Path, str] = {}
    for other, nodes in index.items.items():
        is_beside = other != array and other[:-1] == array[:-1] and other and isinstance(other[-1], str)
        if not is_beside or len(nodes) != len(index.items[array]):
            continue
        if all(index.type_of(node) == "string" for node in nodes):
            texts = list(map(index.outline.text, nodes))
            text = texts[int(item[-1])]
            if len(set(texts)) == len(texts) and not _is_time(other, text):
                captions[other[-1:]] = text
    return captions


def _key_of(member: Path) -> str:
    return str(member[-1]) if member else ""


def _has_name_key(member: Path) -> bool:
    key = _key_of(member)
    return bool(ID_KEY.match(key) or NAME_KEY.match(key))


def _is_time(member: Path, text: str) -> bool:
    key = _key_of(member)
    is_unix_time = UNIX_TIME.match(text) and not _has_name_key(member) and not SERIAL_KEY.match(key)
    return bool(TIME_KEY.match(key) or is_unix_time) or dates.is_date(text)
