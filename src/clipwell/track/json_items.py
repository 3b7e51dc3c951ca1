"""Following one item of a JSON array: by what names it, such as its id, or else by its position."""

from clipwell.dom import dates
from clipwell.dom.json_index import JsonIndex, Members, Path
from clipwell.lazy import regex
from clipwell.track.intent import Follow

# The keys of an item's own code, and then those of its name.
ID_KEY = regex(r"(?i)_?(?:id|uu?id|guid|sku|isbn|slug|code|key|symbol|ticker)$")
NAME_KEY = regex(r"(?i)(?:.*[_-])?(?:name|title|label|id|url|link|version|tag)$|.*(?-i:[a-z](?:Id|Name))$")
TIME_KEY = regex(r"(?i)(?:time|timestamp|date|datetime|dt|ts)$")
LAST = -1
WHOLE_ITEM: Path = ()


class ItemRule:
    """How the item at a path is found again. `picked` are the paths from it to the values that are marked in it."""

    def __init__(self, index: JsonIndex, path: Path, picked: set[Path], follow: Follow) -> None:
        item = _Item(index, path, picked)
        self._position = item.position
        self._names: Members = {}
        """The values that tell it from the other items. With none, its position is followed."""
        if follow == "auto" and item.is_last_of_log():
            self._position = LAST
        elif follow == "item" or (follow == "auto" and not item.means_first()):
            self._names = item.choose_names(may_use_any_pick=follow == "item")

    def find(self, index: JsonIndex, array: Path) -> list[int]:
        """Return the positions of the items in an array that may be this one."""
        count = len(index.items.get(array, ()))
        if not self._names:
            return [self._position % count] if count > max(self._position, 0) else []
        items = index.read_items(array)
        return [position for position, item in enumerate(items) if self._names.items() <= item.items()]

    def describe(self) -> str:
        """Return it as a step of a path: "[id=42]", "[0]" or "[last]"."""
        if self._names:
            names = (f"{member[-1]}={text[:60]}" if member else text[:60] for member, text in self._names.items())
            return f"[{', '.join(names)}]"
        return "[last]" if self._position == LAST else f"[{self._position}]"


class _Item:
    """One item of the picked document. A *member* is the path from it to one of its simple values."""

    def __init__(self, index: JsonIndex, path: Path, picked: set[Path]) -> None:
        self.position = int(path[-1])
        self._picked = picked
        self._items = index.read_items(path[:-1])
        self._texts = self._items[self.position]
        nodes = index.members_of(index.items[path[:-1]][self.position])
        self._types = {member: index.type_of(node) for member, node in nodes.items()}
        self._times = [member for member, text in self._texts.items() if _is_time(member, text)]
        self._words = [
            member
            for member, text in self._texts.items()
            if self._types[member] == "string" and member not in self._times and any(map(str.isalpha, text))
        ]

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
        names = {member for member in self._picked if _has_name_key(member) or member in self._times}
        return bool(names) and all(self._types.get(member) == "string" for member in self._picked - names)

    def choose_names(self, *, may_use_any_pick: bool) -> Members:
        """Return the values that tell it from the others. A picked one comes last, since it is expected to change."""
        keyed = [member for member in self._texts if _has_name_key(member) and self._types[member] != "literal"]
        keyed.sort(key=lambda member: (len(member), not ID_KEY.match(str(member[-1]))))
        candidates = list(dict.fromkeys([*keyed, *self._words, *self._times]))
        beside = [member for member in candidates if member not in self._picked]
        with_picked = [
            member for member in candidates if may_use_any_pick or member in (*beside, *keyed, *self._times, WHOLE_ITEM)
        ]
        has_key_beside = any(map(_has_name_key, beside)) or not keyed
        return (self._narrow_down(beside) if has_key_beside else {}) or self._narrow_down(with_picked)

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
        return any(map(self._is_distinct, self._times)) and not any(map(self._is_distinct, words))

    def _is_distinct(self, member: Path) -> bool:
        return sum(other.get(member) == self._texts[member] for other in self._items) == 1


def _has_name_key(member: Path) -> bool:
    key = str(member[-1]) if member else ""
    return bool(ID_KEY.match(key) or NAME_KEY.match(key))


def _is_time(member: Path, text: str) -> bool:
    return bool(member and TIME_KEY.match(str(member[-1]))) or dates.is_date(text)
