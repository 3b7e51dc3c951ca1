"""Writing selections in the format that was asked for."""

import html
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import click

from clipwell.cli.messages import printable
from clipwell.files import write_atomically
from clipwell.page import Selection

SUFFIXES = {".md": "md", ".txt": "text", ".html": "html", ".htm": "html", ".json": "json", ".jsonl": "json"}
BETWEEN = {"md": "\n---\n\n", "text": "\n\n", "html": "<hr>\n", "json": ""}
HTML_OPENING = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{}</title>
"""

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(list(BETWEEN), case_sensitive=False),
    help="By default md, or what the suffix of the output file says. json is one object a line.",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, not to standard output.",
)


class Result(NamedTuple):
    title: str
    body: str


def chosen_format(format_name: str | None, output: Path | None) -> str:
    suffix = output.suffix.lower() if output else ""
    if not format_name and suffix in (".pdf", ".epub", ".clip"):
        raise click.UsageError(f"-o cannot write a {suffix} file; the formats are {', '.join(BETWEEN)}")
    return format_name or SUFFIXES.get(suffix, "md")


def render(selection: Selection | None, format_name: str, facts: dict[str, object]) -> Result:
    """`facts` say how the selection came about, and go into JSON only."""
    if selection is None:
        return Result("", json.dumps(facts) + "\n")
    page = selection.page
    if format_name == "json":
        content = {
            "keep": selection.keep,
            "drop": selection.drop,
            "text": selection.text(),
            "markdown": selection.markdown(),
        }
        body = json.dumps({"url": page.address, "title": page.title, **facts, **content}, ensure_ascii=False)
    else:
        body = {"md": selection.markdown, "text": selection.text, "html": selection.html}[format_name]()
    return Result(page.title, printable(body) + "\n")


def write(results: Iterable[Result], format_name: str, output: Path | None) -> None:
    """Standard output gets each result as it comes. A file gets all at once, and is left alone if there are none."""
    chunks = []
    for number, (title, body) in enumerate(results):
        opening = HTML_OPENING.format(html.escape(printable(title))) if format_name == "html" else ""
        chunk = ((BETWEEN[format_name] if number else opening) + body).encode(errors="replace")
        if output and str(output) != "-":
            chunks.append(chunk)
        else:
            click.echo(chunk, nl=False)
    if output and chunks:
        write_atomically(output, b"".join(chunks))
