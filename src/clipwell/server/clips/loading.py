"""Loading a page for an account: in its language, and signed in if it has a login for the site."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from clipwell.dom.metadata import without_password
from clipwell.dom.urls import path_of, url_key
from clipwell.errors import ClipwellError, InputError, StatusError
from clipwell.fetch import Cookie, LoadedPage, Request, StepError, sign_in
from clipwell.fetch.loaded_page import DeniedError
from clipwell.fetch.request import user_language
from clipwell.fetch.tab import DENIED_STATUSES
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.server import fetching
from clipwell.server.accounts.models import Account
from clipwell.server.clips import site_logins
from clipwell.server.clips.credentials import Credentials
from clipwell.server.clips.models import SiteLogin
from clipwell.server.clips.provenance import Provenance
from clipwell.server.clips.site_logins import SignInError

EXPIRED = "the session has expired"
# Where a login form is sent to, or where a refusal leads.
REFUSAL_URL = regex(r"(?i)log-?[io]n|sign-?[io]n|auth|session|lock|denied|error")
REFUSED = "the site refused the password"
# Where nothing is known of how the site looks when one is signed in, only a login page says that one is not.
HARMLESS_SIGNS = (sign_in.SIGN_IN, sign_in.PASSWORD_FIELD)


@dataclass(frozen=True)
class Opened:
    page: Page
    provenance: Provenance = field(default_factory=Provenance)
    validators: dict[str, str] = field(default_factory=dict)


def open_page(
    account: Account,
    url: str | None,
    html: str | bytes | None = None,
    *,
    render: bool | None = None,
    language: str | None = None,
    headers: dict[str, str] | None = None,
    cookies: tuple[Cookie, ...] = (),
    use_login: bool = True,
) -> Opened:
    """Parse the HTML that was sent, or else fetch the URL: with the credentials given, or the site's latest login."""
    url = fetching.normalize_url(url) if url else None
    if html is not None:
        return Opened(Page(html, url))
    if not url:
        raise InputError("give the address of a page, or the page itself")
    request = Request(without_password(url), render=render, language=language or language_of(account))
    if credentials := Credentials.given(url, headers or {}, cookies):
        loaded = fetching.load(credentials.add_to(request))
        opened = _to_opened(loaded, credentials)
        return Opened(opened.page, replace(opened.provenance, given_credentials=credentials.renewed_by(loaded.session)))
    is_for_guests = not use_login or sign_in.SIGN_IN_URL.search(path_of(url))
    return load(request, None if is_for_guests else site_logins.logins_for(account.pk, url).first())


def language_of(account: Account) -> str | None:
    return account.language or user_language()


def load(
    request: Request,
    login: SiteLogin | None,
    *,
    signs: Collection[str] | None = None,
    may_sign_in: bool = True,
    seconds: float = 30,
    validators: dict[str, str] | None = None,
) -> Opened:
    """Fetch a request, with a login if there is one. If its session has expired, sign in once more.

    `signs` are the `session_signs` that the page has when one is signed in. What a guest gets raises SignInError.
    """
    if login is None:
        return _to_opened(fetching.load(request, seconds, validators), None)
    credentials = site_logins.read(login)
    if signs is None:
        signs = HARMLESS_SIGNS if credentials.signs is None else set(credentials.signs) - {sign_in.SIGN_OUT}
    if login.is_recorded:  # its signs are those of a rendered page, and its session may be in the storage
        request = replace(request, render=True)
    try:
        return _load_signed_in(request, login, signs, seconds)
    except SignInError:
        if login.problem:
            raise SignInError(login.problem) from None
        if not (login.is_recorded and may_sign_in):
            raise
    _sign_in_again(login, request.language)
    # A redesign may have moved the way to sign out, which is all that the site no longer shows.
    return _load_signed_in(request, login, set(signs) - {sign_in.SIGN_OUT}, seconds)


def _load_signed_in(request: Request, login: SiteLogin, signs: Collection[str], seconds: float) -> Opened:
    """It is never a conditional request, since a guest may be told as well that nothing has changed."""
    credentials = site_logins.read(login)
    try:
        loaded = fetching.load(credentials.add_to(request), seconds)
    except StatusError as error:
        if error.status in DENIED_STATUSES:
            raise SignInError(str(error)) from None
        raise
    except StepError as error:
        # The page before a later step may be another one, with signs of its own.
        is_comparable = error.page is not None and not error.index
        if error.page and is_comparable and sign_in.is_signed_out(error.page, set(signs) - {sign_in.SIGN_OUT}):
            raise SignInError(EXPIRED) from None
        raise
    if sign_in.is_signed_out(loaded.page, signs):
        raise SignInError(EXPIRED)
    renewed = credentials.renewed_by(loaded.session)
    if renewed != credentials:
        site_logins.store_session(login, renewed)
    opened = _to_opened(loaded, credentials)
    return Opened(opened.page, replace(opened.provenance, login=login))


def _sign_in_again(login: SiteLogin, language: str | None) -> None:
    """Do a login's steps in a fresh tab, and store the session that they give."""
    credentials = site_logins.read(login)
    steps = site_logins.read_steps(login)
    site_logins.begin_sign_in(login)
    problem = ""
    try:
        first = credentials.session
        loaded = _send_password(Request(first.url, headers=first.headers, steps=steps, language=language))
        if sign_in.asks_for_password(loaded.page):
            raise SignInError(REFUSED)
        site_logins.store_session(login, replace(credentials, session=replace(loaded.session, steps=())))
    except ClipwellError as error:
        problem = _describe_lasting_problem(error)
        raise SignInError(problem) if problem else error from None
    finally:
        site_logins.end_sign_in(login, problem)


def _send_password(request: Request) -> LoadedPage:
    """Do a login's steps. If they lead on to another page, a denial there is not of the password."""
    try:
        return fetching.load(request)
    except DeniedError as error:
        form_url = request.steps[-1].target.page.url or ""
        if error.loaded and _has_left_form(error.loaded.page.url or "", form_url):
            return error.loaded
        raise


def _has_left_form(url: str, form_url: str) -> bool:
    return url_key(url) != url_key(form_url) and not REFUSAL_URL.search(path_of(url))


def _describe_lasting_problem(error: ClipwellError) -> str:
    """Say why signing in again would not help. Return nothing for an outage, after which the password is still good."""
    if isinstance(error, SignInError):
        return error.cause
    if isinstance(error, StatusError) and error.status in DENIED_STATUSES:
        return REFUSED
    if isinstance(error, StepError) and not error.is_temporary:
        return f"in the login, {error}"
    return ""


def _to_opened(loaded: LoadedPage, credentials: Credentials | None) -> Opened:
    session = credentials.remove_from(loaded.session) if credentials else loaded.session
    provenance = Provenance(rendered=loaded.rendered, private=credentials is not None, session=session)
    return Opened(loaded.page, provenance, loaded.validators)
