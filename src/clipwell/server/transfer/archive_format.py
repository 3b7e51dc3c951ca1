"""The index of an archive, which is all that an account has, as one zip file. docs/clip-files.md has the format."""

from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, FiniteFloat

from clipwell.fetch.steps import Action
from clipwell.pipeline.watch_check import Status
from clipwell.server.text import storable

INDEX_FILE = "library.json"
LessonKind = Literal["corrected", "uncorrected"] | None
Text = Annotated[str, AfterValidator(storable)]


class VersionEntry(BaseModel):
    file: str | None = None
    """Its `.clip` file in the archive, if the version still has its page."""
    created: AwareDatetime
    text: Text
    number: FiniteFloat | None
    picked: bool
    confidence: FiniteFloat
    unit: Text | None = None
    values: dict[Text, Text | None] = {}
    """The texts of its named values, unless it is a list."""


class StepEntry(BaseModel):
    """As `fetch.Step.to_json` writes it."""

    action: Action
    url: str | None
    html: str
    path: str
    value: str
    changes_text: bool = False


class LiveSettings(BaseModel):
    """How a live clip is checked, and when it alerts. Each has a default, for archives that were written without it."""

    url: str | None = None
    interval: int | None = None
    check_days: list[int] = []
    check_from: str = ""
    check_until: str = ""
    digest_time: str = ""
    time_zone: str = "UTC"
    method: Literal["auto", "awtm", "edtm", "product"] = "auto"
    follow: Literal["auto", "item", "position"] = "auto"
    render: bool = False
    language: str | None = None
    by_browser: bool = False
    on_change: bool = False
    on_reorder: bool = False
    phrase: str = ""
    threshold: float | None = None
    threshold_direction: Literal["either", "below", "above"] = "either"
    drop_percent: float | None = None
    on_stock: bool = False
    on_new_item: bool = False
    on_item_change: bool = False
    changed_field: str = ""
    item_words: str = ""
    item_field: str = ""
    item_min: float | None = None
    item_max: float | None = None
    ignore: list[str] = []


class ItemEntry(BaseModel):
    key: Annotated[Text, Field(max_length=32)]
    title: Text
    url: Text
    text: Text
    created: AwareDatetime
    seen: AwareDatetime


class RepairEntry(BaseModel):
    """The page on which a broken live clip was last not found."""

    file: str
    """A `.clip` file of that page. Its marks mean nothing."""
    guess: dict[Literal["keep", "drop"], list[Annotated[int, Field(ge=0)]]] | None = None
    """The nodes of the best guess there."""
    failed_step: Annotated[int, Field(ge=0, lt=1000)] | None = None
    failure: Text = ""


class LiveEntry(BaseModel):
    settings: LiveSettings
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
    steps: list[StepEntry] = []
    needs_login: bool = False
    """The login itself is never in an archive."""
    session_signs: list[Text] | None = None
    items: list[ItemEntry] = []
    """The items that its list has had."""
    paused_interval: Annotated[int, Field(ge=60, le=30 * 86400)] | None = None
    broken: AwareDatetime | None = None
    told_broken: bool = False
    repair: RepairEntry | None = None


class ClipEntry(BaseModel):
    file: str
    saved: bool = True
    """False for a lesson that has no clip."""
    teaches: LessonKind = "corrected"
    title: str | None = None
    notes: str | None = None
    tags: list[str] | None = None
    created: AwareDatetime | None = None
    rendered: bool = False
    captured: bool = False
    private: bool = False
    """Whether its original page was fetched with a login."""
    steps: list[StepEntry] = []
    """What led to its original page."""
    has_assets: bool = False
    """False if its pictures and styles are yet to be fetched."""
    missing: dict[Text, Text] = {}
    """The pictures that could not be fetched, and why."""
    imported_as: Annotated[Text, Field(max_length=200)] | None = None
    """Which of another tool's watches it was made from."""
    live: LiveEntry | None = None


class TileEntry(BaseModel):
    file: str
    x: Annotated[int, Field(ge=0, lt=12)]
    y: Annotated[int, Field(ge=0, le=5000)]
    w: Annotated[int, Field(ge=1, le=12)]
    h: Annotated[int, Field(ge=1, le=50)]
    look: Literal["original", "clean", "table", "list", "number"]


class BoardEntry(BaseModel):
    name: str
    tiles: list[TileEntry]


class ArchiveIndex(BaseModel):
    format: Literal["clipwell library"] = "clipwell library"
    version: Literal[1] = 1
    clips: list[ClipEntry]
    boards: list[BoardEntry] = []
