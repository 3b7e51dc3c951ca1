"""Loading what a selection needs, side by side and within limits."""

import time
from collections import ChainMap
from collections.abc import Callable, Container, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, cast

from clipwell.errors import ClipwellError, InputError
from clipwell.export import pictures
from clipwell.export.look import asset_urls_of_look
from clipwell.page import Asset, Selection

Load = Callable[[str], Asset]
"""Raises a ClipwellError or an OSError for what it cannot load."""

MAX_CONCURRENT_LOADS = 6
# The limits for one selection. What is under way when one is reached may still finish.
MAX_ASSETS = 1000
MAX_BYTES = 150_000_000
SECONDS = 60
FONT_SIGNATURES = (b"wOF2", b"wOFF", b"OTTO", b"\0\1\0\0", b"true")
MAX_IMPORT_DEPTH = 5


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
    """Load a selection's images, and return it with them among its assets.

    With `styles`, also load its page's stylesheets and, unless `look` is off, the fonts and backgrounds that its
    original look needs. `before_waiting` is called before each batch of requests.
    """
    loader = _AssetLoader(selection, load, before_waiting)
    if styles:
        loader.add_stylesheets()
    urls = [image.url for image in loader.selection.images()]
    if styles and look:
        urls += asset_urls_of_look(loader.selection)
    loader.add(urls, validate_picture_or_font)
    return Gathered(loader.selection, loader.missing)


def load_stylesheets(selection: Selection, load: Load, only: Container[str] | None = None) -> Gathered:
    """Return the selection with its page's stylesheets among its assets: all, or those whose URLs are in `only`."""
    loader = _AssetLoader(selection, load, lambda: None)
    loader.add_stylesheets(only)
    return Gathered(loader.selection, loader.missing)


class _AssetLoader:
    """Loads assets in batches that share one set of limits. `selection` is replaced by one that has them."""

    def __init__(self, selection: Selection, load: Load, before_waiting: Callable[[], None]) -> None:
        self.selection = selection
        self.missing: dict[str, str] = {}
        self._load = load
        self._before_waiting = before_waiting
        self._sizes: list[int] = []  # in bytes, for each attempt
        self._deadline = time.monotonic() + SECONDS

    def add_stylesheets(self, only: Container[str] | None = None) -> None:
        """Load the stylesheets, then those that they import, and so on."""
        for _ in range(MAX_IMPORT_DEPTH):
            urls = [url for url in self.selection.stylesheet_urls() if only is None or url in only]
            if not self.add(urls, _validate_stylesheet):
                break

    def add(self, urls: Iterable[str], validate: Callable[[Asset], Asset]) -> bool:
        """Load the URLs that have not been tried yet, and return whether any of them gave a valid asset."""
        known = self.selection.assets.keys() | self.missing.keys()
        new_urls = [url for url in dict.fromkeys(urls) if url not in known and not url.startswith("data:")]
        if not new_urls:
            return False
        self._before_waiting()
        with ThreadPoolExecutor(MAX_CONCURRENT_LOADS) as pool:
            results = list(pool.map(lambda url: self._try_load(url, validate), new_urls))

        loaded = {}
        for url, result in zip(new_urls, results, strict=True):
            if isinstance(result, Asset):
                loaded[url] = result
            else:
                self.missing[url] = result
        if loaded:
            assets = ChainMap(loaded, cast(dict[str, Asset], self.selection.assets))
            self.selection = replace(self.selection, assets=assets)
        return bool(loaded)

    def _try_load(self, url: str, validate: Callable[[Asset], Asset]) -> Asset | str:
        """Return the asset, or the reason why it is missing."""
        if time.monotonic() > self._deadline:
            return f"the clip's {SECONDS} seconds for loading had passed"
        if len(self._sizes) >= MAX_ASSETS or sum(self._sizes) > MAX_BYTES:
            return f"the clip has reached its limit of {MAX_ASSETS:,} files or {MAX_BYTES // 1_000_000} MB"
        size = 0
        try:
            asset = validate(self._load(url))
            size = len(asset.data)
        except (ClipwellError, OSError) as error:
            return str(error)
        finally:
            self._sizes.append(size)
        return asset


def _validate_stylesheet(asset: Asset) -> Asset:
    if asset.media_type != "text/css":  # as in a browser, so that a page cannot read another file by calling it one
        raise InputError("it is not a stylesheet")
    return asset


def validate_picture_or_font(asset: Asset, *, whole: bool = True) -> Asset:
    """Return an asset typed by its data, or raise an InputError if it is neither. `whole` decodes all of an image."""
    if asset.data.startswith(FONT_SIGNATURES):
        return Asset("font/woff2", asset.data)
    return pictures.validate_image(asset.data, decode_fully=whole)
