import pytest
from hypothesis import given
from support.markup import selections

from clipwell import InputError, Page, Tracker
from clipwell.track import METHODS, AwtmWeights, EdtmWeights

both = pytest.mark.parametrize("method", ["awtm", "edtm"])


def front_page(news, before=""):
    return Page(
        f"""{before}<div class=weather><h2>Weather</h2><p>Rain</p></div>
        <div class=news><h2>News</h2><ul>{"".join(f"<li><a href=/{item}>{item}</a>" for item in news)}</ul>
        <span class=ad>Buy</span></div><table class=rates><tr><td>1<td>2</table>"""
    )


@pytest.mark.parametrize("method", METHODS)
@given(selection=selections())
def test_an_unchanged_page_gives_back_exactly_the_selection(method, selection):
    match = Tracker(selection, method).find(Page(selection.page.tree.source, selection.page.url))
    assert (match.status, match.selection.keep, match.selection.drop) == ("found", selection.keep, selection.drop)


@both
def test_several_subtrees_with_their_drops(method):
    tracker = Tracker(front_page("abc").select([".news", ".rates"], ".ad"), method)
    match = tracker.find(front_page("wxyz", before="<div><p>Banner</p></div><section>"))
    assert (match.status, match.selection.text().split()) == ("found", ["News", "w", "x", "y", "z", "1", "2"])


@both
def test_ties_go_to_the_nearest_offset(method):
    tracker = Tracker(Page("<p>aaaaaaaa</p><p>bbbbbbbb</p><p>cccccccc</p>").select("p:nth-child(2)"), method)
    assert tracker.find(Page("<p>d</p><p>e</p><p>f</p><p>g</p>")).selection.text() == "f"


@both
def test_two_parts_never_match_one_element(method):
    match = Tracker(Page("<p>a</p><p>b</p>").select("p"), method).find(Page("<p>c</p>"))
    assert (match.status, match.selection.text()) == ("unsure", "c")


@both
def test_gone_when_no_element_has_the_tag(method):
    match = Tracker(front_page("a").select(".rates"), method).find(Page("<p>Closed"))
    assert (match.status, match.selection) == ("gone", None)


def test_awtm_weights_decide():
    selection = Page("<div id=a><b>x</b></div>").select("div")
    later = Page("<div id=a><i>same id</i></div><div id=b><b>same child</b></div>")
    assert Tracker(selection, "awtm", AwtmWeights(attributes=9)).find(later).selection.text() == "same id"
    assert Tracker(selection, "awtm", AwtmWeights(attributes=0)).find(later).selection.text() == "same child"


def test_edtm_weights_decide():
    selection = Page("<ul><li>a<li>b</ul>").select("ul")
    later = Page("<ul><li>fewer</ul><ul><li>more<li><li></ul>")
    assert Tracker(selection, "edtm", EdtmWeights(insert=2)).find(later).selection.text() == "more"
    assert Tracker(selection, "edtm", EdtmWeights(delete=2)).find(later).selection.text() == "fewer"


def test_wrong_calls():
    selection = front_page("a").select(".news")
    with pytest.raises(InputError, match="auto, awtm"):
        Tracker(selection, "best")
    with pytest.raises(InputError, match="does not take"):
        Tracker(selection, "edtm", AwtmWeights())
    with pytest.raises(InputError, match="negative"):
        AwtmWeights(attributes=-1)
    with pytest.raises(InputError, match="keeps nothing"):
        Tracker(selection.without(".news"))
