"""clipwell track"""

import sys
from pathlib import Path

import click

from clipwell.cli.messages import say
from clipwell.cli.output import chosen_format, format_option, output_option, render, write
from clipwell.cli.sources import URL, read_page, timeout_option, url_option
from clipwell.errors import StatusError
from clipwell.page import Selection
from clipwell.track import METHODS, Match, Tracker

NOT_FOUND = 3


@click.command()
@click.argument("clip_file", metavar="FILE.clip", type=click.Path(path_type=Path))
@click.argument("source", required=False)
@url_option
@format_option
@output_option
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="auto",
    show_default=True,
    help="How to match.",
)
@timeout_option
def track(
    *,
    clip_file: Path,
    source: str | None,
    url: str | None,
    format_name: str | None,
    output: Path | None,
    method: str,
    timeout: float,
) -> None:
    """Find a saved selection again, and print what it holds now.

    SOURCE is a URL, a file, or - for standard input; by default, the clip's own URL. The exit code is 0 if the
    selection was found, and 3 if it is unsure, gone or blocked. Then only JSON prints anything.

    \b
      clipwell clip https://example.com/kettle --keep .price --save price.clip
      clipwell track price.clip
    """
    format_name = chosen_format(format_name, output)
    selection = Selection.load(clip_file)
    source = source or selection.page.url
    if not source or (source == selection.page.url and not URL.match(source)):
        raise click.UsageError(f"{clip_file} was made from a file with no --url, so give a SOURCE")
    try:
        match = Tracker(selection, method).find(read_page(source, url or selection.page.url, timeout))
    except StatusError as error:
        match = Match("blocked", None, 1.0, str(error))
    say(f"{match.status} (confidence {match.confidence:.2f}){': ' * bool(match.reason)}{match.reason}")
    found = match.status == "found"
    if found or format_name == "json":
        facts: dict[str, object] = {"status": match.status, "confidence": round(match.confidence, 3)}
        if not found:
            candidates = [{"keep": each.keep, "drop": each.drop, "text": each.text()} for each in match.candidates]
            facts |= {"reason": match.reason, "missing": match.missing, "candidates": candidates}
        write([render(match.selection if found else None, format_name, facts)], format_name, output)
    sys.exit(0 if found else NOT_FOUND)
