"""Others get text if, and only if, a browser draws it. Chromium's screenshots confirm which kind each case is."""

import re
from base64 import b64decode

import pytest
from support.markup import select

from clipwell.export.sharing import SharedView

WORD = "Quince"
CLIPPING = "position: relative; overflow: hidden; height: 40px"
SLIDE = "flex: 0 0 100%; transform: translateX(-100%)"


def styled(*declarations):
    return [f"<div style='{each}'>W</div>" for each in declarations]


UNSEEN = [
    *styled(
        "--d: none; display: var(--d)",
        "display: var(--missing, var(--nor-this, none))",
        "--off: ; visibility: var(--off) hidden",
        "--o: 0; opacity: calc(var(--o) * 100%)",
        "opacity: .001",
        "filter: opacity(0%)",
        "transform: translateX(-9999px)",
        "transform: translate3d(0, -200em, 0)",
        "transform: matrix(1, 0, 0, 1, -5000, 0)",
        "transform: matrix(0, 0, 0, 0, 0, 0)",
        "transform: rotate(3deg) scale(1, 0.0)",
        "-webkit-transform: scale3d(0, 0, 0)",
        "transform: rotateY(.25turn)",
        "transform: rotateY(180deg); backface-visibility: hidden",
        "translate: -200vw",
        "scale: 1 0",
        "rotate: x 90deg",
        "position: fixed; left: 0; transform: translateX(-100%)",
        "position: relative; left: -999em",
        "position: absolute; inset: -9999px auto auto 0",
        "position: absolute; left: 10000px",
        "margin: 0 0 0 -9999px",
        "width: 0; overflow: hidden",
        "--unit: .25rem; max-height: calc(var(--unit) * 0); overflow-y: clip",
        "clip-path: circle(0 at 50% 50%)",
        "clip-path: inset(0 100% 0 0)",
        "clip-path: polygon(0 0, 0 0, 0 0)",
        "position: absolute; clip: rect(5px, 5px, 5px, 5px)",
        "color: rgb(1 2 3 / 0)",
        "color: #0000",
        "-webkit-text-fill-color: transparent",
        "color: #FFF",
        "color: black; background: rgb(0, 0, 0)",
        "background: black",
        "color: blue; background: currentColor",
        "color: oklch(0% 0 264); background-color: oklch(0% 0 264)",
        "color: color-mix(in oklab, red 0%, transparent)",
        "position: fixed; right: -400px; width: 400px",
        "position: fixed; left: 0; width: 280px; transform: translateX(-280px)",
        "font: 0/0 a",
        "text-indent: 100%; white-space: nowrap; overflow: hidden",
    ),
    "<style>:root { --more: none } .more { display: var(--more) }</style><div class=more>W</div>",
    "<style>@property --o { syntax: '<number>'; inherits: false; initial-value: 0 } b { opacity: var(--o) }</style><b>W</b>",
    "<style>@keyframes spin { to { rotate: 1turn } } b { opacity: 0; animation: spin 1s }</style><b>W</b>",
    "<style>@keyframes out { to { opacity: 0 } } b { animation: out 1s forwards }</style><b>W</b>",
    "<style>@layer a { b { display: none !important } } b { display: inline !important }</style><b>W</b>",
    "<div style='transform: translateX(-9999px)'><p>W</p><p>W</p></div>",
    f"<div style='{CLIPPING}'><div style='position: absolute; bottom: 0; transform: translateY(100%)'>W</div></div>",
    f"<div style='{CLIPPING}'><div style='position: absolute; top: 100%'>W</div></div>",
    "<div style='font-size: 0'>W<b style='font-size: 16px'>Shown</b><i style='font-size: 2em; color: red'>W</i></div>",
    "<div style='background: navy'><p style='color: #000080'>W<br>W</p></div>",
    "<font color=white>W</font>",
    "<p style='color: black; background: black'><a href=/help style='color: inherit'>W</a></p>",
    "<a href=#main style='position: absolute; top: -40px'>W</a>",
    "<style>@supports (display: grid) { b { display: none } }</style><b>W</b>",
    "<canvas>W</canvas><progress value=1>W</progress><input style='color: transparent' value=W>",
    "<div style='visibility: hidden'>W<p>W<b style='visibility: visible'>Shown</b></p></div>",
    "<div style='transform: rotateY(180deg); transform-style: preserve-3d'><p style='backface-visibility: hidden'>W</p>"
    "<p style='backface-visibility: hidden; transform: rotateY(180deg)'>Shown</p></div>",
    "<x-a><template shadowrootmode=open><style>:host(:not([open])) b, ::slotted(u) { display: none } i { opacity: 0 }</style>"
    "Shown<b>W</b><i>W</i><slot></slot></template><u>W</u></x-a>",
    "<x-a><style>@scope{ i { opacity: 0 } }</style><i>W</i></x-a><i>Shown</i>",
    "<details><summary>Shown</summary>W<p>W</p></details>",
    "<svg width=300 height=100 fill=none><text y=20>W</text></svg>",
]
SEEN = [
    *styled(
        "display: var(--missing)",
        "--a: var(--a); display: var(--a)",
        "--d: none; display: var(--D, block)",
        "transform: translate(-2px, 100%) rotate(90deg) scale(.5); width: 80px",
        "transform: rotateY(180deg)",
        "clip-path: polygon(0 0, 100% 0, 100% 100%, 0 90%)",
        "clip-path: inset(0 round 50%)",
        "height: 0; overflow: hidden; padding-bottom: 56%",
        "width: 0; min-width: 100%; overflow: hidden",
        "color: white; background: linear-gradient(red, blue)",
        "color: white; background: none; background-color: red",
        "color: white; box-shadow: inset 0 0 0 99px red",
        "height: 0; overflow: hidden; padding-bottom: 40px",
        "color: white; text-shadow: 0 0 2px black",
        "background: linear-gradient(red, blue) text; color: transparent",
        "color: transparent; -webkit-text-stroke: 1px red",
        "position: relative; left: 50%; margin-left: -50vw; width: 100vw",
    ),
    "<span style='font-size: 0'><button>W</button></span>",
    "<style>html { font-size: 100px } b { font-size: .12rem }</style><b>W</b>",
    "<style>div { --d: none } p { --d: block; display: var(--d) }</style><div><p>W</p></div>",
    "<style>@keyframes in { to { opacity: 1 } } b { opacity: 0; animation: in 1s forwards }</style><b>W</b>",
    "<div style='display: flex'><div style='flex: 1; width: 0; overflow: hidden'>W</div></div>",
    "<table width=300><tr><td style='max-width: 0; overflow: hidden'>W</table>",
    "<div style='overflow: hidden'><div style='display: flex; transform: translateX(-100%)'>"
    "<p style='flex: 0 0 100%'>Earlier</p><p style='flex: 0 0 100%'>W</p></div></div>",
    "<div style='position: relative'><i style='position: absolute; inset: 0; background: red'></i>"
    "<b style='position: relative; color: white'>W</b></div>",
    "<style>p { position: relative } p::before { content: ''; position: absolute; inset: 0; z-index: -1; background: red }"
    "</style><p><b style='color: white'>W</b></p>",
    "<div style='display: flex'><div style='flex: 0 0 120px; width: 0; overflow: hidden'>W</div></div>",
    f"<div style='display: flex; overflow: hidden'><p style='{SLIDE}'>Earlier</p><p style='{SLIDE}'>W</p></div>",
    "<div style='width: 2000px'><p style='float: left; width: 1000px'>Earlier</p>"
    "<p style='float: left; width: 1000px; position: relative; left: -1000px'>W</p></div>",
    f"<div style='{CLIPPING}'><div style='position: absolute; left: 0; width: 100%; transform: translateX(-100%)'>"
    "<b style='position: absolute'>Earlier</b><b style='position: absolute; left: 100%'>W</b></div></div>",
    "<div style='display: grid'><i style='grid-area: 1/1; background: red'></i><b style='grid-area: 1/1; color: white'>W</b></div>",
    "<div style='background: navy; height: 90px; margin-bottom: -80px'></div><b style='color: white'>W</b>",
    "<style>body::before { content: ''; position: fixed; inset: 0; z-index: -1; background: red }</style><b style='color: white'>W</b>",
    "<svg width=300 height=100><g fill=none><text y=20 fill=currentColor>W</text></g></svg>",
    "<table bgcolor=black><tr><td><font color=white>W</font></table>",
    "<div style='color: white'><a href=/help>W</a></div>",
    "<svg width=300 height=100 fill=none><text y=20 fill=red>W</text></svg>",
    "<details open><summary>Shown</summary>W</details>",
]


