"""Storing an account's logins for other sites. They are encrypted, and nothing here returns one to a client."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from clipwell.dom.metadata import without_password
from clipwell.dom.urls import split_url
from clipwell.errors import FetchError, InputError
from clipwell.fetch import Request, Step
from clipwell.server import vault
from clipwell.server.accounts.models import Account
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.models import SiteLogin, StoredPage
from clipwell.server.text import storable

MAX_LOGINS = 500
MAX_SECRET_LENGTH = 1_000_000
# Whoever began to sign in has died, if they have not finished by then.
SIGN_IN_LEASE = timedelta(minutes=10)


class SignInError(FetchError):
    """A page that needs a login cannot be had with the one that is stored."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}; sign in again")
        self.cause = cause


def site_key(url: str) -> str:
    """Return the host and port whose pages share a login."""
    host = split_url(url).netloc.rpartition("@")[2].lower()
    return storable(host.removeprefix("www.").removesuffix(":443").removesuffix(":80"))[:300]


def logins_of(account: Account) -> QuerySet[SiteLogin]:
    """Return an account's logins by site, each with its `watch_count`."""
    watches = Count("watches", filter=Q(watches__clip__deleted=None))
    return account.site_logins.defer("steps").annotate(watch_count=watches).order_by("site", "saved")


def logins_for(owner_id: int, url: str) -> QuerySet[SiteLogin]:
    """Return an account's logins for a URL's site, the latest first."""
    return SiteLogin.objects.filter(owner=owner_id, site=site_key(url)).defer("steps").order_by("-saved")


def read(login: SiteLogin) -> Credentials:
    try:
        return Credentials.from_json(vault.decrypt(login.secrets))
    except vault.WrongKeyError:
        raise SignInError("this server does not have the key that the login was stored with") from None


def name_of(login: SiteLogin) -> str | None:
    """Return the user's name on the site. It is empty if that is not known, and None if the login cannot be read."""
    with suppress(SignInError):
        return read(login).name
    return None


def describe(login: SiteLogin) -> str:
    """Return "ann at example.com", or "cookies for example.com"."""
    name = name_of(login)
    return f"{name} at {login.site}" if name else f"{login.kind} for {login.site}"


def read_steps(login: SiteLogin) -> tuple[Step, ...]:
    return tuple(map(Step.from_json, vault.decrypt(login.steps)))


@transaction.atomic
def save(owner_id: int, credentials: Credentials, steps: Sequence[Step] = (), *, renews: bool = False) -> SiteLogin:
    """Store credentials, in place of those that the account has for the same site and name."""
    Account.objects.select_for_update().get(pk=owner_id)  # a repeated request waits here for the first
    login = _find_same(owner_id, credentials, is_recorded=bool(steps), renews=renews)
    if login is None:
        if SiteLogin.objects.filter(owner=owner_id).count() >= MAX_LOGINS:
            raise InputError(f"you may keep {MAX_LOGINS} logins; forget one under Account")
        login = SiteLogin(owner_id=owner_id, site=site_key(credentials.session.url))
    elif not steps:
        credentials = _add_unchanged_part(credentials, read(login).session)
    login.kind = "password" if steps else "cookies" if credentials.session.cookies else "headers"
    login.secrets = vault.encrypt(credentials.to_json())
    if len(login.secrets) > MAX_SECRET_LENGTH:
        raise InputError("a login's cookies and headers may take 1 MB")
    login.steps = vault.encrypt([step.to_json() for step in steps]) if steps else ""
    login.saved = timezone.now()
    login.problem = ""
    login.is_problem_told = False
    login.signing_in_since = None
    login.save()
    return login


def _find_same(owner_id: int, credentials: Credentials, *, is_recorded: bool, renews: bool) -> SiteLogin | None:
    """Return the login that new credentials take the place of.

    Cookies and headers have no name, and may be of another account on the site. So they never replace those that a
    watch is using, unless they are given to renew the only login whose watches wait.
    """
    namesakes = {}
    for login in logins_for(owner_id, credentials.session.url):
        with suppress(SignInError):
            if login.is_recorded == is_recorded and (known := read(login)).name == credentials.name:
                namesakes[login] = known.session
    if is_recorded or credentials.name:
        return next(iter(namesakes), None)
    same = [login for login, session in namesakes.items() if _is_part_of(credentials.session, session)]
    waiting = [login for login in namesakes if renews and login.watches.filter(awaits_sign_in=True).exists()]
    unused = [login for login in namesakes if not login.watches.exists()]
    return next(iter(same or (waiting if len(waiting) == 1 else unused)), None)


def _is_part_of(new: Request, old: Request) -> bool:
    new_cookies, old_cookies = ({each.key: each.value for each in session.cookies} for session in (new, old))
    return new.headers.items() <= old.headers.items() and new_cookies.items() <= old_cookies.items()


def _add_unchanged_part(new: Credentials, old: Request) -> Credentials:
    """New cookies leave a login's headers as they are, and new headers its cookies."""
    session = replace(
        new.session, headers=new.session.headers or old.headers, cookies=new.session.cookies or old.cookies
    )
    return replace(new, session=session)


def take_password(owner_id: int, url: str) -> tuple[str, SiteLogin | None]:
    """Store the password in a URL as a login, if it has one. Return the URL without it, and the login."""
    credentials = Credentials.given(url, {}, ())
    return without_password(url), save(owner_id, credentials) if credentials else None


def take_passwords(owner_id: int, urls: Iterable[str]) -> None:
    """Store the passwords in a list of URLs as logins: the last one for each site."""
    for url in {site_key(url): url for url in urls if without_password(url) != url}.values():
        take_password(owner_id, url)


def store_session(login: SiteLogin, credentials: Credentials) -> None:
    """Keep a login's newest session, unless the login has been replaced or forgotten meanwhile."""
    secrets = vault.encrypt(credentials.to_json())
    _unchanged(login).update(secrets=secrets)
    login.secrets = secrets


def begin_sign_in(login: SiteLogin) -> None:
    """Claim the right to send a login's password. Only one thread has it, and none once the site has refused."""
    now = timezone.now()
    is_free = Q(signing_in_since=None) | Q(signing_in_since__lt=now - SIGN_IN_LEASE)
    if not _unchanged(login).filter(is_free, problem="").update(signing_in_since=now):
        problem = SiteLogin.objects.filter(pk=login.pk).values_list("problem", flat=True).first()
        raise SignInError(problem) if problem else FetchError("its login is just being renewed; try again in a moment")


def end_sign_in(login: SiteLogin, problem: str = "") -> None:
    """Give up the claim. With a `problem`, the password is not sent again until its owner has signed in anew."""
    _unchanged(login).update(signing_in_since=None, problem=storable(problem))


def _unchanged(login: SiteLogin) -> QuerySet[SiteLogin]:
    return SiteLogin.objects.filter(pk=login.pk, saved=login.saved)


@transaction.atomic
def forget(login: SiteLogin) -> None:
    """Delete a login, and the cookies that came with its pages. Its watches wait for another."""
    StoredPage.objects.filter(login=login).update(cookies="")
    login.watches.update(step_memory="", revision=F("revision") + 1)
    login.delete()
