"""What the tools return. The docstrings here go to the agent, in each tool's output schema."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

JsonRow = dict[str, dict[str, Any] | None]


class Result(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Rest(Result):
    """What was cut off a long text or table."""

    cursor: str
    """Give this to read_more."""
    remaining: int
    unit: Literal["characters", "rows"]


class ClipResult(Result):
    url: str
    """The address that answered, after any redirect."""
    title: str
    basis: Literal["selectors", "taught", "site_rule", "automatic"]
    """What chose the parts: your selectors, the user's clips of this site, an imported rule, or the page alone."""
    confidence: float | None
    """The chance that these are the wanted parts. Null if selectors chose them."""
    is_unsure: bool
    """True if the choice is a guess, or if a part that the user has taught is missing."""
    notes: list[str]
    next_url: str | None
    """The next page of the article or list, if it has one."""
    more: Rest | None
    """Set if the Markdown was cut."""
    markdown: str


class RowsResult(Result):
    columns: list[str]
    row_count: int
    """All rows, also those that were cut off."""
    failures: list[str]
    """Each page that could not be read or gave no rows, with the cause."""
    notes: list[str]
    more: Rest | None
    """Set if there are more rows."""
    rows: list[JsonRow]
    """A cell is null where the page lacks the value. Otherwise it has `text` and `confidence` and, where they apply,
    `value` (a number, an ISO date or a boolean), `unit`, `url`, and `more` if its text was cut."""


class ChangeResult(Result):
    url: str
    status: Literal["first_look", "unchanged", "changed", "unsure", "gone", "blocked", "unreachable"]
    """With the last four, the watched part was not found, so nothing is known about its content."""
    reason: str = ""
    last_found: datetime | None = None
    """When the watched part was last found, before this call."""
    confidence: float | None = None
    """The chance that what was found is the watched part."""
    notes: list[str] = []
    difference: str | None = None
    """Removed lines start with -, and added ones with +."""
    more_difference: Rest | None = None
    text: str | None = None
    """What the watched part shows now."""
    more_text: Rest | None = None


class MoreResult(Result):
    more: Rest | None
    """Set if there is still more."""
    text: str | None = None
    rows: list[JsonRow] | None = None
