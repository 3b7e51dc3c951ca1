"""Writing the outputs of one or more sources to a stream, a file or a folder."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from clipwell.errors import InputError
from clipwell.export.formats import WriteOptions
from clipwell.export.names import safe_file_name
from clipwell.files import delete_leftovers, replacing, write_atomically
from clipwell.pipeline.messages import encode_text
from clipwell.pipeline.output import Output, OutputSettings
from clipwell.pipeline.reader import SharedBrowser

if TYPE_CHECKING:
    from clipwell.pipeline.run import Run

# Only a collection needs these imports.
# ruff: noqa: PLC0415


class OutputWriter:
    """Writes to the settings' path or, if they have none, hands the bytes to `on_data`."""

    def __init__(
        self,
        settings: OutputSettings,
        browser: SharedBrowser,
        on_data: Callable[[bytes], None],
        on_note: Callable[[str], None],
        run: "Run | None" = None,
    ) -> None:
        self._settings = settings
        self._browser = browser
        self._on_data = on_data
        self._on_note = on_note
        self._run = run
        self.counts: Counter[str] = Counter()
        """How many of a mirror's files were written, and how many were unchanged."""

    def write(self, outputs: Iterable[Output]) -> None:
        """Write texts and a folder's files as they come, and a document when all are there.

        A file is left alone if there are no outputs.
        """
        settings = self._settings
        if settings.path and settings.is_folder:
            self._write_folder(settings.path, outputs)
            return
        remaining = iter(outputs)
        if (first := next(remaining, None)) is None:
            return
        pieces = self._encode(chain([first], remaining))
        if settings.path:
            self._write_file(settings.path, pieces)
        else:
            for piece in pieces:
                self._on_data(piece)

    def _write_folder(self, folder: Path, outputs: Iterable[Output]) -> None:
        """A page of a collection goes to its place in the mirror, and any other is named by its title."""
        folder.mkdir(parents=True, exist_ok=True)
        suffix = self._settings.format.suffix
        mirror = None
        for output in outputs:
            if not (self._run and output.source and output.source.is_listed):
                path = _find_unused_path(folder, safe_file_name(output.title), suffix)
                self._write_file(path, self._encode([output]))
                self._on_note(f"wrote {path}")
                continue
            from clipwell.pipeline.mirror import Mirror

            mirror = mirror or Mirror(folder, suffix, self._run.journal)
            try:
                mirror.add(output.source, output, self._encode_document([output]) if output.selections else None)
            except (InputError, FileExistsError, NotADirectoryError, IsADirectoryError) as error:
                self._run.failures.append(f"{output.source.label}: {error}")
        if mirror and self._run:
            self.counts = mirror.finish(self._run.stream.log.aliases)

    def _write_file(self, path: Path, pieces: Iterable[bytes]) -> None:
        is_collection = self._run is not None and self._run.stream.has_collections
        if self._run and self._run.journal.is_resumed:
            delete_leftovers(path)
        with replacing(path, only_if_changed=is_collection) as file:
            file.writelines(pieces)

    def _encode(self, outputs: Iterable[Output]) -> Iterator[bytes]:
        """Yield the content of one file that holds all these outputs, and write the images that go beside it."""
        settings = self._settings
        if settings.format.separator is None:
            yield self._encode_document(list(outputs))
            return
        for index, output in enumerate(outputs):
            for relative_path, image in output.images.items():
                folder = settings.path if settings.is_folder else settings.path and settings.path.parent
                image_path = (folder or Path()) / relative_path
                image_path.parent.mkdir(exist_ok=True)
                write_atomically(image_path, image)
            yield encode_text(settings.format.separator + output.text if index else output.text)

    def _encode_document(self, outputs: list[Output]) -> bytes:
        settings = self._settings
        title = settings.title
        if len(outputs) > 1 and outputs[0].rank is not None:
            from clipwell.pipeline.reading_order import in_reading_order

            outputs = in_reading_order(outputs)
            title = title or outputs[0].title
        if len(outputs) > 1 and not settings.format.holds_several:
            raise InputError("this format has one page in a file; give a FOLDER/ with -o")
        options = WriteOptions(settings.layout, title, print_to_pdf=self._print_to_pdf)
        content = settings.format.write([output.as_chapter(settings) for output in outputs], options)
        return encode_text(content) if isinstance(content, str) else content

    def _print_to_pdf(self, document: str) -> bytes:
        pdf, note = self._browser.get().print(document)
        if note:
            self._on_note(note)
        return pdf


def _find_unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """Return "Soup.md", or else "Soup 2.md" and so on. The user did not choose the name, so it replaces no file."""
    path = folder / f"{stem}{suffix}"
    number = 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{suffix}"
    return path
