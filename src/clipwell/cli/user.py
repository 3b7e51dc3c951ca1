"""clipwell user"""

import sys
from typing import TYPE_CHECKING

import click

from clipwell import server
from clipwell.cli.messages import print_note

if TYPE_CHECKING:
    from clipwell.server.accounts.models import Account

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
    from clipwell.server.accounts import people

    account = people.add_account(name, is_admin=admin)
    _print_reset_link(account.name)
    if token:
        _print_new_token(account)


@user.command("token")
@click.argument("name")
def add_token(name: str) -> None:
    """Print a new API token for an account."""
    server.prepare()
    from clipwell.server.accounts import people

    _print_new_token(people.find_account(name))


@user.command()
@click.argument("name")
def password(name: str) -> None:
    """Change an account's password. It is asked for, or read from standard input."""
    server.prepare()
    from clipwell.server.accounts import logins, people

    account = people.find_account(name)
    logins.set_password(account, _read_password())
    print_note(f"The password of {account.name} is changed.")


@user.command()
@click.argument("name")
def reset(name: str) -> None:
    """Give a link at which an account's owner sets a new password."""
    server.prepare()
    _print_reset_link(name)


@user.command("list")
def list_accounts() -> None:
    """List the accounts."""
    server.prepare()
    from clipwell.server.accounts.models import Account

    for account in Account.objects.order_by("name"):
        columns = [account.name]
        if account.is_admin:
            columns.append("administrator")
        if not account.is_active:
            columns.append("disabled")
        click.echo("\t".join(columns))


def _read_password() -> str:
    if sys.stdin.isatty():
        line: str = click.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        line = sys.stdin.readline()
    return line.rstrip("\r\n")


def _print_new_token(account: "Account") -> None:
    from clipwell.server.accounts import logins

    _, secret = logins.add_token(account, "Command line")
    click.echo(secret)


def _print_reset_link(name: str) -> None:
    from clipwell.server.accounts import people
    from clipwell.server.accounts.models import Invitation

    account = people.find_account(name)
    path = people.invite(Invitation.Kind.RESET, account)
    print_note(f"{account.name} can set a password once, within a week, at {_find_server_url()}{path}")


def _find_server_url() -> str:
    """Return the public URL, or else the one that the server last ran at, or else the default."""
    from django.conf import settings

    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    address_file = settings.FOLDER / "address"
    return address_file.read_text() if address_file.exists() else "http://127.0.0.1:8470"
