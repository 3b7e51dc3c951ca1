"""The largest and deepest pages that we promise to handle, through every part of the library."""

import pytest

import clipwell
from clipwell import recommend, track

LARGE = "<main>" + "".join(f"<div class=row><p>Row {n} {'of some length ' * 11}</p></div>" for n in range(100_000))
PAGES = {
    "20 MB, 200,000 elements": LARGE + "<p id=last>end",
    "deep blocks": "<main>" + "<div>" * 5000 + "<p id=last>end",
    "deep tables": "<main>" + "<table><tr><td>a<td>" * 100 + "<p id=last>end",
    "deep lists": "<main>" + "<ul><li><blockquote><b>" * 2000 + "<p id=last>end",
}


@pytest.mark.parametrize("name", PAGES)
def test_everything_works(name, tmp_path):
    page = clipwell.Page(PAGES[name], url="https://example.com/")
    whole, last = page.select("main"), page.select("#last")
    assert all("end" in output for output in (whole.text(), whole.markdown(), whole.html()))
    last.save(tmp_path / "a.clip")
    assert clipwell.Selection.load(tmp_path / "a.clip").keep == last.keep
    crowd = clipwell.Crowd()
    crowd.add(last)
    for method in recommend.METHODS:
        assert crowd.recommend(page, method).selection.marks.selected(page.tree)[min(last.marks.keep)]
    for method in track.METHODS:
        assert clipwell.Tracker(last, method).find(page).selection.keep == last.keep
