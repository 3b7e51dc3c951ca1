"""clipwell serve"""

import signal
import sys
from collections.abc import Callable

import click

from clipwell import server
from clipwell.cli.messages import say
from clipwell.errors import NoBrowserError
from clipwell.files import write_atomically
from clipwell.home import home

# Django must be set up before what uses it is imported.
# ruff: noqa: PLC0415

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8470, show_default=True, help="0 takes any free one."
)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@port_option
def serve(host: str, port: int) -> None:
    """Run the web app, its API and its worker."""
    server.prepare()
    from clipwell.server.accounts import people

    say(f"Data is kept in {home() / 'server'}")
    run(host, port, "Open this link to make the administrator's account. It works once:", people.invite_administrator)


def run(host: str, port: int, welcome: str, link: Callable[[], str | None]) -> None:
    from clipwell.server import outside
    from clipwell.server.serving import Server
    from clipwell.server.worker import Worker

    web = Server(host, port)
    write_atomically(home() / "server" / "address", web.url.encode())  # for the links that `clipwell user` gives
    with outside.browser() as browser:
        try:
            browser.check()
        except NoBrowserError as error:
            say(f"PDF files and pages that need scripts are off: {error}")
        say(f"clipwell is running at {web.url}")
        if path := link():
            say(f"\n{welcome}\n{web.url}{path}\n")
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        (worker := Worker()).start()
        web.run()
        worker.stop()
