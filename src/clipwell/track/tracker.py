"""What is learned from one selection to find it again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from clipwell.dom import Marks
from clipwell.errors import InputError
from clipwell.page import Asset, Page, Selection
from clipwell.page.walls import find_wall, is_cut_short
from clipwell.track.awtm import Awtm, AwtmWeights
from clipwell.track.edtm import Edtm, EdtmWeights
from clipwell.track.finding import BY_RULE
from clipwell.track.identity import describe_other_page
from clipwell.track.intent import Follow, check_follow, describe_intent, follows_position
from clipwell.track.json_matcher import JsonMatcher, is_json_pick
from clipwell.track.match import Match
from clipwell.track.named_parts import Finder, NamedPartsMatcher
from clipwell.track.paper import PaperMatcher
from clipwell.track.ranked_matcher import RankedMatcher
from clipwell.track.rows.matcher import RowMatcher

METHODS = ("auto", "awtm", "edtm")
# Only a match this sure is learned from, and only one this sure can outvote what a person picked.
CONFIDENT = 0.9
CUT_SHORT = "the page stops before its end"


class Tracker:
    """Finds a selection on later versions of its page.

    `weights` are for the method of their name. `follow` says whether a pick in a list means that "item" or its "position".
    """

    def __init__(
        self,
        selection: Selection,
        method: str = "auto",
        weights: AwtmWeights | EdtmWeights | None = None,
        *,
        follow: Follow = "auto",
    ) -> None:
        check_follow(follow)
        self._method = method
        self._weights = weights
        self._follow = follow
        self._picked = _Example(selection, method, weights, follow)
        self._recent: _Example | None = None

    @property
    def follows(self) -> str:
        """What it follows, in words: "the first item", or "the row named CHF"."""
        return describe_intent(self._picked.selection, self._follow)

    @property
    def follow_for_later(self) -> Follow:
        """What later selections mean. An item that has moved to the top of its list must not become "the newest"."""
        if self._follow != "auto":
            return self._follow
        return "auto" if follows_position(self._picked.selection, "auto") else "item"

    @property
    def _is_followed_by_keys(self) -> bool:
        return self._method == "auto" and is_json_pick(self._picked.selection)

    def find(self, page: Page, assets: Mapping[str, Asset] | None = None) -> Match:
        """Find the selection on a page. `assets` are the page's stylesheets, which say what it hides or strikes out.

        Without them, those of the picked selection are used for as far as the page still links to them.
        """
        if refusal := self.check_page(page):
            return refusal
        picked = self._picked.selection
        blank = Selection(page, Marks(frozenset()), picked.width, picked.assets if assets is None else assets)
        match = self._picked.find(blank)
        # A list that had to be learned anew is better known by its recent markup.
        is_relearned = bool(picked.fields and picked.fields.many) and match.confidence <= BY_RULE
        if self._recent and match.status != "blocked" and (is_relearned or not _is_reliable(match)):
            recent = self._recent.find(blank)
            match = _choose(match, recent)
        return match if assets is not None or not picked.assets else _without_assets(match)

    def learn(self, match: Match) -> None:
        """Take a confident match as further evidence, to keep up with redesigns. Any other match is ignored.

        Only the latest is kept, and it counts only where the picked selection is not found with confidence. So errors
        cannot pile up: whenever the page is recognisable again, the tracker is back on what the person picked.
        """
        if match.selection and self.can_learn(match):
            self._recent = _Example(match.selection, self._method, self._weights, self.follow_for_later)

    def can_learn(self, match: Match) -> bool:
        """Whether a match is surely the picked thing. One with nothing to drop would teach it to drop nothing."""
        if self._is_followed_by_keys:  # JSON has no design to keep up with
            return False
        lacks_drops = self._picked.selection.marks.drop and not (match.selection and match.selection.marks.drop)
        return _is_reliable(match) and not lacks_drops

    def correct(self, selection: Selection) -> None:
        """A person has picked the selection anew. That overrules all earlier evidence."""
        self._picked = _Example(selection, self._method, self._weights, self._follow)
        self._recent = None

    def check_page(self, page: Page) -> Match | None:
        """Return a refusal if this is not the page that the selection is on. The papers' methods refuse none."""
        if self._method != "auto":
            return None
        earlier = (self._recent or self._picked).selection.page
        if wall := find_wall(page, earlier):
            return Match("blocked", None, BY_RULE, f"this looks like {wall}")
        if is_cut_short(page, earlier):
            return Match("blocked", None, BY_RULE, CUT_SHORT)
        if other_page := describe_other_page(self._picked.selection.page, earlier, page):
            return Match("gone", None, BY_RULE, other_page)
        return None


