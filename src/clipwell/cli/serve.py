"""clipwell serve, and clipwell worker"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

import click

from clipwell import server
from clipwell.cli.messages import print_note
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
    memory.limit_heap()
    server.prepare()
    from django.db import connection

    from clipwell.server.accounts import people

    data_location = home() / "server" if connection.vendor == "sqlite" else "PostgreSQL"
    print_note(f"Data is kept in {data_location}")
    welcome = "Open this link to make the administrator's account. It works once:"
    run_server(host, port, welcome, people.invite_administrator, with_worker=worker)


@click.command()
def worker() -> None:
    """Do only the server's background work: refreshes, alerts, pictures and imports. Any number may run."""
    memory.limit_heap()
    server.prepare()
    with _start_services(with_worker=True):
        print_note("The worker is running")
        threading.Event().wait()


def run_server(
    host: str, port: int, welcome: str, make_invitation: Callable[[], str | None], *, with_worker: bool = True
) -> None:
    """Serve until the process is stopped. If `make_invitation` returns a path, print `welcome` and a link to it."""
    from clipwell.server.database import release_connection
    from clipwell.server.serving import Server

    web_server = Server(host, port)
    # `clipwell user` reads this for the links that it gives.
    write_atomically(home() / "server" / "address", web_server.url.encode())
    with _start_services(with_worker=with_worker):
        print_note(f"clipwell is running at {web_server.url}")
        if path := make_invitation():
            print_note(f"\n{welcome}\n{web_server.url}{path}\n")
        release_connection()
        web_server.run()


@contextmanager
def _start_services(*, with_worker: bool) -> Iterator[None]:
    """Keep the browser and perhaps the worker going. SIGTERM stops them in good order."""
    from clipwell.fetch import Gate
    from clipwell.server import fetching
    from clipwell.server.worker import run_jobs

    Gate.from_environment()  # a mistake in its settings stops the server now, and not every fetch later
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with fetching.browser() as browser, run_jobs() if with_worker else nullcontext():
        try:
            browser.check()
        except NoBrowserError as error:
            print_note(f"PDF files and pages that need scripts are off: {error}")
        yield
