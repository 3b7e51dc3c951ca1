"""Writing the outputs of one or more sources to a stream, a file or a folder."""

from collections.abc import Callable, Iterable
from pathlib import Path

from clipwell.export.chapters import Chapter
from clipwell.export.formats import WriteOptions
from clipwell.export.names import safe_file_name
from clipwell.files import write_atomically
from clipwell.pipeline.messages import strip_control_characters
from clipwell.pipeline.output import Output, OutputSettings


class OutputWriter:
    """Writes to the settings' path or, if they have none, hands the bytes to `on_data`."""

    def __init__(
        self, settings: OutputSettings, on_data: Callable[[bytes], None], on_note: Callable[[str], None]
    ) -> None:
        self._settings = settings
        self._on_data = on_data
        self._on_note = on_note

    def write(self, outputs: Iterable[Output]) -> None:
        """Write texts and a folder's files as they come, and a single file or document when all are there.

        A file is left alone if there are no outputs.
        """
        settings = self._settings
        if settings.path and settings.is_folder:
            self._write_folder(settings.path, outputs)
        elif settings.path or settings.is_document:
            self._write_together(list(outputs))
        else:
            self._stream_texts(outputs)

    def _write_folder(self, folder: Path, outputs: Iterable[Output]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for output in outputs:
            path = _find_unused_path(folder, safe_file_name(output.title), self._settings.format.suffix)
            self._write_file(path, [output])
            self._on_note(f"wrote {path}")

    def _write_together(self, outputs: list[Output]) -> None:
        if not outputs:
            return
        if self._settings.path:
            self._write_file(self._settings.path, outputs)
        else:
            self._on_data(self._encode(outputs))

    def _stream_texts(self, outputs: Iterable[Output]) -> None:
        separator = (self._settings.format.separator or "").encode()
        for index, output in enumerate(outputs):
            data = self._encode([output])
            self._on_data(separator + data if index else data)

    def _write_file(self, path: Path, outputs: list[Output]) -> None:
        data = self._encode(outputs)
        for output in outputs:
            for relative_path, image in output.images.items():
                image_path = path.parent / relative_path
                image_path.parent.mkdir(exist_ok=True)
                write_atomically(image_path, image)
        write_atomically(path, data)

    def _encode(self, outputs: list[Output]) -> bytes:
        """Return the content of one file that holds all these outputs."""
        settings = self._settings
        if settings.format.separator is None:
            options = WriteOptions(settings.layout, settings.title, print_to_pdf=self._print_to_pdf)
            content = settings.format.write([Chapter(output.selections) for output in outputs], options)
        else:
            content = settings.format.separator.join(output.text for output in outputs)
        if isinstance(content, str):
            return strip_control_characters(content).encode(errors="replace")
        return content

    def _print_to_pdf(self, document: str) -> bytes:
        from clipwell import fetch  # noqa: PLC0415 - slow to import

        with fetch.Browser() as browser:
            pdf, note = browser.print(document)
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
