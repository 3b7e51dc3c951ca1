"""Loading and compiling on first use. Starting up is most of the time that the command line takes for a page."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, cast


def exports(package: dict[str, Any], **modules: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, from its globals and the names that it takes from each module."""

    def get(name: str) -> object:
        for module, names in modules.items():
            if name == module or name in names.split():
                loaded = import_module(f"{package['__name__']}.{module}")
                return loaded if name == module else package.setdefault(name, getattr(loaded, name))
        raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")

    return get, lambda: sorted({*package, *package["__all__"]})


class _Regex:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        return vars(self).setdefault(name, getattr(re.compile(self.pattern, self._flags), name))


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, put off until it is used."""
    return cast(re.Pattern[str], _Regex(pattern, flags))
