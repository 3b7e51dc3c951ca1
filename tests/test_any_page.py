"""Whatever the two pages are, an answer is a well-formed one."""

import pytest
from hypothesis import given
from support.markup import selections, tag_soup

from clipwell import Crowd, Page, Tracker, recommend, track


@pytest.mark.parametrize("method", track.METHODS)
@given(selection=selections(), html=tag_soup())
def test_tracking(method, selection, html):
    match = Tracker(selection, method).find(Page(html))
    assert 0 <= match.confidence <= 1.000001
    assert match.status != "found" or (match.selection.keep and not match.missing)
    assert match.status not in ("gone", "blocked") or match.selection is None


@pytest.mark.parametrize("method", recommend.METHODS)
@given(first=selections(), second=selections(), html=tag_soup())
def test_recommending(method, first, second, html):
    crowd = Crowd()
    crowd.add(first, "ann")
    crowd.add(second, "ann")
    for page in (first.page, Page(html, "https://example.com/")):
        for user in ("ann", None):
            found = crowd.recommend(page, method, user)
            assert found.selection.keep
            assert 0 <= found.confidence <= 1
