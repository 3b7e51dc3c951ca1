"""Passwords and tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth import authenticate, password_validation
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account, FailedLogin, Invitation, Token
from clipwell.server.forms import one_line

# Failures within the window: for one name from one address, from one address, and for one name.
WINDOW, FOR_BOTH, FOR_ADDRESS, FOR_NAME = timedelta(minutes=15), 5, 50, 100
MAX_PASSWORD = 1000


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def plain_name(typed: str) -> str:
    return Account.normalize_username(one_line(typed)).casefold()


def by_password(typed: str, password: str, address: str) -> Account:
    name = plain_name(typed)[:60]
    attempt = FailedLogin.objects.create(name=name, address=address)  # first, so that guesses sent at once all count
    recent = FailedLogin.objects.filter(time__gt=timezone.now() - WINDOW)
    counts = (recent.filter(name=name, address=address), recent.filter(address=address), recent.filter(name=name))
    if any(some.count() > limit for some, limit in zip(counts, (FOR_BOTH, FOR_ADDRESS, FOR_NAME), strict=True)):
        attempt.delete()
        raise InputError("too many wrong passwords; wait 15 minutes and try again")
    if not isinstance(account := authenticate(username=name, password=password[:MAX_PASSWORD]), Account):
        raise InputError("that name and password do not match")
    FailedLogin.objects.filter(name=name, address=address).delete()
    return account


def set_password(account: Account, password: str) -> None:
    """This ends the account's sessions, and its links for a reset."""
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


def change_password(account: Account, old: str, new: str, address: str) -> None:
    by_password(account.name, old, address)
    set_password(account, new)


def add_token(account: Account, name: str) -> tuple[Token, str]:
    """The token, and its secret, which cannot be had again."""
    secret = f"cw_{secrets.token_urlsafe(32)}"
    name = one_line(name)[:60] or "Token"
    return Token.objects.create(account=account, name=name, digest=digest_of(secret)), secret


def by_token(secret: str) -> Account | None:
    return Account.objects.filter(tokens__digest=digest_of(secret), is_active=True).first()


def clear_away() -> bool:
    now = timezone.now()
    FailedLogin.objects.filter(time__lt=now - WINDOW).delete()
    Invitation.objects.filter(expires__lt=now).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    return False
