"""How a page was got. That is stored with it, since its assets, its watch and further steps need the same."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from clipwell.fetch import Request
from clipwell.server import vault
from clipwell.server.clips import site_logins
from clipwell.server.clips.credentials import Credentials, session_from_json, session_to_json
from clipwell.server.clips.models import Blob, SiteLogin, StoredPage


@dataclass(frozen=True)
class Provenance:
    """Its fields are those of `StoredPage`, unless they say otherwise."""

    rendered: bool = False
    captured: bool = False
    private: bool = False
    login: SiteLogin | None = None
    given_credentials: Credentials | None = None
    """Those that came with the request. They become a login when the page is stored."""
    steps: Blob | None = None
    failed_step: int | None = None
    failure: str = ""
    recorded: bool = False
    session: Request | None = field(default=None, repr=False)
    """What the site has left, beside the login."""

    def encrypt_cookies(self) -> str:
        if not (self.session and self.session.cookies):
            return ""
        return vault.encrypt(session_to_json(Request("", cookies=self.session.cookies)))


def session_of(stored: StoredPage) -> Request:
    """Return the session in which a stored page's assets are fetched."""
    session = Request(stored.requested_url or stored.address, language=stored.language)
    if stored.cookies:
        with suppress(vault.WrongKeyError):
            session = replace(session, cookies=session_from_json(vault.decrypt(stored.cookies)).cookies)
    return with_login(session, stored.login)


def with_login(session: Request, login: SiteLogin | None) -> Request:
    """Return a session with a login's credentials, if there is a login and it can be read."""
    with suppress(site_logins.SignInError):
        return site_logins.read(login).add_to(session) if login else session
    return session
