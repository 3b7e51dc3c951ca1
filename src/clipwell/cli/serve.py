"""clipwell serve"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

import click

from clipwell import server
from clipwell.cli.messages import say
from clipwell.errors import NoBrowserError
from clipwell.files import write_atomically
from clipwell.home import home
from clipwell.server.operating import memory

# Django must be set up before what uses it is imported.
# ruff: noqa: PLC0415

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8470, show_default=True, help="0 takes any free one."
)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@port_option
@click.option("--worker/--no-worker", default=True, help="Leave the background work to `clipwell worker`.")
def serve(host: str, port: int, worker: bool) -> None:
    """Run the web app, its API and its worker."""
    memory.keep_small()
    server.prepare()
    from django.db import connection

    from clipwell.server.accounts import people

    say(f"Data is kept in {home() / 'server' if connection.vendor == 'sqlite' else 'PostgreSQL'}")
    welcome = "Open this link to make the administrator's account. It works once:"
    run(host, port, welcome, people.invite_administrator, works=worker)


@click.command()
def worker() -> None:
    """Do only the server's background work: refreshes, alerts, pictures and imports. Any number may run."""
    memory.keep_small()
    server.prepare()
    with _running(works=True):
        say("The worker is running")
        threading.Event().wait()


def run(host: str, port: int, welcome: str, link: Callable[[], str | None], *, works: bool = True) -> None:
    from clipwell.server.database import release_connection
    from clipwell.server.serving import Server

    web = Server(host, port)
    write_atomically(home() / "server" / "address", web.url.encode())  # for the links that `clipwell user` gives
    with _running(works=works):
        say(f"clipwell is running at {web.url}")
        if path := link():
            say(f"\n{welcome}\n{web.url}{path}\n")
        release_connection()
        web.run()


@contextmanager
def _running(*, works: bool) -> Iterator[None]:
    from clipwell.server import fetching
    from clipwell.server.worker import working

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with fetching.browser() as browser, working() if works else nullcontext():
        try:
            browser.check()
        except NoBrowserError as error:
            say(f"PDF files and pages that need scripts are off: {error}")
        yield
