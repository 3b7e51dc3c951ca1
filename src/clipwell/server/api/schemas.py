"""What the API takes and gives."""

from dataclasses import replace
from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from ninja import Field, Schema
from pydantic import AwareDatetime, Base64Bytes, ConfigDict, StrictInt

from clipwell.errors import InputError
from clipwell.export import Layout
from clipwell.export.formats import FORMATS
from clipwell.fetch import read_cookies
from clipwell.page import Asset, Page, Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import listing, loading, pages, selections
from clipwell.server.clips.downloads import NOTES_FORMAT
from clipwell.server.clips.library import Details
from clipwell.server.clips.models import Clip
from clipwell.server.fetching import normalize_url

if TYPE_CHECKING:
    FormatName = str
    ManyFormatName = str
else:
    FormatName = Literal[tuple(FORMATS)]
    ManyFormatName = Literal[(*FORMATS, NOTES_FORMAT)]

Id = Annotated[int, Field(ge=0, lt=2**53)]
Marks = Annotated[list[StrictInt | str], Field(max_length=100_000)]
SELECTORS = (
    "CSS selectors, XPath expressions, paths or text=WORDS. A number is an element's place in document order, from 0."
)


class PageIn(Schema):
    url: str | None = None
    html: str | None = Field(None, description="Without it, the URL is fetched.")
    render: bool | None = Field(
        None,
        description="Whether to run the page's scripts. By default, only if it is an empty shell or a consent page.",
    )
    language: str | None = Field(None, description="The `Accept-Language` to ask in. By default, your browser's.")
    headers: dict[str, str] = Field({}, description="Sent to the URL's site alone, and kept as your login for that.")
    cookies: str = Field("", description="The text of a cookies.txt file. It is kept like `headers`.")
    use_login: bool = Field(True, description="Whether to use the login that you have stored for the site.")

    def open_page(self, account: Account) -> loading.Opened:
        return loading.open_page(
            account,
            self.url,
            self.html,
            render=self.render,
            language=self.language,
            headers=self.headers,
            cookies=read_cookies(self.cookies) if self.cookies else (),
            use_login=self.use_login,
        )


class Marked(Schema):
    keep: Marks | None = Field(None, description=SELECTORS)
    drop: Marks = []
    fields: dict[str, Any] | None = Field(
        None, description="Kept parts with names: a selector for each name, or the `fields` of a clip."
    )
    width: int | None = Field(None, ge=1, le=20_000, description="Of the window that it was picked in.")
    corrected: bool = Field(True, description="False if the marks are a recommendation, as it came.")


class Described(Schema):
    title: str | None = None
    notes: str | None = None
    tags: list[str] | None = None

    def details(self) -> Details:
        return Details(self.title, self.notes, self.tags)


class AssetIn(Schema):
    type: str
    data: Base64Bytes


class SentPage(Schema):
    """A page that the client sends. Its fields are named as in a marked page."""

    url: str | None = None
    requested_url: str | None = Field(None, description="The address that was asked for, if it led to `url`.")
    requested_language: str | None = None
    html: str | None = None
    time: AwareDatetime | None = None
    status: int | None = None
    assets: dict[str, AssetIn] = {}

    def parse_page(self) -> Page:
        url = normalize_url(self.url) if self.url else None
        now = timezone.now()
        time = min(self.time, now) if self.time else now
        requested_url = normalize_url(self.requested_url) if self.requested_url else None
        return Page(
            self.html or "",
            url,
            time=time,
            status=self.status,
            requested_url=requested_url,
            requested_language=self.requested_language,
        )

    def decode_assets(self) -> dict[str, Asset]:
        return {url: Asset(asset.type, asset.data) for url, asset in self.assets.items()}


class MarkedPage(SentPage, Marked):
    def selection(self, account: Account, page: Page | None = None) -> Selection:
        selection = selections.build_selection(
            account, page or self.parse_page(), self.keep, self.drop, self.fields, corrected=self.corrected
        )
        return replace(selection, width=self.width, assets=self.decode_assets())


class ClipIn(PageIn, MarkedPage, Described):
    model_config = ConfigDict(extra="forbid")  # or a misspelt `keep` would save the recommendation

    format: str | None = Field(None, description="With `version`, as in a marked page.")
    version: Literal[1] = 1
    page: UUID | None = Field(None, description="A stored page, instead of `url` and `html`.")
    captured: bool = Field(
        False, description="Whether `html` is what your browser showed, which the server may not see."
    )


class ClipChanges(Marked, Described):
    before: Described = Field(
        Described(), description="The values that were edited. 409 if one of them is no longer so."
    )


