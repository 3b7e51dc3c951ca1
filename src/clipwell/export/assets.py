"""Loading what a selection needs, side by side and within limits."""

import time
from collections import ChainMap
from collections.abc import Callable, Container, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, cast

from clipwell.dom.sheets import DEFAULT_WIDTH, sheets
from clipwell.errors import ClipwellError, InputError
from clipwell.export import pictures
from clipwell.export.look import needs
from clipwell.page import Asset, Selection

Load = Callable[[str], Asset]
"""Raises a ClipwellError or an OSError for what it cannot load."""

# For one selection. What is under way when one is reached may still finish.
AT_ONCE, MAX_ASSETS, MAX_BYTES, SECONDS = 6, 1000, 150_000_000, 60
FONT_STARTS = (b"wOF2", b"wOFF", b"OTTO", b"\0\1\0\0", b"true")
IMPORTS_DEEP = 5


class Gathered(NamedTuple):
    selection: Selection
    missing: dict[str, str]
    """The addresses that could not be loaded, and why."""


def gather(
    selection: Selection,
    load: Load,
    *,
    styles: bool = False,
    look: bool = True,
    before_waiting: Callable[[], None] = lambda: None,
) -> Gathered:
    """The selection with its images among its assets. With `styles`, also its page's stylesheets and, unless
    `look` is off, the fonts and backgrounds that its original look needs.
    """
    loading = _Loading(selection, load, before_waiting)
    if styles:
        loading.add_stylesheets()
    addresses = [image.url for image in loading.selection.images()]
    loading.add(addresses + (needs(loading.selection) if styles and look else []), as_picture_or_font)
    return Gathered(loading.selection, loading.missing)


def load_stylesheets(selection: Selection, load: Load, only: Container[str] | None = None) -> Gathered:
    """The selection with its page's stylesheets among its assets: all of them, or those whose URLs are in `only`."""
    loading = _Loading(selection, load, lambda: None)
    loading.add_stylesheets(only)
    return Gathered(loading.selection, loading.missing)


class _Loading:
    def __init__(self, selection: Selection, load: Load, before_waiting: Callable[[], None]) -> None:
        self._before_waiting = before_waiting
        self.selection, self.missing, self._load = selection, dict[str, str](), load
        self._sizes, self._stop_at = list[int](), time.monotonic() + SECONDS

    def add_stylesheets(self, only: Container[str] | None = None) -> None:
        for _ in range(IMPORTS_DEEP):
            urls = [url for url in stylesheet_urls(self.selection) if only is None or url in only]
            if not self.add(urls, _as_sheet):
                break

    def add(self, addresses: Iterable[str], check: Callable[[Asset], Asset]) -> bool:
        """Whether anything new was loaded."""
        known = self.selection.assets.keys() | self.missing.keys()
        new = [each for each in dict.fromkeys(addresses) if each not in known and not each.startswith("data:")]
        if not new:
            return False
        self._before_waiting()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            outcomes = dict(zip(new, pool.map(lambda address: self._attempt(address, check), new), strict=True))
        self.missing |= {address: why for address, why in outcomes.items() if isinstance(why, str)}
        if loaded := {address: asset for address, asset in outcomes.items() if isinstance(asset, Asset)}:
            self.selection = replace(
                self.selection, assets=ChainMap(loaded, cast(dict[str, Asset], self.selection.assets))
            )
        return bool(loaded)

    def _attempt(self, address: str, check: Callable[[Asset], Asset]) -> Asset | str:
        if time.monotonic() > self._stop_at:
            return f"the clip's {SECONDS} seconds for loading had passed"
        if len(self._sizes) >= MAX_ASSETS or sum(self._sizes) > MAX_BYTES:
            return f"the clip has reached its limit of {MAX_ASSETS:,} files or {MAX_BYTES // 1_000_000} MB"
        size = 0
        try:
            asset = check(self._load(address))
            size = len(asset.data)
        except (ClipwellError, OSError) as error:
            return str(error)
        finally:
            self._sizes.append(size)
        return asset


def stylesheet_urls(selection: Selection) -> list[str]:
    """Return the addresses of the stylesheets that its page links to, and that those among its assets import."""
    asked: list[str] = []

    def text_at(address: str) -> str | None:
        asked.append(address)
        return selection.sheet_at(address)

    sheets(selection.page.tree, selection.page.base, selection.width or DEFAULT_WIDTH, text_at)
    return asked


def _as_sheet(asset: Asset) -> Asset:
    if asset.media_type != "text/css":  # as in a browser, so that a page cannot read another file by calling it one
        raise InputError("it is not a stylesheet")
    return asset


def as_picture_or_font(asset: Asset, *, whole: bool = True) -> Asset:
    return (
        Asset("font/woff2", asset.data)
        if asset.data.startswith(FONT_STARTS)
        else pictures.checked(asset.data, whole=whole)
    )
