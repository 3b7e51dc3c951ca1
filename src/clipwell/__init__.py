"""Point at the parts of a web page that you want; get them again on the site's other pages, and after it changes."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "ClipwellError",
    "Crowd",
    "DeadlineError",
    "InputError",
    "Match",
    "Page",
    "Pattern",
    "Recommendation",
    "Selection",
    "Tracker",
    "mine",
]

if TYPE_CHECKING:
    from clipwell.errors import ClipwellError, DeadlineError, InputError
    from clipwell.mining import Pattern, mine
    from clipwell.page import Page, Selection
    from clipwell.recommend import Crowd, Recommendation
    from clipwell.track import Match, Tracker
else:
    # Loaded on first use, so that the command line can prepare for NumPy, and `mine` needs no parser.
    _PACKAGES = {
        "errors": ("ClipwellError", "DeadlineError", "InputError"),
        "export": (),
        "fetch": (),
        "mining": ("Pattern", "mine"),
        "page": ("Page", "Selection"),
        "recommend": ("Crowd", "Recommendation"),
        "track": ("Match", "Tracker"),
    }

    def __getattr__(name: str) -> object:
        for package, names in _PACKAGES.items():
            if name == package or name in names:
                module = import_module(f"clipwell.{package}")
                return module if name == package else globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'clipwell' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
