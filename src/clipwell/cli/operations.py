"""clipwell backup, restore and status"""

import json
import sys
from pathlib import Path
from typing import BinaryIO

import click

from clipwell import server
from clipwell.cli.messages import print_note
from clipwell.files import replacing

# Django must be set up before what uses it is imported.
# ruff: noqa: PLC0415


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write all that the server has to FILE. The server may be running."""
    server.prepare(upgrade=False)
    from clipwell.server import database
    from clipwell.server.operating import backups

    with replacing(file, private=True) as output, database.explain_errors():
        backups.write(output)
    print_note(f"The backup is in {file}")


@click.command()
@click.argument("file", type=click.File("rb"))
def restore(file: BinaryIO) -> None:
    """Fill an empty database from the backup FILE. It need not be of the kind that was backed up."""
    server.prepare(upgrade=False)
    from clipwell.server.operating import backups

    backups.restore(file)
    print_note("The backup is restored.")


@click.command()
def status() -> None:
    """Print the server's workers, queues and refresh outcomes, as JSON. The exit code is 1 if it has a problem."""
    server.prepare()
    from clipwell.server.operating.status import report

    server_status = report()
    click.echo(json.dumps(server_status, indent=2))
    sys.exit(1 if server_status["problems"] else 0)
