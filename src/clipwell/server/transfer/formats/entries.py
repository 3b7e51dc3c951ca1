"""What a parser makes of a file."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

# The tags that stand for other tools' states.
ARCHIVED = "archived"
STARRED = "starred"
UNREAD = "unread"


class PastVersion(BaseModel):
    time: datetime
    text: str


class ParsedWatch(BaseModel):
    """Another tool's watch, in our terms."""

    key: str
    """What identifies it in that tool, so that it is imported once."""
    keep: list[str] = []
    drop: list[str] = []
    product_field: Literal["price", "in_stock"] | None = None
    settings: dict[str, Any] = {}
    """As `live.service.configure` takes them."""
    waits_for_absence: bool = False
    """Whether its trigger is met when the `phrase` of its settings is absent."""
    headers: dict[str, str] = {}
    history: list[PastVersion] = []
    """Oldest first."""
    copy_time: datetime | None = None
    """When its stored page was fetched."""


@dataclass
class ParsedBookmark:
    url: str
    """The URL, or whatever stood in the place of one. A note has none."""
    title: str = ""
    tags: tuple[str, ...] = ()
    """Its tags, and the names of the folders that it is in."""
    added: datetime | None = None
    notes: str = ""
    copy: str = ""
    """The page's source as the other tool had stored it."""
    watch: ParsedWatch | None = None
    problem: str = ""
    """Why it cannot be imported at all."""
    losses: list[str] = field(default_factory=list)
    """A sentence for each part of it that cannot be carried over."""


@dataclass
class ParsedExport:
    source: str
    """What kind of file it is, as in "Pocket's export"."""
    bookmarks: list[ParsedBookmark] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)
    """Those that concern the whole file."""
    receivers: list[str] = field(default_factory=list)


def join_notes(*notes: str) -> str:
    """Join notes as paragraphs, without those that an earlier one contains."""
    joined = ""
    for note in notes:
        if " ".join(note.split()) not in " ".join(joined.split()):
            joined = f"{joined}\n\n{note.strip()}" if joined else note
    return joined
