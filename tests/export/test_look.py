import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from support.files import image
from support.markup import select

from clipwell import Page, export, fetch

CSS = """
@import "more.css" screen;
@font-face { font-family: Own; src: url(old.eot); src: url(old.eot?#x) format("eot"), url("own.ttf") }
@font-face { font-family: Unused; src: url(unused.ttf) }
:root { --ink: navy } body { margin: 0; font: 18px Own; background: linen }
.layout { display: grid; grid-template-columns: 400px 500px; padding: 30px }
nav + main .card:nth-child(2) { color: var(--ink); padding: 2vw; background: url(../dots.png) }
.card h2::before { content: "» " } .card[data-tone=warm] h2 { border-bottom: 3px solid orange }
@media (min-width: 1000px) { .card p { font-size: 24px } } @media (max-width: 999px) { .card p { color: red } }
.SECRET-unused { background: url(unused.png) }
"""
PAGE = """<!doctype html><link rel=stylesheet href=/css/main.css><title>SECRET</title>
<body data-user=SECRET class="SECRET2"><div class=layout title=SECRET>SECRET<!--SECRET--></div><div class=layout><nav>SECRET</nav><main>
<div class=card><a href=/SECRET>SECRET</a></div><div class=card id=pick data-tone=warm data-state=SECRET><h2>Kettle</h2><p>38 <a href=buy>crowns</a></p>
<img data-src=/dots.png><svg width=20 height=20><use href=#dot /></svg><input type=hidden value=SECRET><script>SECRET</script><!--SECRET--></div></main></div>
<svg style=display:none><symbol id=dot><circle r=9 cx=10 cy=10 /></symbol><text>SECRET</text></svg>"""


@pytest.fixture
def look(web):
    web.put("/css/main.css", CSS, Content_Type="text/css")
    web.put("/css/more.css", "a { color: green }", Content_Type="text/css")
    web.put("/css/own.ttf", next(Path("/usr/share/fonts").rglob("*Serif*Bold*.ttf")).read_bytes())
    web.put("/dots.png", image(colour="pink"))
    selection = Page(PAGE, web.put("/", PAGE)).select("#pick")
    selection, missing = export.gather(selection, fetch.loader(fetch.Gate().with_user_url(web.origin)), styles=True)
    assert not missing
    return export.original_look(selection)


def test_it_looks_as_it_did_in_a_frame_of_its_own_width(look, web, browser):
    tab = browser.new_page(viewport={"width": 1280, "height": 800})
    tab.goto(web.put("/shown", PAGE.replace("data-src", "src")))
    original = Image.open(io.BytesIO(tab.locator("#pick").screenshot())).convert("RGB")
    web.requests.clear()
    tab.set_viewport_size({"width": 500, "height": 600})
    tab.set_content(look)
    ours = Image.open(io.BytesIO(tab.screenshot())).convert("RGB").crop((0, 0, *original.size))
    assert original.width == 500
    assert sum(ImageChops.difference(original, ours).convert("L").histogram()[40:]) < 0.01 * ours.width * ours.height
    assert tab.get_by_text("crowns").get_attribute("href") == f"{web.origin}/buy"
    assert not web.requests


def test_nothing_else_of_the_page_comes_along(look):
    assert "SECRET" not in look
    assert "Unused" not in look


def test_nothing_in_it_can_run():
    look = export.original_look(
        select(
            """<html onload=alert(1)><style>[onclick], p { content: "<\\/style>" } p{color:red}</style><body onload=alert(1)>
            <p onclick=alert(1)><a href=javascript:alert(1)>a</a><a href="data:text/html,alert(1)">b</a><iframe src=javascript:alert(1)></iframe>
            <form action=javascript:alert(1)><button formaction=javascript:alert(1)>c</button></form><meta http-equiv=refresh content=0;alert(1)>
            <svg><a xlink:href=javascript:alert(1)><set attributeName=href to=javascript:alert(1) /></a><script>alert(1)</script></svg>"""
        )
    )
    assert "alert" not in look


def test_a_column_and_a_closed_tab_show(browser):
    html = "<style>.shut{display:none}</style><div class=shut><table><tr><th>Day<th>High<tr><td>Mon<td>12<tr><td>Tue<td>14</table></div>"
    tab = browser.new_page()
    tab.set_content(export.original_look(select(html, "td:last-child")))
    assert tab.inner_text("body").split() == ["High", "12", "14"]


@pytest.mark.parametrize(("background", "is_darkened"), [("none", True), ("var(--paper)", True), ("navy", False)])
def test_white_text_gets_a_dark_ground_if_it_has_lost_its_own(background, is_darkened):
    css = f":root{{--paper:#fff}} nav{{background:{background}}} a{{color:#fff}}"
    assert ("#333" in export.original_look(select(f"<style>{css}</style><nav><a>Home</a></nav>", "a"))) == is_darkened


def test_an_old_doctype_stays_since_it_changes_the_layout():
    doctype = '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">'
    assert export.original_look(select(f"{doctype}<p>a")).startswith(doctype)
