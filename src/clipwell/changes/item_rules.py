"""Which items of a watched list deserve an alert: the new ones, and those with a changed value."""

from collections.abc import Collection
from dataclasses import dataclass

from clipwell.changes.change import Change
from clipwell.changes.items import ListItem, key_of_text, match_items
from clipwell.changes.phrases import has_phrase
from clipwell.page import Amount, Value

MAX_TITLE = 120
NO_VALUE = "nothing"


@dataclass(frozen=True)
class ItemRules:
    """The conditions on which a person wants an alert about the items of a list."""

    on_new: bool = False
    on_changed: bool = False
    changed_field: str = ""
    """The only field whose changes count. By default all do."""
    words: str = ""
    """An item counts only if it has one of these phrases, which commas separate. With a minus, it must lack that one."""
    field: str = ""
    minimum: float | None = None
    maximum: float | None = None
    """An item counts only if the number in `field` is within these."""

    @property
    def is_any_on(self) -> bool:
        return self.on_new or self.on_changed

    def accepts(self, item: ListItem) -> bool:
        return self.accepts_text(item.text) and self._is_within_limits(item)

    def accepts_text(self, text: str) -> bool:
        phrases = [phrase.strip() for phrase in self.words.split(",") if phrase.strip(" -")]
        wanted = [phrase for phrase in phrases if not phrase.startswith("-")]
        unwanted = [phrase[1:] for phrase in phrases if phrase.startswith("-")]
        if wanted and not any(has_phrase(text, phrase) for phrase in wanted):
            return False
        return not any(has_phrase(text, phrase) for phrase in unwanted)

    def _is_within_limits(self, item: ListItem) -> bool:
        """An item with no number there is let through if its text may be one, since a missed alert is worse."""
        if not self.field or (self.minimum is None and self.maximum is None) or self.field not in item.row:
            return True
        value = item.row[self.field]
        if value is None:
            return False
        if not isinstance(value.value, Amount):
            return any(map(str.isdigit, value.text))
        is_too_low = self.minimum is not None and value.value < self.minimum
        is_too_high = self.maximum is not None and value.value > self.maximum
        return not (is_too_low or is_too_high)


@dataclass(frozen=True)
class ItemNews:
    """What a change has brought that the rules ask for."""

    new: list[ListItem]
    changed: list[tuple[ListItem, list[str]]]
    """Each item with a line for each change, such as "price: $20 → $18"."""

    def __bool__(self) -> bool:
        return bool(self.new or self.changed)

    @property
    def causes(self) -> list[str]:
        causes = []
        if len(self.new) == 1:
            causes.append(f"“{self.new[0].title[:MAX_TITLE]}” is new")
        elif self.new:
            causes.append(f"it has {len(self.new)} new items")
        if len(self.changed) == 1:
            causes.append(f"“{self.changed[0][0].title[:MAX_TITLE]}” has changed")
        elif self.changed:
            causes.append(f"{len(self.changed)} items have changed")
        return causes

    def __str__(self) -> str:
        entries = [("+", item, item.describe_values()) for item in self.new]
        entries += [("~", item, lines) for item, lines in self.changed]
        blocks = []
        for sign, item, lines in entries:
            indented = [f"  {' '.join(line.split())}" for line in (*lines, item.url) if line]
            blocks.append("\n".join([f"{sign} {item.title}", *indented]))
        return "\n".join(blocks)


def find_item_news(rules: ItemRules, change: Change, seen: Collection[str], ignore: Collection[str] = ()) -> ItemNews:
    """Return the new and the changed items. One whose key is among those `seen` has only come back."""
    news = ItemNews([], [])
    if not rules.is_any_on:
        return news
    pairs = match_items(change.old, change.new)
    # A key that another item has just given up, as "latest.pdf", is no sign of a return.
    given_up = {earlier.key for item, earlier in pairs if earlier and earlier.key != item.key}
    for item, earlier in pairs:
        if any(has_phrase(item.text, phrase) for phrase in ignore if "*" not in phrase):
            continue
        if earlier is None:
            was_alone = not change.old.is_list and has_phrase(change.old.text, item.title)
            is_back = item.key in seen and item.key not in given_up
            if rules.on_new and not is_back and not was_alone and rules.accepts(item):
                news.new.append(item)
        elif rules.on_changed and (rules.accepts(item) or rules.accepts(earlier)):
            lines = _describe_changes(earlier, item, rules.changed_field)
            news.changed.extend([(item, lines)] if lines else [])
    return news


def _describe_changes(old: ListItem, new: ListItem, only_field: str) -> list[str]:
    names = [only_field] if only_field in new.row else list(new.row)
    return [
        f"{name}: {_show(old.row[name])} → {_show(new.row[name])}"
        for name in names
        if name in old.row and _differs(old.row[name], new.row[name])
    ]


def _differs(old: Value | None, new: Value | None) -> bool:
    if old is None or new is None:
        return old is not new
    if isinstance(old.value, str) or isinstance(new.value, str):
        return key_of_text(old.text) != key_of_text(new.text)
    is_other_unit = isinstance(old.value, Amount) and isinstance(new.value, Amount) and old.value.unit != new.value.unit
    # "3 days ago" is a number that changes by itself.
    has_other_words = key_of_text(old.text) != key_of_text(new.text) or isinstance(old.value, bool)
    return (old.value != new.value or is_other_unit) and has_other_words


def _show(value: Value | None) -> str:
    return value.shown_text if value else NO_VALUE
