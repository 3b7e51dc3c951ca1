"""clipwell mine"""

import gzip
import io
import json
import math
import unicodedata
import zlib
from dataclasses import asdict
from typing import Any

import click

from clipwell import mining
from clipwell.cli.messages import printable, say
from clipwell.cli.sources import name_of
from clipwell.dom import decode
from clipwell.errors import InputError
from clipwell.mining.transactions import has_title, read_transactions, respellings

# About 40 million items, which take a few GB as Python lists.
MAX_BYTES = 200_000_000
GZIP = b"\x1f\x8b"


@click.command()
@click.argument("file")
@click.option(
    "--min-support",
    type=click.FloatRange(0, 1, min_open=True),
    default=0.01,
    show_default=True,
    help="The least share of transactions that hold the pattern (α).",
)
@click.option(
    "--min-occupancy",
    type=click.FloatRange(0, 1),
    default=0.1,
    show_default=True,
    help="The least share of their items that it makes up (β).",
)
@click.option(
    "--occupancy-weight",
    type=click.FloatRange(0, math.inf),
    default=2.0,
    show_default=True,
    help="Quality is support plus this times occupancy (λ); inf is occupancy alone.",
)
@click.option("-k", "--top", "k", type=click.IntRange(1), default=1, show_default=True, help="How many patterns.")
@click.option("--within", metavar="ITEMS", help="Use only these items, written like a line of the file.")
@click.option(
    "--deadline", type=click.FloatRange(0), metavar="SECONDS", help="Stop then, with the best patterns so far."
)
@click.option("--match-case", is_flag=True, help="Tell Milk from milk.")
@click.option("--skip", type=click.IntRange(0), metavar="N", help="Pass over a title or header of N lines.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="json is one object a line.",
)
def mine(file: str, within: str | None, skip: int | None, match_case: bool, format_name: str, **options: Any) -> None:
    """Find the itemsets that are common, and fill the transactions they are in.

    FILE, or - for standard input, has one transaction a line, with its items split by spaces, tabs, commas or
    semicolons. It may be gzipped.
    """
    transactions = read_transactions(_read(file).splitlines()[skip:])
    if not transactions:
        raise InputError(f"{name_of(file)}: there are no transactions")
    if not match_case and (usual := respellings(transactions)):
        say(
            "Items such as {!r} and {!r} count as one. To keep them apart, use --match-case.".format(
                *min(usual.items())
            )
        )
        transactions = [[usual.get(item, item) for item in row] for row in transactions]
    if skip is None and has_title(transactions):
        say("The first line shares no item with the others. If it is a title or header, leave it out with --skip 1.")
    allowed = (
        None if within is None else {within.strip(), *(item for row in read_transactions([within]) for item in row)}
    )
    patterns = mining.mine(transactions, within=allowed, **options)
    if not patterns:
        say("No pattern qualifies. Try a lower --min-support or --min-occupancy.")
    elif not patterns[0].exact:
        say("The deadline ended the search, so better patterns may exist.")
    if patterns and format_name == "text":
        click.echo("quality\tsupport\toccupancy\titems")
    for pattern in patterns:
        items = sorted(pattern.items, key=lambda item: (len(item) if item.isdigit() else math.inf, item))
        if format_name == "json":
            click.echo(json.dumps(asdict(pattern) | {"items": items}))
        else:
            click.echo(
                printable(f"{pattern.quality:.4f}\t{pattern.support:.4f}\t{pattern.occupancy:.4f}\t{', '.join(items)}")
            )


def _read(file: str) -> str:
    with click.open_file(file, "rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if data.startswith(GZIP):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (gzip.BadGzipFile, zlib.error, EOFError):
            raise InputError(f"{name_of(file)}: the gzip file is damaged") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{name_of(file)}: it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if "\0" in (text := decode(data)):
        raise InputError(f"{name_of(file)}: this is not a text file; save a spreadsheet as CSV first")
    return unicodedata.normalize("NFKC", text)
