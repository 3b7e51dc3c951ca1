"""A captured page parses to the tree that was captured."""

import pytest

from clipwell import Page
from clipwell.export import original_look
from clipwell.fetch.bundler import bundle
from clipwell.fetch.page_scripts import SCRIPTS

CAPTURE = bundle(
    SCRIPTS / "capture.js",
    """const { html, root } = capture();
    const all = [root, ...root.querySelectorAll("*")];
    return [html, all.map((each) => [each.localName, all.indexOf(each.parentElement)])];""",
)
# Nests any element in any other, and gives the words that are in no element that hides them.
BUILD = """(seed) => {
    const random = (some) => some[(seed = (seed * 48271) % 2147483647) % some.length];
    const tags = `p p div a a b i nobr button form h1 h2 ul li li dl dd dt table tbody tr td th caption colgroup col select option optgroup
        ruby rt rb rp rtc pre xmp plaintext listing hr br img image input textarea title style body head html frameset frame x-y svg math
        object marquee label font details summary s:svg s:g s:a s:p s:foreignObject s:desc s:title m:math m:mi m:mtext m:annotation-xml`.split(/\\s+/);
    const spaces = { s: "http://www.w3.org/2000/svg", m: "http://www.w3.org/1998/Math/MathML" };
    document.body.replaceChildren();
    const open = [document.body];
    for (let count = 0; count < 60; count++) {
        const [tag, space] = random(tags).split(":").reverse();
        const made = space ? document.createElementNS(spaces[space], tag) : document.createElement(tag);
        random(open.slice(-4)).append(made, random(["", " ", "word"]));
        open.push(made);
        if (random([0, 0, 0, 0, 0, 1])) open.length = 1;
    }
}"""


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


def test_any_nesting_parses_to_itself(tab):
    tab.set_content("<!doctype html><body>")
    for seed in range(1, 600):
        tab.evaluate(BUILD, seed * 7919)
        html, elements = tab.evaluate(CAPTURE)
        tree = Page(html).tree
        assert [list(each) for each in zip(tree.tags, tree.parents, strict=True)] == elements, html


def test_rows_that_a_script_put_straight_into_a_table_stay_a_table(tab):
    tab.set_content(
        "<table></table><script>document.querySelector('table').appendChild(document.createElement('tr')).innerHTML = '<td>A<td>B'</script>"
    )
    assert Page(tab.evaluate(CAPTURE)[0]).select("table").rows() == [["A", "B"]]


def test_nothing_that_the_page_holds_for_itself_is_captured(tab):
    tab.set_content(f"""<meta name=csrf-token content=SECRET><meta name=author content=Ann><!--SECRET--><template>SECRET</template>
    <script type=application/ld+json>"SECRET"</script><script nonce=SECRET>"SECRET"</script><noscript>SECRET</noscript>
    <p onclick="SECRET" data-token=SECRET data-props='{{"a": "{"SECRET" * 20}"}}'>Shown <a href="javascript:SECRET">link</a>
    <input type=password value=SECRET><input type=hidden name=SECRET><input value=SECRET>
    <x-field value=SECRET data-user='{{"a":"SECRET"}}'></x-field><input hidden name=SECRET><textarea>SECRET</textarea>
    <div class=tab-pane style=display:none>SECRET<img src=SECRET></div><details>SECRET</details><select><option>One<option>SECRET</select>
    <div style=visibility:hidden>SECRET<b>SECRET</b><i style=visibility:visible>Unveiled</i></div>
    <iframe srcdoc="<p>Framed<script>'SECRET'</script>"></iframe><svg><script>"SECRET"</script></svg>""")
    html = tab.evaluate(CAPTURE)[0]
    assert "SECRET" not in html
    assert all(word in html for word in ("Ann", "Shown", "Unveiled", "Framed"))


def test_what_was_displayed_is_kept_whatever_the_styles_say_without_the_pages_state(tab):
    tab.set_content("""<style>input, .sheet { display: none } :checked + .sheet, .forced { display: block }</style>
    <main><input type=radio checked><p class=sheet>Open</p><input type=radio><p class=sheet>Shut</p><p hidden class=forced>Forced""")
    selection = Page(tab.evaluate(CAPTURE)[0]).select("main")
    tab.goto("about:blank")
    tab.set_content(original_look(selection))
    assert selection.text().split() == tab.inner_text("body").split() == ["Open", "Forced"]
    tab.goto("about:blank")  # which ends the look's policy
