"""clipwell demo"""

import os
import tempfile

import click

from clipwell import server
from clipwell.cli.messages import say
from clipwell.cli.serve import port_option, run

# Django must be set up before what uses it is imported.
# ruff: noqa: PLC0415


@click.command()
@port_option
def demo(port: int) -> None:
    """Try everything offline, on a few made-up sites. Nothing is kept afterwards."""
    with tempfile.TemporaryDirectory(prefix="clipwell-demo-", ignore_cleanup_errors=True) as folder:
        os.environ.update(CLIPWELL_HOME=folder, CLIPWELL_HOST_PAUSE="0.2")
        for name in ("CLIPWELL_DATABASE_URL", "CLIPWELL_REDIS_URL", "CLIPWELL_URL"):  # those are the real server's
            os.environ.pop(name, None)
        server.prepare()
        from django.conf import settings

        from clipwell.server.accounts import people
        from clipwell.server.accounts.models import Invitation
        from clipwell.server.demo.board import make_board
        from clipwell.server.demo.web import DemoWeb

        with DemoWeb() as web:
            os.environ["CLIPWELL_ALLOW_PRIVATE"] = f"{os.environ.get('CLIPWELL_ALLOW_PRIVATE', '')},{web.host}"
            settings.DEMO = web
            settings.SESSION_COOKIE_NAME = "clipwell_demo"
            account = people.add_account("demo", password := os.urandom(6).hex(), is_admin=True)
            make_board(account, web.samples)
            say(f"The account is demo, with the password {password}")
            run("127.0.0.1", port, "Open this link to begin:", lambda: people.invite(Invitation.Kind.ENTER, account))
