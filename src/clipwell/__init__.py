"""Point at the parts of a web page that you want; get them again on the site's other pages, and after it changes."""

from typing import TYPE_CHECKING

from clipwell.lazy import exports

__all__ = [
    "Amount",
    "Change",
    "ClipwellError",
    "Crowd",
    "DeadlineError",
    "Extractor",
    "InputError",
    "Match",
    "Page",
    "Pattern",
    "Recommendation",
    "Selection",
    "Tracker",
    "Value",
    "compare",
    "mine",
    "read_pages",
]

if TYPE_CHECKING:
    from clipwell.changes import Change, compare
    from clipwell.errors import ClipwellError, DeadlineError, InputError
    from clipwell.extract import Extractor
    from clipwell.mining import Pattern, mine
    from clipwell.page import Amount, Page, Selection, Value
    from clipwell.pipeline import read_pages
    from clipwell.recommend import Crowd, Recommendation
    from clipwell.track import Match, Tracker
else:
    __getattr__, __dir__ = exports(
        globals(),
        changes="Change compare",
        convert="",
        errors="ClipwellError DeadlineError InputError",
        export="",
        extract="Extractor",
        fetch="",
        mining="Pattern mine",
        page="Amount Page Selection Value",
        pipeline="read_pages",
        recommend="Crowd Recommendation",
        track="Match Tracker",
    )
