"""Loading and compiling on first use. Starting up is most of the time that the command line takes for a page."""

import re
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

Owner = TypeVar("Owner")
Result = TypeVar("Result")


def exports(package: dict[str, Any], **modules: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """Return a `__getattr__` and a `__dir__` for a package, which import each module when it is first needed.

    `package` is its `globals()`. Each keyword is a module, with the names to take from it, as in `page="Amount Page"`.
    """

    def get_attribute(name: str) -> object:
        for module_name, exported_names in modules.items():
            if name != module_name and name not in exported_names.split():
                continue
            module = import_module(f"{package['__name__']}.{module_name}")
            if name == module_name:
                return module
            return package.setdefault(name, getattr(module, name))
        raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")

    def list_attributes() -> list[str]:
        return sorted({*package, *package["__all__"]})

    return get_attribute, list_attributes


def cached_per_object(compute: Callable[[Owner], Result]) -> Callable[[Owner], Result]:
    """Cache a function of one object, such as a page's tree, for as long as that object lives.

    The result is shared, so it must not be changed. If it referred to the object, neither would ever be freed.
    """
    results: WeakKeyDictionary[Owner, Result] = WeakKeyDictionary()

    @wraps(compute)
    def get_result(owner: Owner) -> Result:
        if owner not in results:
            results[owner] = compute(owner)
        return results[owner]

    return get_result


class _LazyRegex:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)  # so that the next use does not come through here
        return value


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Return a regular expression that is compiled when it is first used."""
    return cast(re.Pattern[str], _LazyRegex(pattern, flags))
