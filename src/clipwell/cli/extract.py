"""clipwell extract"""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from clipwell.cli.batches import BatchOptions, batch_options, finish, report_results
from clipwell.cli.messages import print_note
from clipwell.cli.options import check_selector, check_sources, reader_options
from clipwell.cli.output import find_format_by_suffix, print_bytes, refuse_terminal
from clipwell.dom.fields import check_names
from clipwell.errors import InputError
from clipwell.export.tables import TABLE_FORMATS
from clipwell.files import replacing
from clipwell.pipeline.batch import Result
from clipwell.pipeline.extract_job import ExtractJob, SourceRows, load_example
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.run import Run

DEFAULT_FORMAT = "csv"


def _parse_fields(_context: click.Context, _parameter: click.Parameter, fields: tuple[str, ...]) -> dict[str, str]:
    """Return each field's selector by its name. A malformed one is refused before any page is read."""
    pairs = []
    for field in fields:
        name, _, selector = (part.strip() for part in field.partition("="))
        if not selector:
            raise click.BadParameter(f"{field!r} is not NAME=SEL, as in 'price=.now' or 'price=text=$19.99'")
        check_selector(selector)
        pairs.append((name, selector))
    try:
        if pairs:
            check_names(name for name, _ in pairs)
    except InputError as error:
        raise click.BadParameter(str(error)) from None
    return dict(pairs)


def _parse_output(_context: click.Context, _parameter: click.Parameter, output: str | None) -> Path | None:
    """Return the file to write, or None for standard output. Refuse one that could not be written in the end."""
    if not output or output == "-":
        return None
    path = Path(output)
    if output.endswith(("/", os.sep)):
        raise click.BadParameter("all rows go into one file, so give a file and not a folder")
    if not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


@batch_options
@reader_options
@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--field",
    "selectors",
    metavar="NAME=SEL",
    multiple=True,
    callback=_parse_fields,
    help="A column: what a CSS selector, XPath, path or text=WORDS selects on the first source.",
)
@click.option(
    "--like",
    type=click.Path(path_type=Path),
    metavar="FILE.clip",
    multiple=True,
    help="Take the columns of a saved example.",
)
@click.option("--many", is_flag=True, help="Give a row for each record of a list, and not one for the page.")
@click.option(
    "--pages", type=click.IntRange(1, 1000), default=1, metavar="N", help="Follow 'next' for up to N pages in all."
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(TABLE_FORMATS), case_sensitive=False),
    help=f"By default {DEFAULT_FORMAT}, or what the suffix of the output file says.",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False), callback=_parse_output, help="Write to this file.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.clip",
    help="Save the example with its page, for --like and 'clipwell watch'.",
)
def extract(
    sources: tuple[str, ...],
    selectors: dict[str, str],
    like: tuple[Path, ...],
    many: bool,
    pages: int,
    format_name: str | None,
    output: Path | None,
    save: Path | None,
    reader: SourceReader,
    batch: BatchOptions,
) -> None:
    """Print the values of pages as a table.

    SOURCE is anything that 'clipwell clip' takes, also with --crawl. Name the values of the first source with --field, and clipwell
    finds the same ones in all. With no --field and no --like, it reads a product's name, price and stock, or else the
    page's main list. The exit code is 1 if a source fails or gives no rows; the others are still written.

    \b
      clipwell extract https://example.com/kettle https://example.com/pot --field name=h1 --field 'price=text=€38'
      clipwell extract https://example.com/jobs --field 'job=text=Night baker' --many --pages 5 -o jobs.xlsx
    """
    format_name = format_name or _choose_format(output)
    if format_name == "xlsx" and not output:
        refuse_terminal(format_name)
    if save and like and not selectors:
        raise click.UsageError("--save writes a new example, and --like alone makes none")
    check_sources(reader, sources)

    job = ExtractJob(reader, selectors, [load_example(path) for path in like], many=many, max_pages=pages)
    with Run(reader, batch.discovery(wants_pages=False), output, job.decisive_settings, batch.scheduler) as run:
        results = list(_extract_all(job, run, sources))
        names, rows = job.make_table(results)
        if rows:
            _write(TABLE_FORMATS[format_name].write(names, rows), output, only_if_changed=run.stream.has_collections)
        elif not run.failures:
            run.failures.append("no rows were found on any page")
    if save:
        _save_example(job, save)
    finish(run, {"row" if len(rows) == 1 else "rows": len(rows)})


def _extract_all(job: ExtractJob, run: Run, sources: Sequence[str]) -> Iterator[Result[SourceRows]]:
    for result in report_results(run, run.results(job, job.take_example(run.documents(sources))), "Extracting"):
        if result.value and result.value.failure:
            run.failures.append(result.value.failure)
            if not run.stream.has_collections:
                print_note(f"Error: {result.value.failure}")
        yield result


def _choose_format(output: Path | None) -> str:
    names_by_suffix = {each.suffix: name for name, each in TABLE_FORMATS.items()}
    return (output and find_format_by_suffix(output, names_by_suffix)) or DEFAULT_FORMAT


def _write(data: bytes, output: Path | None, *, only_if_changed: bool) -> None:
    if output:
        with replacing(output, only_if_changed=only_if_changed) as file:
            file.write(data)
    else:
        print_bytes(data)


def _save_example(job: ExtractJob, path: Path) -> None:
    example = job.example_to_save()
    if example is None:
        raise InputError(f"{path} was not saved, since no values were found to be the example")
    example.save(path)
