"""clipwell mine"""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import click

from clipwell import mining
from clipwell.cli.messages import print_note, print_result
from clipwell.pipeline.transaction_file import load_transactions, parse_items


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
def mine(
    file: str, within: str | None, skip: int | None, match_case: bool, format_name: str, **search_options: Any
) -> None:
    """Find the itemsets that are common, and fill the transactions they are in.

    FILE, or - for standard input, has one transaction a line, with its items split by spaces, tabs, commas or
    semicolons. It may be gzipped.
    """
    transactions = load_transactions(file, print_note, skip_lines=skip, match_case=match_case)
    allowed_items = None if within is None else parse_items(within)
    patterns = mining.mine(transactions, within=allowed_items, **search_options)
    if not patterns:
        print_note("No pattern qualifies. Try a lower --min-support or --min-occupancy.")
        return
    if not patterns[0].exact:
        print_note("The deadline ended the search, so better patterns may exist.")
    if format_name == "json":
        _print_json(patterns)
    else:
        _print_table(patterns)


def _print_json(patterns: Sequence[mining.Pattern[str]]) -> None:
    for pattern in patterns:
        click.echo(json.dumps(asdict(pattern) | {"items": _sort_items(pattern)}))


def _print_table(patterns: Sequence[mining.Pattern[str]]) -> None:
    click.echo("quality\tsupport\toccupancy\titems")
    for pattern in patterns:
        items = ", ".join(_sort_items(pattern))
        print_result(f"{pattern.quality:.4f}\t{pattern.support:.4f}\t{pattern.occupancy:.4f}\t{items}")


def _sort_items(pattern: mining.Pattern[str]) -> list[str]:
    """Return the numbers first, with 9 before 10, and then the words."""
    return sorted(pattern.items, key=lambda item: (len(item) if item.isdigit() else math.inf, item))