def page_with(html, word):
    return f"<!doctype html><main><p>Parcel</p>{html.replace('W', word)}</main>"


@pytest.mark.parametrize("html", UNSEEN + SEEN)
def test_others_get_only_what_is_drawn(html):
    selection = select(page_with(html, WORD), "main")
    view = SharedView([])
    for look in (view.original_look(selection), view.clean_look(selection)):
        drawings = [b64decode(each).decode() for each in re.findall(r"svg\+xml;base64,([\w+/=]+)", look)]
        assert (WORD in "".join([look, *drawings])) == (html in SEEN)
        assert "Parcel" in look
        assert ("Shown" in look) == ("Shown" in html)


def test_a_browser_draws_the_seen_cases_and_no_others(browser):
    tab = browser.new_page()

    def screenshot(html, word):
        tab.set_content(page_with(html, word) + "<style>body { font-family: monospace }</style>")
        return tab.screenshot(animations="disabled")

    drawn = [html for html in UNSEEN + SEEN if screenshot(html, WORD) != screenshot(html, "Medlar")]
    tab.close()
    assert set(drawn) ^ set(SEEN) == set()


def test_what_a_script_fades_in_stays():
    selection = select("<style>[data-aos] { opacity: 0 }</style><main><div data-aos=fade>Seen</div></main>", "main")
    assert "Seen" in SharedView([]).original_look(selection)
    assert "Seen" in SharedView([]).clean_look(selection)


def test_white_text_stays_while_a_stylesheet_that_may_paint_behind_it_is_missing():
    html = "<link rel=stylesheet href=/badges.css><main>Kettle <b class=badge style='color: white'>Sale</b></main>"
    assert "Sale" in SharedView([]).clean_look(select(html, "main"))
