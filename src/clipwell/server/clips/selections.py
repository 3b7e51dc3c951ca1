"""From what a request says to a selection."""

from collections.abc import Sequence
from dataclasses import replace

from clipwell.page import Page, Selection
from clipwell.recommend import Recommendation
from clipwell.server.accounts.models import Account
from clipwell.server.clips import learning, library, pages


def chosen(
    account: Account, page: Page, keep: Sequence[str | int] | None, drop: Sequence[str | int], *, corrected: bool
) -> Selection:
    """With nothing to keep given, the recommendation, less what is dropped."""
    if keep is not None:
        return Selection(page, pages.marks_of(page, keep, drop), recommended=not corrected)
    selection = learning.recommend(account, page).selection
    gone = replace(selection, marks=pages.marks_of(page, drop, ()))
    return selection.without(gone.keep) if drop else selection


def described(selection: Selection) -> dict[str, object]:
    return {**selection.mark_paths(), "nodes": selection.marks.as_nodes()}


def recommendation(account: Account, page: Page) -> dict[str, object]:
    """Of other people's clips it tells a count, and nothing else."""
    found: Recommendation = learning.recommend(account, page)
    return described(found.selection) | {
        "basis": found.basis,
        "reason": found.reason,
        "clips": found.clips,
        "confidence": round(found.confidence, 3),
        "alternatives": list(map(described, found.alternatives)),
        "earlier": list(library.earlier(account, page.address).values_list("pk", flat=True)[:20]),
    }
