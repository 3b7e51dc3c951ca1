"""Giving a tab a request's headers, cookies and storage, and reading back what the site has left."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.fetch.cookies import Cookie
from clipwell.fetch.page_scripts import exported
from clipwell.fetch.request import Request, Storage
from clipwell.lazy import regex

if TYPE_CHECKING:
    from playwright.async_api import Page

# Playwright is slow to import, so that is done only where it is used.
# ruff: noqa: PLC0415

# The first of the languages in a header: "de-CH" in "de-CH, de;q=0.9".
FIRST_LANGUAGE = regex(r"[A-Za-z]{2,3}(?:-[A-Za-z]{2}\b)?")
# A longer item is a cache, and no login or choice.
MAX_ITEM_LENGTH = 20_000
MAX_ITEMS = 200


def context_options(request: Request) -> dict[str, Any]:
    """Return the options of a browser context that asks in a request's language, and shows it to scripts."""
    locale = FIRST_LANGUAGE.match(request.language or "")
    return {"locale": locale[0]} if locale else {}


async def apply_session(page: "Page", request: Request) -> None:
    request = _without_cookie_header(request)
    await _add_cookies(page, request.cookies)
    if request.storage:
        items = json.dumps({origin: dict(each) for origin, each in request.storage.items()})
        await page.add_init_script(f"{exported('storage', 'restoreStorage')}({items})")
    if request.private_headers(request.url):
        await _add_private_headers(page, request)


async def read_session(page: "Page", request: Request) -> Request:
    """Return the request with the cookies and the storage as they are now."""
    from playwright.async_api import Error

    cookies = []
    for each in await page.context.cookies():
        with suppress(InputError):  # a script may set one that no header could carry
            cookies.append(_from_browser(dict(each)))
    storage: Storage = {}
    with suppress(Error):  # a sandboxed page has none
        storage = await page.evaluate(exported("storage", "readStorage"))
    kept = {origin: _small_items(dict(items)) for origin, items in storage.items() if items}
    return replace(request, cookies=tuple(cookies), storage={**request.storage, **kept})


def _without_cookie_header(request: Request) -> Request:
    """Turn a `Cookie` header into cookies. As a header it would take the place of those that the site sets."""
    headers = {name.lower(): value for name, value in request.headers.items()}
    pairs = (each.strip().partition("=") for each in headers.pop("cookie", "").split(";"))
    host = split_url(request.url).hostname or ""
    is_secure = request.url.lower().startswith("https:")
    given = [Cookie(name, value, host, is_secure=is_secure) for name, _, value in pairs if name]
    return replace(request, headers=headers, cookies=(*given, *request.cookies))


def _small_items(items: dict[str, str]) -> dict[str, str]:
    by_length = sorted(items.items(), key=lambda item: len(item[0] + item[1]))
    return {name: value for name, value in by_length[:MAX_ITEMS] if len(name + value) <= MAX_ITEM_LENGTH}


async def _add_cookies(page: "Page", cookies: tuple[Cookie, ...]) -> None:
    """Add the cookies that Chromium takes. It refuses a whole list for one that it does not."""
    from playwright.async_api import Error

    if not cookies:
        return
    try:
        await page.context.add_cookies([_to_browser(each) for each in cookies])
    except Error:
        middle = len(cookies) // 2
        if middle:
            await _add_cookies(page, cookies[:middle])
            await _add_cookies(page, cookies[middle:])


def _to_browser(cookie: Cookie) -> Any:
    return {
        "name": cookie.name,
        "value": cookie.value,
        "domain": cookie.domain,
        "path": cookie.path,
        "expires": cookie.expires or -1,
        "secure": cookie.is_secure,
        "httpOnly": cookie.is_http_only,
    }


def _from_browser(cookie: dict[str, Any]) -> Cookie:
    return Cookie(
        name=cookie["name"],
        value=cookie["value"],
        domain=cookie["domain"],
        path=cookie["path"],
        expires=cookie["expires"] if cookie["expires"] > 0 else None,
        is_secure=cookie["secure"],
        is_http_only=cookie["httpOnly"],
    )


async def _add_private_headers(page: "Page", request: Request) -> None:
    """Decide on the headers of each request. Playwright's own routing would carry them along a redirect."""
    from playwright.async_api import Error

    devtools = await page.context.new_cdp_session(page)

    async def on_paused(event: dict[str, Any]) -> None:
        parameters = {"requestId": event["requestId"]}
        if private := request.private_headers(event["request"]["url"]):
            headers = {name.lower(): value for name, value in event["request"]["headers"].items()} | private
            parameters["headers"] = [{"name": name, "value": value} for name, value in headers.items()]
        with suppress(Error):  # the page has given the request up
            await devtools.send("Fetch.continueRequest", parameters)

    devtools.on("Fetch.requestPaused", on_paused)
    await devtools.send("Fetch.enable")
