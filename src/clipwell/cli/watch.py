"""clipwell watch"""

import json
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from clipwell.changes.rules import AlertRules
from clipwell.cli.batch import DOWNLOADS
from clipwell.cli.messages import describe, printable, say
from clipwell.cli.sources import Reader, reader_options
from clipwell.cli.track import NOT_FOUND, follow_option
from clipwell.dom.metadata import without_password
from clipwell.dom.numbers import parse_number
from clipwell.errors import ClipwellError, InputError
from clipwell.home import home
from clipwell.page import Selection
from clipwell.pipeline.watch_file import Report, WatchedFile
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
def watch(clip_files: tuple[Path, ...], format_name: str, follow: Follow, reader: Reader, **options: Any) -> None:
    """Print what has changed in saved selections since the last run, and nothing otherwise.

    The first run compares with the clip as it was saved. The exit code is 0 if every selection was found, 3 if one
    was not, and 1 if a file could not be used.

    \b
      clipwell clip https://example.com/kettle --keep .price --save price.clip
      clipwell watch price.clip --below 30
    """
    if reader.url:
        raise click.UsageError("a clip is watched at its own address, so --url does not apply")
    if options["below"] and options["above"]:
        raise click.UsageError("give --below or --above, not both")
    check = partial(_check, reader=reader, follow=follow, make_rules=partial(_rules, **options))
    exit_code = 0
    with ThreadPoolExecutor(DOWNLOADS) as pool:
        checks = {path: pool.submit(check, path) for path in clip_files}
        for path, outcome in checks.items():
            try:
                watched, report = outcome.result()
                _print(path, watched, report, format_name)
                watched.save(report.state)  # only now, so that a run that is cut short tells it again
            except (ClipwellError, OSError) as error:
                say(f"Error: {describe(error)}")
                exit_code = 1
                continue
            if report.result.status != "found":
                exit_code = exit_code or NOT_FOUND
    sys.exit(exit_code)


def _check(
    path: Path, reader: Reader, follow: Follow, make_rules: Callable[[str], AlertRules]
) -> tuple[WatchedFile, Report]:
    picked = Selection.load(path)
    watched = WatchedFile(path, picked, home() / "watches", make_rules(picked.language), follow)
    report = watched.check(lambda url: reader.fetch(url, url, []), reader.loader(watched.url, picked.page))
    return watched, report


def _rules(
    language: str, *, phrase: str, below: str | None, above: str | None, drops_by: float | None, ignore: tuple[str, ...]
) -> AlertRules:
    """With no rule given, every change is reported. A number is read as the page's own are."""
    typed = below or above
    threshold = parse_number(typed, language) if typed else None
    if typed and threshold is None:
        raise InputError(f"{typed!r} is not a number")
    rules = AlertRules(
        phrase=phrase.strip(),
        threshold=threshold,
        direction="below" if below else "above",
        drop_percent=drops_by,
        ignore=ignore,
    )
    return rules if rules.is_any_on else replace(rules, on_change=True, on_reorder=True)


def _print(path: Path, watched: WatchedFile, report: Report, format_name: str) -> None:
    result, alert = report.result, report.alert
    if report.is_new_failure:
        say(f"{path}: {result.status}: {result.reason}")
    if format_name == "json" and (alert or report.is_new_failure):
        found = report.state.latest if result.status == "found" else None
        amount = found.number() if found else None
        facts = {
            "clip": str(path),
            "url": without_password(watched.url),
            "status": result.status,
            "reason": result.reason,
            "changed": alert is not None,
            "causes": alert.causes if alert else [],
            "difference": alert.details if alert else "",
            "text": found.text() if found else None,
            "number": amount,
            "unit": amount.unit if amount is not None else None,
        }
        click.echo(json.dumps(facts))
    elif alert:
        click.echo(printable(f"{path}: {alert.summary}\n{without_password(watched.url)}\n{alert.details}\n"))
