"""Writing selections in the format that was asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from clipwell import export
from clipwell.cli.formats import Wanted
from clipwell.cli.messages import printable, say
from clipwell.export.chapters import Chapter
from clipwell.export.formats import Needs, WriteOptions
from clipwell.export.names import safe_name
from clipwell.files import write_atomically
from clipwell.page import Asset, Page, Selection


@dataclass
class Result:
    """Of one source: its text or, for a document, its selections."""

    title: str
    text: str = ""
    pages: Sequence[Selection] = ()
    images: dict[Path, bytes] = field(default_factory=dict)


def prepare(
    pages: Sequence[Selection],
    wanted: Wanted,
    facts: dict[str, object],
    loader: Callable[[Page], Callable[[str], Asset]],
    notes: list[str],
    place: int = 0,
) -> Result:
    """`facts` say how the selection came about, and go into JSON only. `place` is its place in one output."""
    if wanted.original_look or (
        wanted.layout.images and (wanted.format.needs is not Needs.NOTHING or wanted.save_images)
    ):
        gathered = [export.gather(each, loader(each.page), styles=wanted.original_look) for each in pages]
        pages = [each.selection for each in gathered]
        notes += _missing({address: why for each in gathered for address, why in each.missing.items()})
    result = Result(pages[0].page.title)

    def save_image(name: str, data: bytes) -> str:
        folder = "images" if wanted.is_folder or not wanted.path else f"{safe_name(wanted.path.stem)}_files"
        result.images[Path(folder, name)] = data
        return f"{folder}/{name}"

    if wanted.is_document:
        result.pages = pages
    else:
        options = WriteOptions(
            wanted.layout,
            front_matter=bool(wanted.front_matter),
            save_image=save_image if wanted.save_images else None,
            earlier_clips=0 if wanted.is_folder else place,
            extra_fields=facts,
        )
        result.text = str(wanted.format.write([Chapter(pages)], options))
    return result


def _missing(missing: dict[str, str]) -> list[str]:
    by_cause = defaultdict(list)
    for address, why in missing.items():
        by_cause[why].append(address)
    return [
        f"left out {first[:200]}{f' and {len(rest)} more' * bool(rest)}: {why}"
        for why, (first, *rest) in by_cause.items()
    ]


def write(results: Iterable[Result], wanted: Wanted) -> None:
    """Standard output gets each text as it comes. A file gets all at once, and is left alone if there are none."""
    if wanted.path and wanted.is_folder:
        wanted.path.mkdir(parents=True, exist_ok=True)
        for result in results:
            _write_file(_unused(wanted.path, safe_name(result.title), wanted.format.suffix), [result], wanted)
    elif wanted.path or wanted.is_document:
        if results := list(results):
            _write_file(wanted.path, results, wanted)
    else:
        for number, result in enumerate(results):
            click.echo((wanted.format.separator or "").encode() * bool(number) + _encoded([result], wanted), nl=False)


def _write_file(path: Path | None, results: list[Result], wanted: Wanted) -> None:
    data = _encoded(results, wanted)
    if not path:
        click.echo(data, nl=False)
        return
    for name, image in (each for result in results for each in result.images.items()):
        (path.parent / name.parent).mkdir(exist_ok=True)
        write_atomically(path.parent / name, image)
    write_atomically(path, data)
    if wanted.is_folder:
        say(f"wrote {path}")


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    """The user did not choose this name, so it replaces no file."""
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        path = folder / f"{stem} {(number := number + 1)}{suffix}"
    return path


def _encoded(results: list[Result], wanted: Wanted) -> bytes:
    if wanted.format.separator is None:
        options = WriteOptions(wanted.layout, wanted.title, print_to_pdf=_printed)
        written = wanted.format.write([Chapter(result.pages) for result in results], options)
    else:
        written = wanted.format.separator.join(result.text for result in results)
    return printable(written).encode(errors="replace") if isinstance(written, str) else written


def _printed(document: str) -> bytes:
    from clipwell import fetch  # noqa: PLC0415 - slow to import

    with fetch.Browser() as browser:
        pdf, note = browser.print(document)
    if note:
        say(note)
    return pdf
