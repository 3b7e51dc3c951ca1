"""clipwell user"""

import sys

import click

from clipwell import server
from clipwell.cli.messages import say

# Django must be set up before what uses it is imported.
# ruff: noqa: PLC0415


@click.group()
def user() -> None:
    """Manage the server's accounts. The server may be running."""


@user.command()
@click.argument("name")
@click.option("--admin", is_flag=True, help="Make it an administrator.")
@click.option("--token", is_flag=True, help="Print an API token as the last line.")
def add(name: str, admin: bool, token: bool) -> None:
    """Add an account, and give a link at which its owner sets the password."""
    server.prepare()
    from clipwell.server.accounts import logins, people

    account = people.add_account(name, is_admin=admin)
    _say_link(account.name)
    if token:
        click.echo(logins.add_token(account, "Command line")[1])


@user.command("token")
@click.argument("name")
def add_token(name: str) -> None:
    """Print a new API token for an account."""
    server.prepare()
    from clipwell.server.accounts import logins, people

    click.echo(logins.add_token(people.named(name), "Command line")[1])


@user.command()
@click.argument("name")
def password(name: str) -> None:
    """Change an account's password. It is asked for, or read from standard input."""
    server.prepare()
    from clipwell.server.accounts import logins, people

    account, is_typed = people.named(name), sys.stdin.isatty()
    new = (
        click.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)
        if is_typed
        else sys.stdin.readline()
    )
    logins.set_password(account, new.rstrip("\r\n"))
    say(f"The password of {account.name} is changed.")


@user.command()
@click.argument("name")
def reset(name: str) -> None:
    """Give a link at which an account's owner sets a new password."""
    server.prepare()
    _say_link(name)


@user.command("list")
def list_accounts() -> None:
    """List the accounts."""
    server.prepare()
    from clipwell.server.accounts.models import Account

    for account in Account.objects.order_by("name"):
        click.echo(account.name + "\tadministrator" * account.is_admin + "\tdisabled" * (not account.is_active))


def _say_link(name: str) -> None:
    from django.conf import settings

    from clipwell.server.accounts import people
    from clipwell.server.accounts.models import Invitation

    account = people.named(name)
    path = people.invite(Invitation.Kind.RESET, account)
    last = settings.FOLDER / "address"
    address = settings.PUBLIC_URL or (last.read_text() if last.exists() else "http://127.0.0.1:8470")
    say(f"{account.name} can set a password once, within a week, at {address}{path}")