class _Example:
    """One selection that the tracker has learned from, and the matcher for it."""

    def __init__(
        self, selection: Selection, method: str, weights: AwtmWeights | EdtmWeights | None, follow: Follow
    ) -> None:
        if not selection.marks.keep:
            raise InputError("the selection keeps nothing, so there is nothing to track")
        self.selection = selection

        def make_finder(part: Selection) -> Finder:
            return _Example(part, method, weights, follow).find

        fields = selection.fields
        self._matcher: RankedMatcher | JsonMatcher | RowMatcher | NamedPartsMatcher | PaperMatcher[Any]
        if fields and fields.many:
            self._matcher = RowMatcher(selection)
        elif method == "auto" and is_json_pick(selection):
            self._matcher = JsonMatcher(selection, follow)
        elif fields and fields.nodes:
            self._matcher = NamedPartsMatcher(selection, fields, make_finder)
        else:
            self._matcher = _matcher(selection, method, weights, follow)

    def find(self, blank: Selection) -> Match:
        if isinstance(self._matcher, PaperMatcher):
            match = self._matcher.find(blank.page)
            return replace(match, selection=match.selection and blank.with_marks(match.selection.marks))
        if _is_same_markup(self.selection.page, blank.page):
            return Match("found", blank.with_marks(self.selection.marks, self.selection.fields), 1.0)
        match = self._matcher.find(blank)
        if match.status == "found" and not _is_confident(match) and self._has_same_words(match):
            return replace(match, confidence=CONFIDENT)
        return match

    def _has_same_words(self, match: Match) -> bool:
        """Whether the match has the example's words. Then only the design is new."""
        if match.selection is None or len(match.selection.marks.keep) != 1 or len(self.selection.marks.keep) != 1:
            return False
        old, new = (each.page.outline.text(min(each.marks.keep)).split() for each in (self.selection, match.selection))
        return bool(new) and new == old


def _is_reliable(match: Match) -> bool:
    return _is_confident(match) and not match.is_substitute


def _choose(by_pick: Match, by_recent: Match) -> Match:
    """Choose between what the picked and the recent example find, when the picked one is not sure."""
    if _is_confident(by_recent):
        return by_recent
    if _is_confident(by_pick):
        return by_pick
    if by_recent.status in ("gone", "blocked"):
        return by_recent
    guess, other = by_pick.selection, by_recent.selection
    agree = guess is not None and other is not None and guess.marks == other.marks
    return by_recent if agree and by_recent.status == "found" else by_pick


def _is_confident(match: Match) -> bool:
    return match.status == "found" and match.confidence >= CONFIDENT


def _matcher(
    selection: Selection, method: str, weights: AwtmWeights | EdtmWeights | None, follow: Follow
) -> "RankedMatcher | PaperMatcher[Any]":
    match method, weights:
        case "auto", None:
            return RankedMatcher(selection, follow)
        case "awtm", AwtmWeights() | None:
            return PaperMatcher(selection, Awtm(weights or AwtmWeights()))
        case "edtm", EdtmWeights() | None:
            return PaperMatcher(selection, Edtm(weights or EdtmWeights()))
    if method in METHODS:
        raise InputError(f"the method {method} does not take {type(weights).__name__}")
    raise InputError(f"the method must be one of {', '.join(METHODS)}, not {method!r}")


def _is_same_markup(old: Page, new: Page) -> bool:
    return old.tree.source == new.tree.source


def _without_assets(match: Match) -> Match:
    """The picked page's pictures must not be passed off as the new page's."""
    selection = match.selection and replace(match.selection, assets={})
    return replace(match, selection=selection, candidates=tuple(replace(each, assets={}) for each in match.candidates))
