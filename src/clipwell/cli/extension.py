"""clipwell extension"""

from pathlib import Path

import click

from clipwell.cli.messages import print_note
from clipwell.files import write_atomically
from clipwell.server.extension import package


@click.command()
@click.option("--server", default="http://127.0.0.1:8470", show_default=True, help="The server that it connects to.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="clipwell-extension.zip",
    show_default=True,
    help="A .zip or .xpi file, or else a folder.",
)
def extension(server: str, output: Path) -> None:
    """Build the browser extension, for Chromium and Firefox."""
    if output.suffix.lower() in (".zip", ".xpi"):
        write_atomically(output, package.package_for(server))
    else:
        files = package.files_for(server)
        output.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            write_atomically(output / name, data)
    print_note(f"The extension for {server} is in {output}")
