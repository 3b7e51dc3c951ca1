"""The items of a watched list: what each is known by, and which of them were there before."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from clipwell.changes.noise import text_key
from clipwell.changes.snapshot import Snapshot
from clipwell.content.lines import Line
from clipwell.dom.urls import link_key
from clipwell.page import Row, Value

# A column tells the rows apart if it has another value for this share of them.
DISTINCT_SHARE = 0.8
KEY_LENGTH = 16


@dataclass(frozen=True)
class ListItem:
    key: str
    """A digest of its link or, if it has none of its own, of the texts that tell it from the others."""
    title: str
    url: str | None
    row: Row
    position: int

    @property
    def text(self) -> str:
        """All its values, one on each line."""
        return "\n".join(value.text for value in self.row.values() if value)

    def describe_values(self) -> list[str]:
        """Return a line such as "town: Berlin" for each value but its title."""
        return [f"{name}: {each.text}" for name, each in self.row.items() if each and each.text not in ("", self.title)]


@dataclass(frozen=True)
class KeyColumns:
    """Which columns the rows of a list are known by."""

    link: str | None
    texts: tuple[str, ...]
    """For a row without that link."""

    @classmethod
    def choose(cls, snapshot: Snapshot) -> "KeyColumns":
        """Choose the links that differ from row to row, and the fewest texts that do. Titles come before figures."""
        rows = snapshot.rows
        columns = {name: [value for row in rows if (value := row.get(name))] for name in (rows[0] if rows else ())}
        by_merit = sorted(columns, key=lambda name: _rate_as_title(columns[name], len(rows)), reverse=True)

        def has_own_links(name: str) -> bool:
            links = [link_key(value.url, snapshot.url) for value in columns[name] if value.url and not value.is_picture]
            return 2 * len(links) >= len(rows) and len(set(links)) >= DISTINCT_SHARE * len(links)

        texts: list[str] = []
        distinct_count = 0
        for name in by_merit:
            count = len({_join_texts(row, [*texts, name]) for row in rows})
            is_figure = not _rate_as_title(columns[name], len(rows))[0]
            if not texts or (count > distinct_count and not (is_figure and count < len(rows))):
                texts.append(name)
                distinct_count = count
        return cls(next(filter(has_own_links, by_merit), None), tuple(texts))

    def identify(self, snapshot: Snapshot) -> list[ListItem]:
        """Return the items of a list. One that it shows twice counts once."""
        links = [self._link_of(row) for row in snapshot.rows]
        texts = [_join_texts(row, self.texts) for row in snapshot.rows]
        keys = [link and link_key(link, snapshot.url) for link in links]
        # A link that rows with other texts share, such as one to a form, is not their own.
        sharers = Counter(key for key, _ in set(zip(keys, texts, strict=True)))
        items: dict[str, ListItem] = {}
        for position, (row, link, key, text) in enumerate(zip(snapshot.rows, links, keys, texts, strict=True)):
            identity = key if key and sharers[key] == 1 else text
            digest = sha256(identity.encode(errors="replace")).hexdigest()[:KEY_LENGTH]
            items.setdefault(digest, ListItem(digest, self.title_of(row), link, row, position))
        return list(items.values())

    def title_of(self, row: Row) -> str:
        values = (row.get(name) for name in (*self.texts, *row))
        return next((" ".join(value.text.split()) for value in values if value and value.text), "")

    def _link_of(self, row: Row) -> str | None:
        value = row.get(self.link) if self.link else None
        return value.url if value else None


def list_items(snapshot: Snapshot) -> list[ListItem]:
    """Return the items of a snapshot, or none if it is no list."""
    return KeyColumns.choose(snapshot).identify(snapshot) if snapshot.is_list else []


def match_items(old: Snapshot, new: Snapshot) -> list[tuple[ListItem, ListItem | None]]:
    """Return each item of the new snapshot, with the item of the old one that it is, if any.

    Keys decide. So that a redesign makes nothing new, the old rows are also keyed as the new ones are, and an item
    whose key has gone is the one that has just its texts.
    """
    if not new.is_list:
        return []
    columns = KeyColumns.choose(new)
    items = columns.identify(new)
    old_items = {item.position: item for item in list_items(old)}
    by_key = {item.key: item for item in old_items.values()}
    if old_items and set(columns.texts) <= old.rows[0].keys():
        rekeyed = (item for item in columns.identify(old) if item.position in old_items)
        by_key |= {item.key: old_items[item.position] for item in rekeyed}
    still_there = {by_key[item.key].key for item in items if item.key in by_key}
    by_text = {key_of_text(item.text): item for item in old_items.values() if item.key not in still_there}
    return [(item, by_key.get(item.key) or by_text.pop(key_of_text(item.text), None)) for item in items]


def key_of_text(text: str) -> str:
    """Return a string that is equal for two texts in which a reader would see no difference."""
    return text_key([Line(text)])


def _join_texts(row: Row, names: Sequence[str]) -> str:
    values = (row.get(name) for name in names)
    return "\0".join(key_of_text(value.text or value.url or "").casefold() if value else "" for value in values)


def _rate_as_title(values: list[Value], row_count: int) -> tuple[bool, bool, bool, float]:
    """Rate a column by whether it has words, tells the rows apart and is no long description, and by its distinctness."""
    texts = [value.text for value in values if not value.is_picture]
    word_count = sum(isinstance(value.value, str) and not value.is_picture for value in values)
    share = len(set(texts)) / max(row_count, 1)
    is_short = sum(map(len, texts)) <= 150 * len(texts)
    return 2 * word_count > row_count, share >= DISTINCT_SHARE, is_short, round(share, 1)
