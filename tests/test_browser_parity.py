"""Paths must mean the same elements here and in a browser."""

import random

import pytest
from support.markup import TAGS

from clipwell import Page

PATHS_IN_BROWSER = """() => [...document.querySelectorAll("*")].map(function path(element) {
    const alike = [...element.parentNode.children].filter(sibling => sibling.localName === element.localName);
    const step = `/${element.localName}[${alike.indexOf(element) + 1}]`;
    return element.parentElement ? path(element.parentElement) + step : step;
})"""

MALFORMED = [
    "<p>one<p>two<div>three</p>four",
    "<b>one<p>two</b>three<i>four</p>five</i>",
    "<table>stray<div>out</div><td>cell<table><tr><td>in</table></table>",
    "<!doctype html><p><table><tr><td>standards</table>",
    "<p><table><tr><td>quirks</table>",
    "<a href=1>one<div><a href=2>two</a></div>",
    "<form><div></form><form><input></form></div>",
    "<ul><li>a<ul><li>b</li></li><li>c</ul></br></p>",
    "<head><noscript><img></noscript><title>t</title><div>early</div><meta></head><body><body><noscript><p></noscript>",
    "<template><tr><td>inert</template><p>after",
    "<x-card><template shadowrootmode=open><p>shadow</p></template><b>light</b></x-card>",
    "<svg><foreignObject><p>html</p></foreignObject><clippath/><p>breaks out</svg><math><mi><b>x</math>",
    "<select><option>a<optgroup><option><b>b</b><div>c</div></select>",
    "<fb:like><o:p>word</fb:like></o:p><image><isindex><h1><h2>x</h1></h2>",
    "<html><body></body></html><p>late<!-- --><frameset>",
    "<frameset><frame><noframes><p>none</noframes></frameset>",
    "<textarea><p></textarea><xmp><p></xmp><iframe><p></iframe><plaintext><p>",
]


def soup(seed):
    pick = random.Random(seed).choice
    return "".join(pick(["<{}>", "<{}>", "</{}>", "text"]).format(pick(TAGS)) for _ in range(60))


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.mark.parametrize("html", MALFORMED + [pytest.param(soup(seed), id=f"soup {seed}") for seed in range(40)])
def test_paths_are_chromiums(html, tab, web):
    tab.goto(web.put("/", html))
    paths = tab.evaluate(PATHS_IN_BROWSER)
    page = Page(html)
    assert page.select("*").keep == paths
    assert [page.select(path).keep[0] for path in paths] == paths
