"""What signs an account in to a site, as it is in memory."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any
from urllib.parse import unquote

from clipwell.dom.metadata import without_password
from clipwell.dom.sites import site_of
from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.fetch import Cookie, Request
from clipwell.fetch.cookies import merge_cookies
from clipwell.fetch.request import password_header


@dataclass(frozen=True)
class Credentials:
    session: Request
    """The address where they were given, with their headers, cookies and storage."""
    name: str = field(default="", repr=False)
    """The user's name on the site, if that is known. It tells two logins of one site apart."""
    signs: tuple[str, ...] | None = None
    """The `session_signs` of a page just after signing in. None unless that was seen."""

    @classmethod
    def given(cls, url: str, headers: dict[str, str], cookies: tuple[Cookie, ...]) -> "Credentials | None":
        """Return the credentials that a person has given, in a URL or beside it. Other sites' cookies are left out."""
        site = site_of(url)
        own_cookies = merge_cookies(each for each in cookies if site_of(f"//{each.domain.lstrip('.')}") == site)
        if cookies and not own_cookies:
            raise InputError(f"none of those cookies is for {site}, or they have all expired")
        headers = password_header(url) | {name.lower(): value for name, value in headers.items()}
        if not (headers or own_cookies):
            return None
        session = Request(without_password(url), headers=headers, cookies=own_cookies, language=None)
        return cls(session, name=unquote(split_url(url).username or ""))

    def add_to(self, request: Request) -> Request:
        """Return a request with what of these its address may get."""
        session = self.session.follow(request.url)
        storage = {
            origin: {**request.storage.get(origin, {}), **session.storage.get(origin, {})}
            for origin in {*request.storage, *session.storage}
        }
        cookies = merge_cookies(request.cookies, session.cookies)
        return replace(request, headers=session.headers, cookies=cookies, storage=storage)

    def renewed_by(self, left: Request) -> "Credentials":
        """Return these with the new values that a site has left. What else it has set is a page's, such as a region."""
        keys = {each.key for each in self.session.cookies}
        cookies = merge_cookies(self.session.cookies, (each for each in left.cookies if each.key in keys))
        storage = {
            origin: {name: left.storage.get(origin, {}).get(name, value) for name, value in items.items()}
            for origin, items in self.session.storage.items()
        }
        return replace(self, session=replace(self.session, cookies=cookies, storage=storage))

    def remove_from(self, left: Request) -> Request:
        """Return what a site has left, without these."""
        keys = {each.key for each in self.session.cookies}
        cookies = tuple(each for each in left.cookies if each.key not in keys)
        storage = {
            origin: {name: value for name, value in items.items() if name not in self.session.storage.get(origin, {})}
            for origin, items in left.storage.items()
        }
        return replace(left, headers={}, cookies=cookies, storage=storage)

    def to_json(self) -> dict[str, Any]:
        return {"session": session_to_json(self.session), "name": self.name, "signs": self.signs}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Credentials":
        signs = None if stored["signs"] is None else tuple(stored["signs"])
        return cls(session_from_json(stored["session"]), stored["name"], signs)


def session_to_json(session: Request) -> dict[str, Any]:
    return {
        "url": session.url,
        "headers": dict(session.headers),
        "cookies": [asdict(each) for each in session.cookies],
        "storage": session.storage,
    }


def session_from_json(stored: dict[str, Any]) -> Request:
    cookies = tuple(Cookie(**each) for each in stored["cookies"])
    return Request(stored["url"], headers=stored["headers"], cookies=cookies, storage=stored["storage"], language=None)
