"""Building a selection from a request's marks, and describing selections for responses."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clipwell.dom.fields import FieldMarks
from clipwell.page import Page, Selection
from clipwell.recommend import Recommendation
from clipwell.server.accounts.models import Account
from clipwell.server.clips import learning, library, pages


def build_selection(
    account: Account,
    page: Page,
    keep: Sequence[str | int] | None,
    drop: Sequence[str | int],
    fields: dict[str, Any] | None,
    *,
    corrected: bool,
) -> Selection:
    """Return the selection that the marks give. With no `keep` or `fields`, it is the recommendation less the drops."""
    if fields is not None:
        marked = _read_fields(page, fields)
        return Selection(page, pages.marks_of(page, [*(keep or ()), *marked.nodes], drop), fields=marked)
    if keep is not None:
        return Selection(page, pages.marks_of(page, keep, drop), recommended=not corrected)
    selection = learning.recommend(account, page).selection
    dropped = replace(selection, marks=pages.marks_of(page, drop, ()))
    return selection.without(dropped.keep) if drop else selection


def _read_fields(page: Page, fields: dict[str, Any]) -> FieldMarks:
    """Read fields that are given as a clip file has them, or as a selector for each name."""
    are_selectors = all(isinstance(selector, str) for selector in fields.values())
    marked = page.select(fields=fields).fields if are_selectors else None
    return marked or FieldMarks.from_json(fields, page.tree)


def describe_selection(selection: Selection) -> dict[str, object]:
    """Return a selection's marks, as paths and as nodes."""
    return {**selection.mark_paths(), "nodes": selection.marks.as_nodes()}


def describe_recommendation(account: Account, page: Page) -> dict[str, object]:
    """Recommend a selection, and describe it for a response. Of other people's clips it tells only a count."""
    result: Recommendation = learning.recommend(account, page)
    return describe_selection(result.selection) | {
        "basis": result.basis,
        "reason": result.reason,
        "warning": result.warning,
        "clips": result.clips,
        "confidence": round(result.confidence, 3),
        "alternatives": [describe_selection(alternative) for alternative in result.alternatives],
        "earlier": list(library.clips_of_url(account, page.address).values_list("pk", flat=True)[:20]),
    }
