"""The options that say what to write, and writing it. The formats are those of `clipwell.export.formats`."""

import codecs
import os
import sys
from collections.abc import Mapping
from pathlib import Path

import click

from clipwell.cli.messages import print_note
from clipwell.cli.options import option_group
from clipwell.export import PAPERS, Layout
from clipwell.export.formats import FORMATS, Format, Needs
from clipwell.lazy import regex
from clipwell.pipeline.output import OutputSettings
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.run import Run
from clipwell.pipeline.writer import OutputWriter

DEFAULT_FORMAT = "md"
ORIGINAL_LOOK_FORMAT = "look"
FORMAT_CHOICES = [name for name, each in FORMATS.items() if each.is_format_option]
DOCUMENT_FORMATS = [name for name in FORMAT_CHOICES if FORMATS[name].needs is Needs.PICTURES]
FORMATS_BY_SUFFIX = {
    **{FORMATS[name].suffix: name for name in FORMAT_CHOICES},
    **dict.fromkeys([".markdown", ".mdown", ".mkd"], "md"),
    **dict.fromkeys([".jsonl", ".ndjson"], "json"),
    ".htm": "html",
    ".text": "text",
}
# The end of "notes-2026.01" or of "Dr. Who" names no kind of file.
FILE_TYPE_SUFFIX = regex(r"\.\d*[a-z][a-z\d]*")


def make_writer(settings: OutputSettings, reader: SourceReader, run: Run | None = None) -> OutputWriter:
    return OutputWriter(settings, reader.browser, print_bytes, print_note, run)


def print_bytes(data: bytes) -> None:
    """Print a file to standard output. A CSV file loses its byte order mark, which the next program would not expect."""
    click.echo(data.removeprefix(codecs.BOM_UTF8), nl=False)


def refuse_terminal(format_name: str) -> None:
    """Refuse to print a binary format if standard output is a terminal."""
    if sys.stdout.isatty():
        raise click.UsageError(f"a terminal cannot show {format_name}; give a file with -o")


def find_format_by_suffix(path: Path, formats_by_suffix: Mapping[str, str]) -> str | None:
    """Return the name of the format that a file's suffix asks for, or None if it has none. Refuse an unknown one."""
    suffix = path.suffix.lower()
    if suffix == ".clip":
        raise click.UsageError("-o cannot write a .clip file; use --save")
    if FILE_TYPE_SUFFIX.fullmatch(suffix) and suffix not in formats_by_suffix:
        known = _join_names(list(dict.fromkeys(formats_by_suffix.values())))
        raise click.UsageError(
            f"-o cannot write a {suffix} file; the formats are {known}, and --format overrides the suffix"
        )
    return formats_by_suffix.get(suffix)


def _build_settings(
    *,
    format_name: str | None,
    output: str | None,
    images: bool,
    links: bool,
    save_images: bool,
    front_matter: bool | None,
    source_line: bool,
    paper: str,
    text_size: float,
    original_look: bool,
    title: str | None,
) -> OutputSettings:
    """Return the settings that the options ask for, or refuse options that contradict each other."""
    path = Path(output) if output and output != "-" else None
    is_folder = path is not None and (path.is_dir() or str(output).endswith(("/", os.sep)))
    if not format_name and path and not is_folder:
        format_name = find_format_by_suffix(path, FORMATS_BY_SUFFIX)
    if not format_name:
        format_name = "html" if original_look else DEFAULT_FORMAT

    if not _is_text(FORMATS[format_name]) and not path:
        refuse_terminal(format_name)
    if save_images and (format_name != "md" or not path or not images):
        raise click.UsageError("--save-images is for Markdown with images, written to a file with -o")
    if original_look and format_name != "html":
        raise click.UsageError("--original-look is for HTML")

    return OutputSettings(
        format_name=ORIGINAL_LOOK_FORMAT if original_look else format_name,
        path=path,
        is_folder=is_folder,
        layout=Layout(paper, text_size, images, source_line),
        front_matter=front_matter,
        save_images=save_images,
        title=title,
        links=links,
    )


def _is_text(output_format: Format) -> bool:
    media_type = output_format.media_type
    return output_format.separator is not None or media_type.startswith("text/") or "charset=" in media_type


def _join_names(names: list[str]) -> str:
    """Return "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


output_options = option_group(
    "settings",
    _build_settings,
    click.Option(
        ["--format", "format_name"],
        type=click.Choice(FORMAT_CHOICES, case_sensitive=False),
        help=f"By default {DEFAULT_FORMAT}, or what the suffix of the output file says. json is one object a line.",
    ),
    click.Option(
        ["-o", "--output"], type=click.Path(), help="Write to this file. A FOLDER/ gets a file for each source."
    ),
    click.Option(["--images/--no-images"], default=True, help="Whether to include pictures."),
    click.Option(["--links/--no-links"], default=True, help="Whether to keep links, or only their text."),
    click.Option(["--save-images"], is_flag=True, help="For md: save the pictures in a folder beside the file."),
    click.Option(
        ["--front-matter/--no-front-matter"],
        default=None,
        help="For md: start with the title, source, author and date.",
    ),
    click.Option(
        ["--source-line/--no-source-line"],
        default=True,
        help=f"For {_join_names(DOCUMENT_FORMATS)}: end with the author, date and source.",
    ),
    click.Option(
        ["--paper"],
        type=click.Choice(list(PAPERS), case_sensitive=False),
        default=Layout.paper,
        show_default=True,
        help="For printing.",
    ),
    click.Option(
        ["--text-size"],
        type=click.FloatRange(5, 36),
        default=Layout.text_size,
        show_default=True,
        metavar="POINTS",
        help="For printing.",
    ),
    click.Option(["--original-look"], is_flag=True, help="For html: keep the page's own styles and fonts."),
    click.Option(["--title"], help="For epub: the book's title."),
)
