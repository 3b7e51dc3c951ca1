"""The largest and deepest pages that we promise to handle, through every part of the library."""

import re

import pytest

import clipwell
from clipwell import export, recommend, track
from clipwell.errors import InputError

DEEP_PAGES = {
    "deep blocks": "<main>" + "<div>" * 5000 + "<p id=last>end",
    "deep tables": "<main>" + "<table><tr><td>a<td>" * 100 + "<p id=last>end",
    "deep lists": "<main>" + "<ul><li><blockquote><b>" * 2000 + "<p id=last>end",
}


@pytest.mark.parametrize("name", DEEP_PAGES)
def test_everything_works_on_a_deep_page(name, tmp_path):
    check_everything(DEEP_PAGES[name], tmp_path)


@pytest.mark.slow  # the size is what is tested
def test_everything_works_on_20_mb_with_200_000_elements(tmp_path):
    rows = "".join(f"<div class=row><p>Row {n} {'of some length ' * 11}</p></div>" for n in range(100_000))
    check_everything(f"<main>{rows}<p id=last>end", tmp_path)


def check_everything(html, tmp_path):
    page = clipwell.Page(html, url="https://example.com/")
    whole = page.select("main")
    last = page.select("#last")
    assert all("end" in output for output in (whole.text(), whole.markdown(), whole.html()))
    last.save(tmp_path / "a.clip")
    assert clipwell.Selection.load(tmp_path / "a.clip").keep == last.keep
    crowd = clipwell.Crowd()
    crowd.add(last)
    for method in recommend.METHODS:
        assert crowd.recommend(page, method).selection.marks.selected(page.tree)[min(last.marks.keep)]
    # The same markup again would be answered before any matcher runs.
    later = clipwell.Page("<nav>Menu</nav>" + html, url="https://example.com/")
    for method in track.METHODS:
        assert clipwell.Tracker(last, method).find(later).selection.keep == last.keep


def test_a_table_that_implies_far_more_cells_than_it_has_is_refused():
    def staircase(size):
        return clipwell.Page("<table>" + f"<tr><td rowspan={size} colspan=3>a" * size).select("table")

    assert len(staircase(100).rows()) == 100
    with pytest.raises(InputError, match="merged or missing cells"):
        staircase(2400).markdown()


def test_a_long_table_with_merged_cells_is_not():
    group = "<tr><td rowspan=50>Group<td rowspan=50>Region<td>1" + "<tr><td>2" * 49
    assert clipwell.Page(f"<table>{group * 1200}").select("table").rows()[-1] == ["Group", "Region", "2"]


def test_thousands_of_rules_hide_just_their_elements():
    rules = "".join(f"article [data-k=z{n}] {{display:none}}" for n in range(0, 6000, 2))
    lines = "".join(f"<p data-k=z{n}>{n}</p>" for n in range(3000))
    selection = clipwell.Page(f"<style>{rules}</style><article>{lines}</article>").select("article")
    odd = [str(n) for n in range(1, 3000, 2)]
    assert selection.text().split() == odd
    assert re.findall(r">(\d+)</p>", export.original_look(selection)) == odd


def readings(values):
    cells = "".join(f"<div class=cell><span>{value}</span></div>" for value in values)
    return clipwell.Page(f"<title>Readings</title><h1>Readings</h1><main>{cells}</main>")


VALUES = [n * n % 97 for n in range(3000)]


def test_every_third_of_many_nameless_values_is_found_by_its_place():
    later = [value + 100 for value in VALUES]
    match = clipwell.Tracker(readings(VALUES).select(".cell:nth-child(3n) span")).find(readings(later))
    assert (match.status, match.selection.text().split()) == ("found", [str(value) for value in later[2::3]])


@pytest.mark.parametrize("later", [[5, *VALUES], [5, *VALUES[:-1]], VALUES[:100] + VALUES[101:]])
def test_but_not_when_they_have_moved_along(later):
    assert (
        clipwell.Tracker(readings(VALUES).select(".cell:nth-child(3n) span")).find(readings(later)).status == "unsure"
    )


def test_too_many_unlike_parts_are_refused():
    page = clipwell.Page("".join(f"<x-{n}>Part {n}</x-{n}><hr>" for n in range(501)))
    with pytest.raises(InputError, match="500 separate parts"):
        clipwell.Tracker(page.select("body > :not(hr)"))