class Options(Schema):
    format: FormatName = "md"
    paper: Literal["a4", "a5", "letter", "legal"] = "a4"
    text_size: float = Field(Layout.text_size, ge=5, le=36)
    images: bool = True
    source: bool = Field(True, description="Whether to say where it is from, in front matter or a last line.")

    def layout(self) -> Layout:
        return Layout(self.paper, self.text_size, self.images, self.source)


class PageExport(Marked, Options):
    clip: Id | None = Field(None, description="The clip whose selection is being changed. The file gets its title.")


class ClipFilters(Schema):
    q: str = Field("", max_length=listing.MAX_QUERY_LENGTH, description="Words to search for.")
    tag: str = Field("", description="With commas between several, a clip must have them all.")
    site: str = Field("", description="A domain, or any address on it.")
    kind: listing.Kind | None = Field(None, description="`failing` is a live clip that its last check did not find.")
    since: date | None = Field(None, description="The first day on which it may have been clipped.")
    until: date | None = Field(None, description="The last such day.")
    utc_offset: int = Field(
        0, ge=-listing.MAX_UTC_OFFSET, le=listing.MAX_UTC_OFFSET, description="Of those days, in minutes east."
    )

    def filters(self) -> listing.Filters:
        return listing.Filters(**self.model_dump(include=set(ClipFilters.model_fields)))


class MatchingClips(ClipFilters):
    model_config = ConfigDict(extra="forbid")  # or a misspelt filter would match every clip


class ChosenClips(Schema):
    clips: Annotated[list[Id], Field(max_length=10_000)] | None = None
    matching: MatchingClips | None = Field(None, description="Instead of `clips`: the filters of `GET /clips`.")

    def choose_from(self, clips: QuerySet[Clip]) -> QuerySet[Clip]:
        if self.matching is not None and self.clips is None:
            return listing.find(clips, self.matching.filters())
        if self.clips is not None and self.matching is None:
            return clips.filter(pk__in=self.clips)
        raise InputError("give either clips or matching")


class ClipsAction(ChosenClips):
    action: Literal["tag", "untag", "delete", "restore"]
    tags: list[str] = []


class Changed(Schema):
    count: int = Field(description="How many clips have changed.")


class ManyExport(Options, ChosenClips):
    format: ManyFormatName = Field("md", description="`zip` has a Markdown note for each clip, with its pictures.")
    title: str = ""


class SiteCount(Schema):
    site: str
    count: int


class Nodes(Schema):
    keep: list[int]
    drop: list[int]


class SelectionOut(Schema):
    keep: list[str]
    drop: list[str]
    nodes: Nodes


class RecommendationOut(SelectionOut):
    basis: Literal["own", "crowd", "rule", "page"]
    reason: str
    warning: str = Field(description="Which of the parts that were taught are not on this page. Empty if none.")
    clips: int
    confidence: float
    alternatives: list[SelectionOut]
    earlier: list[int] = Field(description="Your clips of this page.")


class PageOut(Schema):
    id: UUID
    url: str | None
    rendered: bool
    login: int | None = Field(description="The login that it was fetched with.")
    steps: list[str] = Field(description="What was done on it, in words.")
    failed_step: int | None = Field(description="The index of a step that failed. `warning` says why.")
    warning: str | None = Field(description="Why it may not be the content, such as a consent page.")
    recommendation: RecommendationOut


class ClipOut(Schema):
    id: int
    title: str
    url: str | None
    site: str
    page: UUID = Field(alias="page_id")
    tags: list[str]
    notes: str
    excerpt: str
    keep: list[str]
    drop: list[str]
    field_names: list[str] = Field(description="The names of its kept parts, if they have any.")
    missing: dict[str, str] = Field(description="The images that could not be kept, and why.")
    created: datetime
    deleted: datetime | None
    live_status: str | None = Field(
        description="How its last check went, such as `found` or `blocked`. Null unless it is live."
    )

    @staticmethod
    def resolve_live_status(clip: Clip) -> str | None:
        return str(clip.live.status) if hasattr(clip, "live") else None

    @staticmethod
    def resolve_url(clip: Clip) -> str | None:
        return clip.address or None

    @staticmethod
    def resolve_field_names(clip: Clip) -> list[str]:
        names: list[str] | None = vars(clip).get("field_names")  # a list has read them for all its clips at once
        return pages.field_names(clip) if names is None else names

    @staticmethod
    def resolve_tags(clip: Clip) -> list[str]:
        return [tag.name for tag in clip.tags.all()]


class SavedClip(ClipOut):
    warning: str | None = Field(None, description="Why it may not be the content, such as a consent page.")


class ListedClip(ClipOut):
    passage: str | None = Field(None, description="In a search: the part of its text or notes that matched.")


class Clips(Schema):
    items: list[ListedClip]
    count: int
