"""Turning the selections of one source into output, in any format of `clipwell.export.formats`."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from clipwell import export
from clipwell.dom.metadata import absolute
from clipwell.dom.page_keys import page_key
from clipwell.export import Layout
from clipwell.export.chapters import Chapter
from clipwell.export.formats import FORMATS, Format, Needs, WriteOptions
from clipwell.export.linking import LinkTarget, find_anchors
from clipwell.export.names import safe_file_name
from clipwell.page import Page, Selection
from clipwell.pipeline.linked_text import LinkMarker
from clipwell.pipeline.reader import AssetLoader
from clipwell.pipeline.sources import Source

MAX_URL_LENGTH_IN_NOTE = 200
# A saved page stands at this host, so that its relative links have something to be relative to.
SAVED_ORIGIN = "http://saved.invalid"
LINKED_FORMATS = ("md", "html")


@dataclass(frozen=True)
class OutputSettings:
    """What to write, and where."""

    format_name: str
    """A key of `FORMATS`."""
    path: Path | None
    """None for standard output."""
    is_folder: bool
    """Whether `path` is a folder, which gets a file for each source."""
    layout: Layout
    front_matter: bool | None
    """None if the user did not say."""
    save_images: bool
    title: str | None
    links: bool = True

    @property
    def format(self) -> Format:
        return FORMATS[self.format_name]

    @property
    def is_document(self) -> bool:
        """Whether the format is written from all the selections at once, rather than one source at a time."""
        return self.format.separator is None

    @property
    def needs_assets(self) -> bool:
        if self.format.needs is Needs.STYLES:
            return True
        return self.layout.images and (self.format.needs is not Needs.NOTHING or self.save_images)

    @property
    def image_folder(self) -> str:
        """The name of the folder for saved images, which is beside the output file."""
        if self.is_folder or not self.path:
            return "images"
        return f"{safe_file_name(self.path.stem)}_files"


@dataclass(frozen=True)
class Output:
    """What one source adds to the output: its text or, for a document, its selections."""

    title: str
    text: str = ""
    selections: Sequence[Selection] = ()
    images: dict[Path, bytes] = field(default_factory=dict)
    """The files that the text links to, by their paths from the output's folder."""
    source: Source | None = None
    locations: tuple[str, ...] = ()
    """The URLs by which other pages may link to it."""
    links: Sequence[LinkTarget] = ()
    """Those that are marked in its text, if it is for a mirror. See `LinkedText`."""
    anchors: Mapping[str, str] = field(default_factory=dict)

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(map(page_key, self.locations)))

    @property
    def rank(self) -> tuple[int, ...] | None:
        return self.source.rank if self.source else None

    def as_chapter(self, settings: OutputSettings) -> Chapter:
        return Chapter(self.selections, locations=self.locations, rewrite_link=None if settings.links else _no_link)


def _no_link(_href: str) -> None:
    return None


def prepare_output(
    source: Source,
    selections: Sequence[Selection],
    settings: OutputSettings,
    json_fields: Mapping[str, object],
    make_loader: Callable[[Page], AssetLoader],
    notes: list[str],
    source_index: int = 0,
) -> Output:
    """Load the assets that the format needs, and write the selections as text unless it is a document.

    `json_fields` say how the selection came about, and go into JSON only.
    """
    if settings.format.check:
        settings.format.check(Chapter(selections))
    if settings.needs_assets:
        selections = _load_assets(selections, settings.format, make_loader, notes)
    output = Output(
        selections[0].page.short_title, "", selections, source=source, locations=_find_locations(source, selections)
    )
    is_mirrored = settings.is_folder and source.is_listed
    is_linked = is_mirrored and settings.format_name in LINKED_FORMATS and settings.links
    if settings.is_document and not is_linked:
        return output

    def save_image(name: str, data: bytes) -> str:
        output.images[Path(settings.image_folder, name)] = data
        way_up = "../" * (source.place or "").count("/") if is_mirrored else ""
        return f"{way_up}{settings.image_folder}/{name}"

    options = WriteOptions(
        settings.layout,
        front_matter=bool(settings.front_matter),
        save_image=save_image if settings.save_images else None,
        earlier_clips=0 if settings.is_folder else source_index,
        extra_fields=json_fields,
    )
    chapter = output.as_chapter(settings)
    if is_linked:
        marker = LinkMarker(output.locations[0])
        chapter = replace(chapter, rewrite_link=marker.mark)
        output = replace(output, links=marker.links, anchors=find_anchors(selections))
    return replace(output, text=str(settings.format.write([chapter], options)), selections=())


def _find_locations(source: Source, selections: Sequence[Selection]) -> tuple[str, ...]:
    """Return the URLs of a source's pages. The first is the one that its relative links start from."""
    urls = [url for each in selections for url in (each.page.address, each.page.requested_url)]
    if source.is_file:
        file_path = source.path_in_folder or Path(source.name).absolute().as_posix()
        path = quote(file_path.removesuffix(".gz").encode(errors="surrogateescape"))
        url = f"{SAVED_ORIGIN}/{path.lstrip('/')}"
        # Its neighbours' links to its file have been resolved against the address that they declare.
        declared = selections[0].page.address
        urls = [url, declared and absolute(declared, posixpath.basename(path)), *urls, url.removesuffix(".html")]
    return tuple(dict.fromkeys(filter(None, urls)))


def _load_assets(
    selections: Sequence[Selection], output_format: Format, make_loader: Callable[[Page], AssetLoader], notes: list[str]
) -> list[Selection]:
    with_assets = []
    failures: dict[str, str] = {}
    for selection in selections:
        gathered = export.gather(selection, make_loader(selection.page), styles=output_format.needs is Needs.STYLES)
        with_assets.append(gathered.selection)
        failures.update(gathered.missing)
    notes.extend(_describe_missing_assets(failures))
    return with_assets


def _describe_missing_assets(reasons_by_url: Mapping[str, str]) -> list[str]:
    """Return one note for each reason."""
    urls_by_reason = defaultdict(list)
    for url, reason in reasons_by_url.items():
        urls_by_reason[reason].append(url)
    notes = []
    for reason, (first_url, *other_urls) in urls_by_reason.items():
        others = f" and {len(other_urls)} more" if other_urls else ""
        notes.append(f"left out {first_url[:MAX_URL_LENGTH_IN_NOTE]}{others}: {reason}")
    return notes
