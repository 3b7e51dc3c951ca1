"""clipwell watch"""

import json
import sys
from pathlib import Path

import click

from clipwell.changes.item_rules import ItemRules
from clipwell.cli.messages import print_note, print_result
from clipwell.cli.options import reader_options
from clipwell.cli.track import EXIT_NOT_FOUND, follow_option
from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError
from clipwell.home import home
from clipwell.page.value import row_to_json
from clipwell.pipeline.messages import describe_error
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.watch_file import WatchReport
from clipwell.pipeline.watch_job import WatchJob
from clipwell.track.intent import Follow


@reader_options
@follow_option
@click.command()
@click.argument("clip_files", metavar="FILE.clip...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--phrase", default="", metavar="WORDS", help="Report only when these words appear or vanish.")
@click.option("--below", metavar="NUMBER", help="Report only when its number falls below this.")
@click.option("--above", metavar="NUMBER", help="Report only when its number reaches this.")
@click.option(
    "--drops-by",
    type=click.FloatRange(0, 100, min_open=True),
    metavar="PERCENT",
    help="Report only when its number has dropped by this much.",
)
@click.option("--back-in-stock", is_flag=True, help="Report only when it is in stock again.")
@click.option("--new-items", is_flag=True, help="Report only the items of a list that it has not had before.")
@click.option("--changed-items", is_flag=True, help="Report only the items of a list in which a value has changed.")
@click.option(
    "--matching",
    default="",
    metavar="WORDS",
    help="Count only the items with one of these phrases, such as 'python, data, -senior'.",
)
@click.option(
    "--ignore",
    multiple=True,
    metavar="WORDS",
    help="Ignore each line with these words. With a * for a word or number, ignore only the words themselves.",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    show_default=True,
    help="JSON is one object a line.",
)
def watch(
    clip_files: tuple[Path, ...],
    phrase: str,
    below: str | None,
    above: str | None,
    drops_by: float | None,
    back_in_stock: bool,
    new_items: bool,
    changed_items: bool,
    matching: str,
    ignore: tuple[str, ...],
    format_name: str,
    follow: Follow,
    reader: SourceReader,
) -> None:
    """Print what has changed in saved selections since the last run, and nothing otherwise.

    The first run compares with the clip as it was saved. The exit code is 0 if every selection was found, 3 if one
    was not, and 1 if a file could not be used, whatever became of the others.

    \b
      clipwell clip https://example.com/kettle --keep .price --save price.clip
      clipwell watch price.clip --below 30
    """
    if reader.url:
        raise click.UsageError("a clip is watched at its own address, so --url does not apply")
    if below and above:
        raise click.UsageError("give --below or --above, not both")
    if matching and not (new_items or changed_items):
        raise click.UsageError("--matching goes with --new-items or --changed-items")
    job = WatchJob(
        reader=reader,
        state_folder=home() / "watches",
        follow=follow,
        phrase=phrase,
        below=below,
        above=above,
        drop_percent=drops_by,
        on_stock=back_in_stock,
        items=ItemRules(on_new=new_items, on_changed=changed_items, words=matching),
        ignore=ignore,
    )
    exit_code = 0
    with job.run_all(clip_files) as checks:
        for path, check in checks.items():
            try:
                watched_file, report = check.result()
                _print_report(path, without_password(watched_file.url), report, format_name)
                watched_file.save(report.state)  # only now, so that a run that is cut short tells it again
            except (ClipwellError, OSError) as error:
                print_note(f"Error: {describe_error(error)}")
                exit_code = 1
                continue
            if report.result.status != "found":
                exit_code = exit_code or EXIT_NOT_FOUND
    sys.exit(exit_code)


def _print_report(path: Path, url: str, report: WatchReport, format_name: str) -> None:
    """Print an alert or a new failure, and nothing otherwise."""
    alert = report.alert
    if report.is_new_failure:
        print_note(f"{path}: {report.result.status}: {report.result.reason}")
    if format_name == "json" and (alert or report.is_new_failure):
        click.echo(_format_as_json(path, url, report))
    elif alert:
        print_result(f"{path}: {alert.summary}\n{url}\n{alert.details}\n")


def _format_as_json(path: Path, url: str, report: WatchReport) -> str:
    result = report.result
    alert = report.alert
    selection = report.state.latest if result.status == "found" else None
    amount = selection.number() if selection else None
    fields = {
        "clip": str(path),
        "url": url,
        "status": result.status,
        "reason": result.reason,
        "changed": alert is not None,
        "causes": alert.causes if alert else [],
        "difference": alert.details if alert else "",
        "text": selection.text() if selection else None,
        "number": amount,
        "unit": amount.unit if amount is not None else None,
        "values": [row_to_json(row) for row in selection.values()] if selection else None,
    }
    return json.dumps(fields)
