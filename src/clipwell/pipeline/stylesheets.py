"""Keeping a watched page's stylesheets up to date, since they say what it hides and strikes out."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from clipwell.errors import FetchError
from clipwell.export.assets import Load, load_stylesheets
from clipwell.page import Asset, Selection


@dataclass(frozen=True)
class Stylesheets:
    known: Mapping[str, Asset]
    """The assets of the page on which the selection was last found."""
    load: Load
    are_due: bool
    """Whether to load them all, even if the page's markup has not changed."""
    may_be_missing: bool
    """Whether to go on without one that fails to load. That is for when waiting has not helped."""

    def reload(self, selection: Selection, *, is_new_design: bool) -> tuple[Mapping[str, Asset], bool]:
        """Return the stylesheets of the selection's page, and whether they differ from the known ones.

        A known one stands in for one that fails. In an old design only the known ones are asked for, so that one that
        never loads costs nothing.
        """
        known_urls = {sheet.url for sheet in selection.sheets() if sheet.url in self.known}
        loads_all = is_new_design or self.are_due
        if not (known_urls or loads_all):
            return self.known, False
        loaded = load_stylesheets(replace(selection, assets={}), self.load, only=None if loads_all else known_urls)
        fresh = loaded.selection.assets

        unknown_failures = loaded.missing.keys() - known_urls
        if unknown_failures and not self.may_be_missing:
            available_count = len(known_urls | fresh.keys())
            if available_count < self._count_known():
                raise FetchError("one of its stylesheets could not be loaded, so what it shows is not known")
        have_changed = any(url not in known_urls or fresh[url] != self.known[url] for url in fresh)
        return ChainMap(dict(fresh), cast(dict[str, Asset], self.known)), have_changed

    def _count_known(self) -> int:
        return sum(asset.media_type == "text/css" for asset in self.known.values())


def stylesheets_of(selection: Selection) -> dict[str, Asset]:
    """Return those of a selection's assets that are its page's stylesheets."""
    return {sheet.url: selection.assets[sheet.url] for sheet in selection.sheets() if sheet.url in selection.assets}
