"""clipwell demo"""

import os
import tempfile

import click

from clipwell import server
from clipwell.cli.messages import print_note
from clipwell.cli.serve import port_option, run_server

# Django must be set up before what uses it is imported.
# ruff: noqa: PLC0415


@click.command()
@port_option
def demo(port: int) -> None:
    """Try everything offline, on a few made-up sites. Nothing is kept afterwards."""
    with tempfile.TemporaryDirectory(prefix="clipwell-demo-", ignore_cleanup_errors=True) as folder:
        _isolate_environment(folder)
        server.prepare()
        from django.conf import settings

        from clipwell.server.accounts import people
        from clipwell.server.accounts.models import Invitation
        from clipwell.server.demo.board import make_board
        from clipwell.server.demo.web import DemoWeb

        with DemoWeb() as web:
            allowed_hosts = os.environ.get("CLIPWELL_ALLOW_PRIVATE", "")
            os.environ["CLIPWELL_ALLOW_PRIVATE"] = f"{allowed_hosts},{web.host}"
            settings.DEMO = web
            settings.SESSION_COOKIE_NAME = "clipwell_demo"
            password = os.urandom(6).hex()
            account = people.add_account("demo", password, is_admin=True)
            make_board(account, web.samples)
            print_note(f"The account is demo, with the password {password}")
            run_server(
                "127.0.0.1", port, "Open this link to begin:", lambda: people.invite(Invitation.Kind.ENTER, account)
            )


def _isolate_environment(data_folder: str) -> None:
    """Keep the demo away from the real server's folder, database, Redis and address."""
    os.environ.update(CLIPWELL_HOME=data_folder, CLIPWELL_HOST_PAUSE="0.2")
    for name in ("CLIPWELL_DATABASE_URL", "CLIPWELL_REDIS_URL", "CLIPWELL_URL"):
        os.environ.pop(name, None)
