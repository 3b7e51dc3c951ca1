"""Passwords and tokens."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from django.contrib.auth import password_validation
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import OperationalError
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account, FailedLogin, Invitation, Token
from clipwell.server.text import one_line

# How many wrong passwords are allowed within the window.
FAILURE_WINDOW = timedelta(minutes=15)
MAX_FAILURES_PER_NAME_AND_IP = 5
MAX_FAILURES_PER_IP = 50
MAX_FAILURES_PER_NAME = 100
MAX_PASSWORD = 1000
# Noting each use of a token would make every request a write.
LAST_USED_PRECISION = timedelta(minutes=1)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def normalize_name(name: str) -> str:
    """Return a name as it is stored. Phones type an apostrophe as a curly one."""
    return Account.normalize_username(one_line(name)).casefold().replace("’", "'")


def authenticate_password(name: str, password: str, ip_address: str) -> Account:
    """Return the account that may log in with a name and a password, or raise an InputError."""
    account = _authenticate(normalize_name(name)[:60], password, ip_address)
    if account is None:
        raise InputError("that name and password do not match")
    if not account.is_active:
        raise InputError("this account is disabled; an administrator can enable it again")
    return account


def confirm_password(account: Account, password: str, ip_address: str) -> None:
    if _authenticate(account.name, password, ip_address) is None:
        raise InputError("that is not your current password")


def _authenticate(name: str, password: str, ip_address: str) -> Account | None:
    """Check a password, also of a disabled account, unless there have been too many wrong ones."""
    # It is recorded as failed first, so that guesses sent at once all count.
    attempt = FailedLogin.objects.create(name=name, address=ip_address)
    if _has_too_many_failures(name, ip_address):
        attempt.delete()
        raise InputError("too many wrong passwords; wait 15 minutes and try again")
    account = AllowAllUsersModelBackend().authenticate(None, username=name, password=password[:MAX_PASSWORD])
    if not isinstance(account, Account):
        return None
    FailedLogin.objects.filter(name=name, address=ip_address).delete()
    return account


def _has_too_many_failures(name: str, ip_address: str) -> bool:
    recent = FailedLogin.objects.filter(time__gt=timezone.now() - FAILURE_WINDOW)
    return (
        recent.filter(name=name, address=ip_address).count() > MAX_FAILURES_PER_NAME_AND_IP
        or recent.filter(address=ip_address).count() > MAX_FAILURES_PER_IP
        or recent.filter(name=name).count() > MAX_FAILURES_PER_NAME
    )


def set_password(account: Account, password: str) -> None:
    """Validate and store a password. This ends the account's sessions, and its links for a reset."""
    if len(password) > MAX_PASSWORD:
        raise InputError(f"a password may have up to {MAX_PASSWORD} characters")
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        raise InputError(error.messages[0]) from None
    account.set_password(password)
    account.save(update_fields=["password"])
    Invitation.objects.filter(account=account).delete()
    FailedLogin.objects.filter(name=account.name).delete()


def change_password(account: Account, old: str, new: str, ip_address: str) -> None:
    confirm_password(account, old, ip_address)
    set_password(account, new)


def add_token(account: Account, name: str) -> tuple[Token, str]:
    """Make an API token. Return its row and its secret, which cannot be had again."""
    secret = f"cw_{secrets.token_urlsafe(32)}"
    name = one_line(name)[:60] or "Token"
    return Token.objects.create(account=account, name=name, digest=digest_of(secret)), secret


def authenticate_token(secret: str) -> Account | None:
    """Return the account whose token this is, and note that the token was used."""
    tokens = Token.objects.filter(digest=digest_of(secret))
    token = next(iter(tokens.select_related("account")), None)
    if token is None or not token.account.is_active:
        return None
    now = timezone.now()
    if token.last_used is None or now - token.last_used > LAST_USED_PRECISION:
        with suppress(OperationalError):  # a full disk must not lock people out
            tokens.update(last_used=now)
    return token.account


def delete_expired() -> bool:
    """Delete the failed logins, invitations and sessions that no longer count."""
    now = timezone.now()
    FailedLogin.objects.filter(time__lt=now - FAILURE_WINDOW).delete()
    Invitation.objects.filter(expires__lt=now).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    return False
