"""What others get of a selection. tests/server/test_sharing.py plants a marker in every place that a page has."""

import base64

import pytest
from support.markup import select

from clipwell import export
from clipwell.export.sharing import SharedView

ENCODED = base64.b64encode(b"https://shop.example/orders/7781").decode()


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("/track?key=K9x2", "https://shop.example/track?key=K9x2&view=all"),
        ("/track?key=K9x2", "https://shop.example/print/k9x2"),
        ("/orders/7781", "https://shop.example/orders/7781/invoice"),
        ("/orders/7781", "https://pay.example/?order=7781"),
        ("/orders/7781", "https://social.example/share?u=https%3A%2F%2Fshop.example%2Forders%2F7781"),
        ("/orders/7781", f"https://social.example/share/{ENCODED}"),
        ("/orders/7781", "mailto:?body=https://shop.example/orders/7781"),
        ("/order-7781.html", "https://shop.example/invoice-7781.pdf"),
        ("/s/blue-horse", "https://shop.example/s/blue-horse/edit"),
        ("/#/parcel/abc123", "https://shop.example/api/abc123"),
        ("/?id=7", "https://shop.example/?id=7&page=2"),
        ("/", "https://shop.example/logout?session=abcdef"),
        ("/", "https://meet.example/j/123?pwd=abc"),
        ("/", "https://shop.example/go?next=%2Fa%3Ftoken%3Dabc"),
        ("/", "https://shop.example/reset/token/9f8e7d6c5b"),
        ("/order/ORD884213", "https://shop.example/invoice?no=884213"),
        ("/s/qwhzkrtplmnb.json", "https://shop.example/qwhzkrtplmnb"),
        ("/Trip-plan-qwhzkrtplmnb", "https://shop.example/qwhzkrtplmnb"),
        ("/", "https://ann:word@shop.example/help"),
    ],
)
def test_a_link_that_gives_something_away_is_withheld(address, link):
    assert not SharedView([f"https://shop.example{address}"]).may_link_to(link)


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("/orders/7781", "https://shop.example/help"),
        ("/orders/7781", "https://shop.example/p/177812"),
        ("/en/news/", "https://shop.example/en/news/ferry-is-late"),
        ("/blog/2025/?sort=price", "https://shop.example/blog/2025/kettle-half-price"),
        ("/", "https://elsewhere.example/a?b=c"),
    ],
)
def test_any_other_link_stays(address, link):
    assert SharedView([f"https://shop.example{address}"]).may_link_to(link)


def test_an_address_that_is_shown_may_be_linked_to():
    view = SharedView(["https://ann:word@shop.example/track?token=K9x2"], shows_address=True)
    assert view.may_link_to("https://shop.example/track?token=K9x2&view=all")
    assert not view.may_link_to("https://shop.example/logout?token=other")


def test_a_message_keeps_the_site_of_an_address_that_it_withholds():
    text = "- Invoice (https://shop.example/orders/7781/a)\n+ Help (https://shop.example/help)"
    assert SharedView(["https://shop.example/orders/7781"]).message(text) == (
        "- Invoice (https://shop.example/…)\n+ Help (https://shop.example/help)"
    )


def test_only_the_owner_gets_a_stylesheets_words_and_a_screen_readers():
    selection = select(
        """<style>b::after { content: "Sale" } b::before { content: "\\bb " } .sr { position: absolute; left: -9999px }</style>
        <p><b>38</b><span class=sr>crowns</span>""",
        "p",
    )
    own, shared = export.original_look(selection), SharedView([]).original_look(selection)
    assert [word in own for word in ("Sale", "crowns", "\\bb")] == [True, True, True]
    assert [word in shared for word in ("Sale", "crowns", "\\bb")] == [False, False, True]


@pytest.mark.parametrize(
    "css",
    [
        "p b { color: red } .late { color: blue } #a b { color: green }",
        "b { color: green !important } #a b { color: red }",
        "@layer one, two; @layer two { b { color: green } } @layer one { #a b { color: red } }",
        "@layer one { #a b { color: red } } b { color: green }",
        ":where(#a) b { color: red } b { color: green }",
        ":is(#a, i) b { color: green } p .late.late { color: red }",
        "p { color: red; b { color: green } &:hover b { color: red } }",
        ":root { --a: green; --b: var(--a) } b { color: var(--b) }",
        "b { color: green } @supports (-ms-ime-align: auto) { b { color: red } } _:-ms-lang(x), b { color: red }",
        "@scope (p) { :scope b { color: green } }",
        "h2 + p > b:first-child { color: green }",
        "b { display: none } @supports (display: grid) { b { display: inline; color: green } }",
    ],
)
def test_the_rule_that_won_on_the_page_wins_in_the_look(css, browser):
    tab = browser.new_page()
    tab.set_content(
        SharedView([]).original_look(select(f"<style>{css}</style><h2>A</h2><p id=a><b class=late>38</b>", "p"))
    )
    assert tab.locator("b").evaluate("each => getComputedStyle(each).color") == "rgb(0, 128, 0)"
    tab.close()


@pytest.mark.parametrize(
    "html",
    [
        "<b style='background: linear-gradient(red, blue) text; color: transparent'>Seen</b>",
        "<b style='color: transparent; -webkit-text-stroke: 1px red'>Seen</b>",
        "<span style='font-size: 0'><button>Seen</button></span>",
        "<style>[data-aos] { opacity: 0 }</style><div data-aos=fade>Seen</div>",
        "<div style='height: 0; overflow: hidden; padding-bottom: 56%'>Seen</div>",
    ],
)
def test_what_only_seems_hidden_stays(html):
    selection, view = select(f"<main>{html}</main>", "main"), SharedView([])
    assert "Seen" in view.original_look(selection)
    assert "Seen" in view.clean_look(selection)
