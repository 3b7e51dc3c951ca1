"""Alert rules: which changes deserve an alert, and in what words.

To add a rule:

1. Give `AlertRules` a field that is off by default, and count it in `is_any_on`, or in `needs_number` if it reads the
   amount. Let `find_causes` return its cause, or `_number_causes` if it reads the amount.
2. If it must remember something between checks, add that to `Baseline` and its `starting_at`, to
   `AlertState.to_json` and `from_json` in `alerts.py`, and to `LiveEntry` in `server/transfer/archive_format.py`, with
   its writer and reader. Changing any rule about numbers resets the whole baseline. `on_missing` in `alerts.py` decides
   which rules fire when the selection has gone.
3. For the command line, add an option in `cli/watch.py`, and in `pipeline/watch_job.py` a field of `WatchJob` and a
   line in `_make_rules`.
4. For the server, use one name for the setting in all of these, under `server/`:
   - `live/models.py`: a field of `Live`, with a migration, and a line in `Live.rules`
   - `live/service.py`: `STATE_FIELDS`, and the resetting of the baseline if it uses that
   - `live/validation.py`: its limits, in `clean_settings`
   - `forms/live.py` and `templates/live.html`: a field of the settings form, and its place on the page, which for
     a rule about numbers is inside `has_number_rules`
   - `api/live.py`: a field of `LiveIn`
   - `transfer/archive_format.py`: a field of `LiveSettings`, with a default so that older archives still load
5. Describe it in `docs/live-clips.md` and `docs/command-line.md`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from clipwell.changes.change import Change
from clipwell.changes.item_rules import ItemRules, find_item_news
from clipwell.changes.items import list_items
from clipwell.changes.phrases import has_phrase
from clipwell.changes.returning import added_lines
from clipwell.changes.snapshot import Snapshot
from clipwell.dom.notices import says_no_records
from clipwell.dom.numbers import Amount, format_number
from clipwell.dom.typed_values import read_truth

Direction = Literal["either", "below", "above"]
DIRECTIONS: tuple[Direction, ...] = ("either", "below", "above")
CHANGED = "it has changed"
NUMBER_LOST = "it no longer shows a number"
NUMBER_BACK = "it shows a number again"
# A list remembers this many items, and forgets first those that have been gone longest.
MAX_SEEN_ITEMS = 50_000
# What says whether something is in stock is among the first lines of a selection that is about that.
MAX_STOCK_LINES = 12
DISABLED_MARK = "[disabled]"


@dataclass(frozen=True)
class AlertRules:
    """The conditions on which a person wants an alert."""

    on_change: bool = False
    on_reorder: bool = False
    phrase: str = ""
    threshold: float | None = None
    direction: Direction = "either"
    """Which crossings of the threshold count. A number that equals it has reached it, and is not below."""
    drop_percent: float | None = None
    on_stock: bool = False
    """Whether to tell when it says "in stock" after it did not."""
    items: ItemRules = field(default_factory=ItemRules)
    ignore: tuple[str, ...] = ()
    """The phrases that `compare` ignores."""

    @property
    def needs_number(self) -> bool:
        return self.threshold is not None or self.drop_percent is not None

    @property
    def is_any_on(self) -> bool:
        switches = (self.on_change, self.on_reorder, self.on_stock, self.items.is_any_on, self.needs_number)
        return any(switches) or bool(self.phrase)


@dataclass(frozen=True)
class Baseline:
    """What a change is measured against. The amounts outlast a time with no number, or another currency."""

    latest: Amount | None = None
    peak: Amount | None = None
    """The highest amount since the last alert about a drop."""
    seen_items: tuple[str, ...] = ()
    """The keys of the items that its list has had, the latest last."""

    @classmethod
    def starting_at(cls, amount: Amount | None) -> "Baseline":
        """Return the baseline of a watch that has seen only this amount."""
        return cls(latest=amount, peak=amount)


def find_causes(rules: AlertRules, change: Change, baseline: Baseline) -> tuple[list[str], Baseline]:
    """Return each reason to alert, as in "it has fallen below 30", and the baseline for the next change."""
    causes = list(_phrase_causes(rules, change))
    if rules.needs_number:
        number_causes, baseline = _number_causes(rules, change, baseline)
        causes += number_causes
    if rules.on_stock and stock_of(change.new) and not stock_of(change.old):
        causes.append("it is back in stock")
    if rules.items.is_any_on:
        causes += find_item_news(rules.items, change, set(baseline.seen_items), rules.ignore).causes
        baseline = _remember_items(baseline, change)
        # Without named columns, a list that has never had two items does not look like one.
        if rules.items.on_new and not change.new.is_list and _has_new_words(rules.items, change):
            causes.append("it has something new")
    if change.is_reorder and rules.on_reorder:
        causes.append("its order has changed")
    elif change and not change.is_reorder and rules.on_change and not causes:
        causes.append(CHANGED)
    return causes, baseline


def describe_change(rules: AlertRules, change: Change, baseline: Baseline) -> str:
    """Return the details of an alert. One about some items of a list has just those, unless any change was asked for."""
    news = find_item_news(rules.items, change, set(baseline.seen_items), rules.ignore)
    return str(news) if news and not rules.on_change else str(change)


def stock_of(snapshot: Snapshot) -> bool | None:
    """Return whether a snapshot says that something is in stock, or None if it does not say."""
    if snapshot.rows and not snapshot.is_list:
        row = snapshot.rows[0]
        values = [row["in_stock"]] if "in_stock" in row else row.values()
        truths = [value.value for value in values if value and isinstance(value.value, bool)]
    else:
        lines = [line.text for line in snapshot.lines[:MAX_STOCK_LINES]]
        answers = [read_truth(line, is_button=True) and DISABLED_MARK not in line for line in lines]
        truths = [answer for answer in answers if answer is not None]
    return all(truths) if truths else None


def _has_new_words(rules: ItemRules, change: Change) -> bool:
    text = change.new.text
    return bool(added_lines(change.old, change.new)) and not says_no_records(text) and rules.accepts_text(text)


def _remember_items(baseline: Baseline, change: Change) -> Baseline:
    keys = [*baseline.seen_items, *(item.key for each in (change.old, change.new) for item in list_items(each))]
    latest_first = list(dict.fromkeys(reversed(keys)))[:MAX_SEEN_ITEMS]
    return replace(baseline, seen_items=tuple(reversed(latest_first)))


def _phrase_causes(rules: AlertRules, change: Change) -> Iterator[str]:
    is_present = has_phrase(change.new.text, rules.phrase)
    if is_present != has_phrase(change.old.text, rules.phrase):
        yield f"“{rules.phrase}” has {'appeared' if is_present else 'vanished'}"


def _number_causes(rules: AlertRules, change: Change, baseline: Baseline) -> tuple[list[str], Baseline]:
    """Return the causes that concern the selection's amount, and the next baseline."""
    old, new = change.old.amount, change.new.amount
    if baseline.latest is None:
        baseline = replace(baseline, latest=old, peak=old)
    if new is None:
        return ([NUMBER_LOST] if old is not None else []), baseline

    causes = []
    if old is not None and not new.is_comparable_to(old):
        kind = "currency" if new.currency else "unit"
        causes.append(f"its {kind} has changed from {old.unit} to {new.unit}")
    if baseline.latest is not None and not new.is_comparable_to(baseline.latest):
        return ([NUMBER_BACK] if old is None else causes), baseline

    causes += _threshold_causes(rules, baseline.latest, new, change.new.language)
    peak = new if baseline.peak is None else max(baseline.peak, new)
    drop = 100 * (peak - new) / peak if peak > 0 else 0
    # Rounding must not make an exact 10% fall short of 10%.
    if rules.drop_percent is not None and round(drop, 9) >= rules.drop_percent:
        causes.append(f"it has dropped by {drop:.3g}%, from {format_number(peak, change.new.language)}")
        peak = new
    if old is None and not causes:
        causes.append(NUMBER_BACK)
    return causes, replace(baseline, latest=new, peak=peak)


def _threshold_causes(rules: AlertRules, old: Amount | None, new: Amount, language: str) -> Iterator[str]:
    """Yield a cause if the amount has crossed the threshold in a direction that counts."""
    if rules.threshold is None or old is None:
        return
    was_below = old < rules.threshold
    is_below = new < rules.threshold
    if was_below == is_below:
        return
    threshold = format_number(rules.threshold, language)
    if is_below and rules.direction != "above":
        yield f"it has fallen below {threshold}"
    if not is_below and rules.direction != "below":
        yield f"it has reached {threshold}"
