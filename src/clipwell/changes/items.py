"""The items of a watched list: what each is known by, and which of them were there before."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import sha256

from clipwell.changes.noise import text_key
from clipwell.changes.snapshot import Snapshot
from clipwell.content.lines import Line
from clipwell.dom.dates import CLOCK_TIME, is_date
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
    """For a row without that link: its title, and each other column that describes it and is no quantity."""

    @classmethod
    def choose(cls, snapshot: Snapshot) -> "KeyColumns":
        """Choose the links that differ from row to row, and the texts. The best title comes first."""
        rows = snapshot.rows
        columns = {name: [value for row in rows if (value := row.get(name))] for name in (rows[0] if rows else ())}
        by_merit = sorted(columns, key=lambda name: _rate_as_title(columns[name], len(rows)), reverse=True)

        def has_own_links(name: str) -> bool:
            links = [link_key(value.url, snapshot.url) for value in columns[name] if value.url and not value.is_picture]
            return 2 * len(links) >= len(rows) and len(set(links)) >= DISTINCT_SHARE * len(links)

        def is_description(name: str) -> bool:
            values = columns[name]
            return 2 * sum(isinstance(each.value, str | date) and not each.is_picture for each in values) > len(values)

        others = [name for name in columns if name not in by_merit[:1] and is_description(name)]
        return cls(next(filter(has_own_links, by_merit), None), (*by_merit[:1], *others))

    def identify(self, snapshot: Snapshot) -> list[ListItem]:
        """Return the items of a list. One that it shows twice counts once."""
        links = [self._link_of(row) for row in snapshot.rows]
        texts = [_join_texts(row, self.texts) for row in snapshot.rows]
        keys = [link and link_key(link, snapshot.url) for link in links]
        # A link that rows with other titles share, such as one to a form, is not their own.
        sharers = Counter(key for key, _ in set(zip(keys, map(self.title_of, snapshot.rows), strict=True)))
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

    The surest signs are tried first. So a redesign that changes every link makes nothing new, and a link that always
    leads to the latest item does not hide that one.
    """
    if not new.is_list:
        return []
    columns = KeyColumns.choose(new)
    items = columns.identify(new)
    old_items = list_items(old)
    # The old rows may have been known by other columns.
    rekeyed = {item.position: item.key for item in columns.identify(old)} if old.is_list else {}
    matches: dict[str, ListItem] = {}

    def match_by(sign: Callable[[ListItem, str], Hashable]) -> None:
        """Match the items that are left by a sign, which is worked out from an item and its key. None is no sign."""
        taken = {item.key for item in matches.values()}
        left = (item for item in reversed(old_items) if item.key not in taken)
        by_sign = {sign(item, rekeyed.get(item.position, item.key)): item for item in left}
        by_sign.pop(None, None)
        for item in items:
            if by_sign and item.key not in matches and (earlier := by_sign.pop(sign(item, item.key), None)):
                matches[item.key] = earlier

    titles = [Counter(item.title for item in each) for each in (old_items, items)]

    def name_of(item: ListItem, _key: str) -> Hashable:
        """Return a title that names one thing. A row with a link, or at another time of day, is another thing."""
        is_name = not (item.url or _is_time(item.title)) and all(counts[item.title] <= 1 for counts in titles)
        return (item.title, *CLOCK_TIME.findall(item.text)) if is_name else None

    match_by(lambda item, key: (key, item.title))
    match_by(lambda item, _key: key_of_text(item.text))
    match_by(lambda _item, key: key)
    match_by(name_of)
    return [(item, matches.get(item.key)) for item in items]


def _is_time(text: str) -> bool:
    return is_date(text) or CLOCK_TIME.fullmatch(text) is not None


def key_of_text(text: str) -> str:
    """Return a string that is equal for two texts in which a reader would see no difference."""
    return text_key([Line(text)])


def _join_texts(row: Row, names: Sequence[str]) -> str:
    values = (row.get(name) for name in names)
    return "\0".join(key_of_text(value.text or value.url or "").casefold() if value else "" for value in values)


def _rate_as_title(values: list[Value], row_count: int) -> tuple[bool, bool, bool, float]:
    """Rate a column by whether it has words, tells the rows apart and is no long description, and by its distinctness."""
    texts = [value.text for value in values if not value.is_picture]
    word_count = sum(isinstance(each.value, str) and not (each.is_picture or _is_time(each.text)) for each in values)
    share = len(set(texts)) / max(row_count, 1)
    is_short = sum(map(len, texts)) <= 150 * len(texts)
    return 2 * word_count > row_count, share >= DISTINCT_SHARE, is_short, round(share, 1)
