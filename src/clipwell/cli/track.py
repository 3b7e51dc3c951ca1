"""clipwell track"""

import sys
from pathlib import Path

import click

from clipwell.cli.messages import print_note
from clipwell.cli.options import reader_options
from clipwell.cli.output import make_writer, output_options
from clipwell.page import Selection
from clipwell.pipeline.output import OutputSettings
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import is_url
from clipwell.pipeline.track_job import TrackJob
from clipwell.track import METHODS
from clipwell.track.intent import FOLLOW_CHOICES, Follow

EXIT_NOT_FOUND = 3

follow_option = click.option(
    "--follow",
    type=click.Choice(FOLLOW_CHOICES, case_sensitive=False),
    default="auto",
    show_default=True,
    help="Whether a pick in a list means that item, or its position.",
)


@reader_options
@output_options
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
def track(
    clip_file: Path, source: str | None, method: str, follow: Follow, reader: SourceReader, settings: OutputSettings
) -> None:
    """Find a saved selection again, and print what it holds now.

    SOURCE is a URL, a file, or - for standard input; by default, the clip's own URL. The exit code is 0 if the
    selection was found, and 3 if it is unsure, gone or blocked. Then only JSON prints anything.

    \b
      clipwell clip https://example.com/kettle --keep .price --save price.clip
      clipwell track price.clip
    """
    selection = Selection.load(clip_file)
    own_url = selection.page.requested_url or selection.page.url
    source = source or own_url
    if not source or (source == own_url and not is_url(source)):
        raise click.UsageError(f"{clip_file} was made from a file with no --url, so give a SOURCE")

    job = TrackJob(selection, source, reader)
    match = job.find(method, follow)
    summary = f"{match.status} (confidence {match.confidence:.2f})"
    print_note(f"{summary}: {match.reason}" if match.reason else summary)
    if output := job.prepare_output(match, settings):
        make_writer(settings, reader).write([output])
    for note in job.notes:
        print_note(note)
    sys.exit(0 if match.status == "found" else EXIT_NOT_FOUND)
