"""What others get of a selection. tests/server/test_sharing.py plants a marker in every place that a page has."""

import base64
import re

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


NAMED_STYLES = """<style>
@font-face { font-family: "Ann 7781"; src: local("Liberation Mono") } @keyframes Ann-in { to { color: green } }
main { display: grid; grid: "Ann-a Ann-b" / 100px 50px; container: Ann-box / inline-size; counter-reset: Ann-count 4 }
b { grid-column: Ann-b-start; font: 20px 'ann 7781', Arial; animation: Ann-in 0s forwards }
b::before { content: counter(Ann-count) } @container Ann-box (width > 1px) { b { font-weight: 300 } }
i { grid-area: Ann-a; font-family: Ann Display, "Times New Roman", serif }
</style><main><b>38</b><i>crowns</i></main>"""


def test_a_stylesheets_names_are_replaced():
    look = SharedView([]).original_look(select(NAMED_STYLES, "main"))
    assert not re.search(r"\bann\b|7781", look, re.IGNORECASE)
    assert '"Times New Roman", serif' in look


def test_styles_work_under_their_new_names(browser):
    tab = browser.new_page()
    tab.set_content(SharedView([]).original_look(select(NAMED_STYLES, "main")))
    style = tab.locator("b").evaluate("each => ({ ...getComputedStyle(each), left: each.offsetLeft })")
    assert (style["color"], style["fontWeight"], style["left"]) == ("rgb(0, 128, 0)", "300", 100)
    [family] = tab.evaluate("[...document.fonts].map((font) => font.family)")
    assert style["fontFamily"].replace('"', "").startswith(family.replace('"', ""))
    tab.close()
