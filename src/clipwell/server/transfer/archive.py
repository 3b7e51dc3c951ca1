"""The index of an archive, which is all that an account has, as one zip file. docs/clip-files.md has the format."""

from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, FiniteFloat

from clipwell.pipeline.checking import Status
from clipwell.server.boards.api import Column, Height, Row, Width
from clipwell.server.live.api import LiveIn
from clipwell.server.live.tiles import Look
from clipwell.server.text import storable

INDEX = "library.json"
Teaches = Literal["corrected", "uncorrected"] | None
Text = Annotated[str, AfterValidator(storable)]


class VersionEntry(BaseModel):
    file: str | None = None
    """Of those that still have their page."""
    created: AwareDatetime
    text: Text
    number: FiniteFloat | None
    picked: bool
    confidence: FiniteFloat


class LiveEntry(BaseModel):
    settings: LiveIn
    status: Status
    reason: Text
    checked: AwareDatetime | None
    versions: list[VersionEntry] = Field(min_length=1)
    """Oldest first."""
    latest_amount: tuple[FiniteFloat, Text | None] | None = None
    peak_amount: tuple[FiniteFloat, Text | None] | None = None
    """What the threshold and the drop are measured against, each with its unit."""
    reference: str | None = None
    """The file of the latest selection that was surely right, if that is not the one that was picked."""


class Entry(BaseModel):
    file: str
    saved: bool = True
    """Otherwise it only teaches."""
    teaches: Teaches = "corrected"
    title: str | None = None
    notes: str | None = None
    tags: list[str] | None = None
    created: AwareDatetime | None = None
    rendered: bool = False
    captured: bool = False
    has_assets: bool = False
    """Otherwise they are yet to be fetched."""
    live: LiveEntry | None = None


class TileEntry(BaseModel):
    file: str
    x: Column
    y: Row
    w: Width
    h: Height
    look: Look


class BoardEntry(BaseModel):
    name: str
    tiles: list[TileEntry]


class Index(BaseModel):
    format: Literal["clipwell library"] = "clipwell library"
    version: Literal[1] = 1
    clips: list[Entry]
    boards: list[BoardEntry] = []
