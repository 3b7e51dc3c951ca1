"""The papers' parameters, which the administrator can change."""

from dataclasses import asdict, dataclass, field, fields
from math import isfinite
from typing import Any

from clipwell.errors import InputError
from clipwell.mining import mine
from clipwell.recommend import MiningSettings
from clipwell.server.accounts.models import Settings
from clipwell.track import AwtmWeights, EdtmWeights

Values = dict[str, dict[str, float]]
SECTIONS: dict[str, Any] = {"mining": MiningSettings, "awtm": AwtmWeights, "edtm": EdtmWeights}
LARGEST = 1000


@dataclass(frozen=True)
class Tuning:
    mining: MiningSettings = field(default_factory=MiningSettings)
    awtm: AwtmWeights = field(default_factory=AwtmWeights)
    edtm: EdtmWeights = field(default_factory=EdtmWeights)


def current() -> Tuning:
    return _tuning(Settings.objects.values_list("values", flat=True).first() or {})


def change(changes: Values) -> Tuning:
    values = asdict(current())
    for section, some in changes.items():
        for name, value in some.items():
            if section not in SECTIONS or name not in {each.name for each in fields(SECTIONS[section])}:
                raise InputError(f"there is no setting {section}.{name}")
            if not (isfinite(value) and 0 <= value <= LARGEST):
                raise InputError(f"{section}.{name} must be from 0 to {LARGEST}")
            values[section][name] = value
    tuning = _tuning(values)
    for support in (tuning.mining.min_support, tuning.mining.mfi_min_support):  # mining knows its own ranges
        mine([], support, tuning.mining.min_occupancy, tuning.mining.occupancy_weight)
    Settings.objects.update_or_create(pk=1, defaults={"values": values})
    return tuning


def reset() -> None:
    Settings.objects.all().delete()


def _tuning(values: Values) -> Tuning:
    return Tuning(**{section: SECTIONS[section](**some) for section, some in values.items()})
