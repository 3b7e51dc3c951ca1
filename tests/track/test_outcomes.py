"""Walls, drift and corrections."""

import pytest

from clipwell import Page, Tracker

FRAME = "<title>{}</title><header><a href=/>Corner shop</a><a href=/login>Sign in</a></header><main>{}</main><footer>Open daily</footer>"
KETTLE = (
    "<h1>Copper kettle</h1><p>A kettle for every kind of stove, made by hand.</p><p class=price>$38</p><p>In stock</p>"
)


def shop(main=KETTLE, title="Corner shop", **facts):
    return Page(FRAME.format(title, main), **facts)


@pytest.mark.parametrize("selector", ["h1", ".price"])
@pytest.mark.parametrize(
    ("page", "kind"),
    [
        (shop("<h1>Welcome back</h1><form><input name=user><input type=password></form>"), "login"),
        (shop("<h1>ログインしてください</h1>"), "login"),
        (Page("<h1>Before you continue</h1><p>We use cookies.</p><button>Accept all</button>"), "consent"),
        (Page("<title>Just a moment...</title><h1>shop.example</h1><p>This takes a few seconds."), "bot check"),
        (shop("<h1>One more step</h1><div class=g-recaptcha></div>"), "bot check"),
        (shop("<h1>Page not found</h1><p>Try the search."), "error page"),
        (Page("<center><h1>502 Bad Gateway</h1></center><hr>nginx"), "error page"),
        (shop(status=503), "HTTP 503"),
        (Page("<div id=main></div><script src=app.js></script>"), "needs scripts"),
    ],
)
def test_walls_are_blocked(selector, page, kind):
    match = Tracker(shop().select(selector)).find(page)
    assert (match.status, match.selection) == ("blocked", None)
    assert kind in match.reason


@pytest.mark.parametrize("extra", ["<div id=cookie-bar>We use cookies</div>", "<form><input type=password></form>"])
def test_a_banner_beside_the_content_is_no_wall(extra):
    match = Tracker(shop().select(".price")).find(shop(KETTLE.replace("38", "29") + extra))
    assert (match.status, match.selection.text()) == ("found", "$29")


@pytest.mark.parametrize("title", ["Oat cookies", "500 g flour"])
def test_a_new_headline_is_no_wall(title):
    match = Tracker(shop().select("h1")).find(shop(f"<h1>{title}</h1><p>Baked every morning.</p><p class=price>$3</p>"))
    assert (match.status, match.selection.text()) == ("found", title)


def test_a_removed_value_is_not_replaced_by_its_neighbour():
    match = Tracker(shop().select(".price")).find(shop(KETTLE.replace("<p class=price>$38</p>", "")))
    assert match.status in ("gone", "unsure")


def test_confident_matches_keep_up_with_slow_drift():
    def notice(step):
        old, new = "amber birch cedar daisy elder fern".split(), "iris juniper kelp lilac maple nettle".split()
        words = new[:step] + old[step:]
        others = [f"<div><p>{word} one</p><p>{word} two</p></div>" for word in "north south east west up down".split()]
        others.insert(step, f"<div>{''.join(f'<p>{word} news</p>' for word in words)}</div>")
        return Page("".join(others)).select(f"body > div:nth-child({step + 1})")

    tracker = Tracker(notice(0))
    for step in range(1, 7):
        match = tracker.find(notice(step).page)
        assert (match.status, match.selection.keep) == ("found", notice(step).keep)
        tracker.learn(match)
    assert match.confidence > Tracker(notice(0)).find(notice(6).page).confidence


def test_it_does_not_wander_off_the_original():
    tracker = Tracker(shop().select(".price"))
    tracker.learn(Tracker(shop().select("h1")).find(shop()))  # as if it had once been sure of the wrong element
    assert tracker.find(shop(KETTLE.replace("38", "29"))).selection.text() == "$29"


def test_a_correction_overrules_the_original():
    tracker, sale = Tracker(shop().select(".price")), KETTLE + "<div class=sale>Today only <b>$25</b></div>"
    tracker.correct(shop(sale).select(".sale b"))
    assert tracker.find(shop(sale.replace("25", "19"))).selection.text() == "$19"
