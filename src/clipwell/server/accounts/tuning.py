"""The papers' parameters, which the administrator can change."""

from dataclasses import asdict, dataclass, field
from math import isfinite
from typing import Any

from django.db import transaction

from clipwell.errors import InputError
from clipwell.mining import mine
from clipwell.recommend import MiningSettings
from clipwell.server.accounts.models import Settings
from clipwell.track import AwtmWeights, EdtmWeights

Values = dict[str, dict[str, float]]
SECTIONS: dict[str, Any] = {"mining": MiningSettings, "awtm": AwtmWeights, "edtm": EdtmWeights}
LARGEST = 1000


class SettingError(InputError):
    """A value that one setting cannot have. Its key is like "mining.min_support"."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")
        self.key = key
        self.cause = cause


@dataclass(frozen=True)
class Tuning:
    mining: MiningSettings = field(default_factory=MiningSettings)
    awtm: AwtmWeights = field(default_factory=AwtmWeights)
    edtm: EdtmWeights = field(default_factory=EdtmWeights)


def current() -> Tuning:
    """Return the stored settings, or the defaults."""
    return _build_tuning(Settings.objects.values_list("values", flat=True).first() or {})


@transaction.atomic
def change(changes: Values) -> Tuning:
    """Store some settings, and leave the others as they are. A SettingError names the one at fault."""
    row, _ = Settings.objects.select_for_update().get_or_create(pk=1)
    values = asdict(_build_tuning(row.values))
    for section, name in _order_largest_first(changes):
        if name not in values.get(section, {}):
            raise SettingError(f"{section}.{name}", "there is no such setting")
        values[section][name] = changes[section][name]
        if cause := _find_fault(values, values[section][name]):
            raise SettingError(f"{section}.{name}", cause)
    row.values = values
    row.save()
    return _build_tuning(values)


def _order_largest_first(changes: Values) -> list[tuple[str, str]]:
    """Return each change's section and name. Zeros come last, since some weight must stay above 0 at every step."""
    ranked = sorted((-value, section, name) for section, values in changes.items() for name, value in values.items())
    return [(section, name) for _, section, name in ranked]


def _find_fault(values: Values, changed: float) -> str | None:
    """Return why the settings cannot be used, after one has been changed."""
    if not (isfinite(changed) and 0 <= changed <= LARGEST):
        return f"it must be from 0 to {LARGEST}"
    try:
        mining = _build_tuning(values).mining
        for support in (mining.min_support, mining.mfi_min_support):  # mining knows its own ranges
            mine([], support, mining.min_occupancy, mining.occupancy_weight)
    except InputError as error:
        return str(error)
    return None


def reset() -> None:
    Settings.objects.all().delete()


def _build_tuning(values: Values) -> Tuning:
    return Tuning(**{section: SECTIONS[section](**fields) for section, fields in values.items()})
