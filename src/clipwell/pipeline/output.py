"""Turning the selections of one source into output, in any format of `clipwell.export.formats`."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clipwell import export
from clipwell.export import Layout
from clipwell.export.chapters import Chapter
from clipwell.export.formats import FORMATS, Format, Needs, WriteOptions
from clipwell.export.names import safe_file_name
from clipwell.page import Page, Selection
from clipwell.pipeline.sources import AssetLoader

MAX_URL_LENGTH_IN_NOTE = 200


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


@dataclass
class Output:
    """What one source adds to the output: its text or, for a document, its selections."""

    title: str
    text: str = ""
    selections: Sequence[Selection] = ()
    images: dict[Path, bytes] = field(default_factory=dict)
    """The files that the text links to, by their paths from the output file's folder."""


def prepare_output(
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
    title = selections[0].page.short_title
    if settings.is_document:
        return Output(title, selections=selections)

    images: dict[Path, bytes] = {}

    def save_image(name: str, data: bytes) -> str:
        images[Path(settings.image_folder, name)] = data
        return f"{settings.image_folder}/{name}"

    options = WriteOptions(
        settings.layout,
        front_matter=bool(settings.front_matter),
        save_image=save_image if settings.save_images else None,
        earlier_clips=0 if settings.is_folder else source_index,
        extra_fields=json_fields,
    )
    text = settings.format.write([Chapter(selections)], options)
    return Output(title, str(text), images=images)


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
