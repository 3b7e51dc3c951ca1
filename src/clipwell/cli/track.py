"""clipwell track"""

import json
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from clipwell.cli.formats import Wanted, format_options
from clipwell.cli.messages import say
from clipwell.cli.output import Result, prepare, write
from clipwell.cli.sources import URL, Reader, reader_options
from clipwell.errors import StatusError
from clipwell.page import Selection
from clipwell.track import METHODS, Match, Tracker
from clipwell.track.intent import FOLLOW_CHOICES, Follow

NOT_FOUND = 3

follow_option = click.option(
    "--follow",
    type=click.Choice(FOLLOW_CHOICES, case_sensitive=False),
    default="auto",
    show_default=True,
    help="Whether a pick in a list means that item, or its position.",
)


@reader_options
@format_options
@follow_option
@click.command()
@click.argument("clip_file", metavar="FILE.clip", type=click.Path(path_type=Path))
@click.argument("source", required=False)
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="auto",
    show_default=True,
    help="How to match.",
)
def track(clip_file: Path, source: str | None, method: str, follow: Follow, reader: Reader, wanted: Wanted) -> None:
    """Find a saved selection again, and print what it holds now.

    SOURCE is a URL, a file, or - for standard input; by default, the clip's own URL. The exit code is 0 if the
    selection was found, and 3 if it is unsure, gone or blocked. Then only JSON prints anything.

    \b
      clipwell clip https://example.com/kettle --keep .price --save price.clip
      clipwell track price.clip
    """
    selection, notes = Selection.load(clip_file), list[str]()
    own_url = selection.page.requested_url or selection.page.url
    source = source or own_url
    if not source or (source == own_url and not URL.match(source)):
        raise click.UsageError(f"{clip_file} was made from a file with no --url, so give a SOURCE")
    reader = replace(reader, url=reader.url or selection.page.url)
    try:
        match = Tracker(selection, method, follow=follow).find(reader.page(source, notes))
    except StatusError as error:
        match = Match("blocked", None, 1.0, str(error))
    say(f"{match.status} (confidence {match.confidence:.2f}){': ' * bool(match.reason)}{match.reason}")
    facts: dict[str, object] = {"status": match.status, "confidence": round(match.confidence, 3)}
    if match.status == "found" and match.selection:
        write([prepare([match.selection], wanted, facts, partial(reader.loader, source), notes)], wanted)
    elif wanted.format_name == "json":
        candidates = [{**each.mark_paths(), "text": each.text()} for each in match.candidates]
        facts |= {"reason": match.reason, "missing": match.missing, "candidates": candidates}
        write([Result(match.status, json.dumps(facts) + "\n")], wanted)
    for note in notes:
        say(note)
    sys.exit(0 if match.status == "found" else NOT_FOUND)
