"""Alert rules: which changes are worth telling, and in what words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from clipwell.changes.change import Change
from clipwell.changes.phrases import has_phrase
from clipwell.dom.numbers import Amount, format_number

Direction = Literal["either", "below", "above"]
DIRECTIONS: tuple[Direction, ...] = ("either", "below", "above")
CHANGED = "it has changed"
NUMBER_LOST = "it no longer shows a number"
NUMBER_BACK = "it shows a number again"


@dataclass(frozen=True)
class AlertRules:
    """What a person wants to be told of."""

    on_change: bool = False
    on_reorder: bool = False
    phrase: str = ""
    threshold: float | None = None
    direction: Direction = "either"
    """Which crossings of the threshold count. A number that equals it has reached it, and is not below."""
    drop_percent: float | None = None
    ignore: tuple[str, ...] = ()
    """The phrases that `compare` ignores."""

    @property
    def needs_number(self) -> bool:
        return self.threshold is not None or self.drop_percent is not None

    @property
    def is_any_on(self) -> bool:
        return self.on_change or self.on_reorder or bool(self.phrase) or self.needs_number


@dataclass(frozen=True)
class Baseline:
    """The amounts that a new one is measured against. They outlast a time with no number, or another currency."""

    latest: Amount | None = None
    peak: Amount | None = None
    """The highest since the last drop was told."""


def find_causes(rules: AlertRules, change: Change, baseline: Baseline) -> tuple[list[str], Baseline]:
    """Return each reason to alert, as in "it has fallen below 30", and the baseline for the next change."""
    causes = list(_phrase_causes(rules, change))
    if rules.needs_number:
        number_causes, baseline = _number_causes(rules, change, baseline)
        causes += number_causes
    if change.is_reorder and rules.on_reorder:
        causes.append("its order has changed")
    elif change and not change.is_reorder and rules.on_change and not causes:
        causes.append(CHANGED)
    return causes, baseline


def _phrase_causes(rules: AlertRules, change: Change) -> Iterator[str]:
    is_there = has_phrase(change.new.text, rules.phrase)
    if is_there != has_phrase(change.old.text, rules.phrase):
        yield f"“{rules.phrase}” has {'appeared' if is_there else 'vanished'}"


def _number_causes(rules: AlertRules, change: Change, baseline: Baseline) -> tuple[list[str], Baseline]:
    old, new = change.old.amount, change.new.amount
    if baseline.latest is None:
        baseline = Baseline(old, old)
    if new is None:
        return ([] if old is None else [NUMBER_LOST]), baseline

    causes = []
    if old is not None and not new.is_comparable_to(old):
        causes.append(f"its {'currency' if new.currency else 'unit'} has changed from {old.unit} to {new.unit}")
    if baseline.latest is not None and not new.is_comparable_to(baseline.latest):
        return causes or ([NUMBER_BACK] if old is None else []), baseline

    causes += _crossings(rules, baseline.latest, new, change.new.language)
    peak = new if baseline.peak is None else max(baseline.peak, new)
    drop = 100 * (peak - new) / peak if peak > 0 else 0
    # Rounding must not make an exact 10% fall short of 10%.
    if rules.drop_percent is not None and round(drop, 9) >= rules.drop_percent:
        causes.append(f"it has dropped by {drop:.3g}%, from {format_number(peak, change.new.language)}")
        peak = new
    if old is None and not causes:
        causes.append(NUMBER_BACK)
    return causes, replace(baseline, latest=new, peak=peak)


def _crossings(rules: AlertRules, old: Amount | None, new: Amount, language: str) -> Iterator[str]:
    if rules.threshold is None or old is None or (old < rules.threshold) == (new < rules.threshold):
        return
    threshold = format_number(rules.threshold, language)
    if new < rules.threshold and rules.direction != "above":
        yield f"it has fallen below {threshold}"
    if new >= rules.threshold and rules.direction != "below":
        yield f"it has reached {threshold}"
