"""The options that say what to write."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

import click

from clipwell.cli.options import gathered_as
from clipwell.export import PAPERS, Layout
from clipwell.export.formats import FORMATS, Format

FORMAT_NAMES = [name for name, each in FORMATS.items() if each.is_format_option]
NAMES_BY_SUFFIX = {FORMATS[name].suffix: name for name in FORMAT_NAMES} | {".htm": "html", ".jsonl": "json"}


@dataclass(frozen=True)
class Wanted:
    format_name: str
    path: Path | None
    """None for standard output."""
    is_folder: bool
    layout: Layout
    front_matter: bool | None
    save_images: bool
    original_look: bool
    title: str | None

    @property
    def format(self) -> Format:
        return FORMATS["look" if self.original_look else self.format_name]

    @property
    def is_document(self) -> bool:
        """Whether it is written from all the selections at once, with their images."""
        return self.format.separator is None


def _wanted(
    *,
    format_name: str | None,
    output: str | None,
    images: bool,
    save_images: bool,
    front_matter: bool | None,
    source_line: bool,
    paper: str,
    text_size: float,
    original_look: bool,
    title: str | None,
) -> Wanted:
    path = Path(output) if output and output != "-" else None
    is_folder = path is not None and (path.is_dir() or str(output).endswith(("/", os.sep)))
    suffix = path.suffix.lower() if path and not is_folder else ""
    if suffix == ".clip" and not format_name:
        raise click.UsageError("-o cannot write a .clip file; use --save")
    format_name = format_name or NAMES_BY_SUFFIX.get(suffix, "html" if original_look else "md")
    is_binary = not FORMATS[format_name].media_type.startswith(("text/", "application/json"))
    if is_binary and not path and sys.stdout.isatty():
        raise click.UsageError(f"a terminal cannot show {format_name}; give a file with -o")
    if save_images and (format_name != "md" or not path or not images):
        raise click.UsageError("--save-images is for Markdown with images, written to a file with -o")
    if original_look and format_name != "html":
        raise click.UsageError("--original-look is for HTML")
    layout = Layout(paper, text_size, images, source_line)
    return Wanted(format_name, path, is_folder, layout, front_matter, save_images, original_look, title)


format_options = gathered_as(
    "wanted",
    _wanted,
    click.Option(
        ["--format", "format_name"],
        type=click.Choice(FORMAT_NAMES, case_sensitive=False),
        help="By default md, or what the suffix of the output file says. json is one object a line.",
    ),
    click.Option(
        ["-o", "--output"], type=click.Path(), help="Write to this file. A FOLDER/ gets a file for each source."
    ),
    click.Option(["--images/--no-images"], default=True, help="Whether to include pictures."),
    click.Option(["--save-images"], is_flag=True, help="For md: save the pictures in a folder beside the file."),
    click.Option(
        ["--front-matter/--no-front-matter"],
        default=None,
        help="For md: start with the title, source, author and date.",
    ),
    click.Option(
        ["--source-line/--no-source-line"],
        default=True,
        help="For html, pdf and epub: end with the author, date and source.",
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
