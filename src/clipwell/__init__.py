"""Point at the parts of a web page that you want; get them again on the site's other pages, and after it changes."""

from clipwell.errors import ClipwellError, DeadlineError, InputError
from clipwell.mining import Pattern, mine
from clipwell.page import Page, Selection
from clipwell.recommend import Crowd, Recommendation
from clipwell.track import Match, Tracker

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
