from dataclasses import replace

import pytest
from support.markup import select

from clipwell.page import Asset

PAIR = "<p class=a id=x>A</p><p class=b>B</p>"


@pytest.mark.parametrize(
    ("css", "shown"),
    [
        (".a{display:none}", "B"),
        (".a { color: red; visibility : hidden }", "B"),
        ("/* .b{display:none} */ p::after{content:'}'} .z:-moz-odd, .y{display:none} body > .a{display:none}", "B"),
        ("p{display:none} .b{display:block}", "B"),
        ("#x{display:none} .a{display:block}", "B"),
        (".a{display:none!important} #x{display:block}", "B"),
        ("@layer base{@supports (display:grid){.a{display:none}}}", "B"),
        (".b{display:none} @media (min-width:48em){.b{display:flex} .a{display:none}}", "B"),
        ("@media (width >= 600px) and (max-width: 2000px){.a{display:none}}", "B"),
        ("@media print{.a{display:none}} @media screen and (max-width:700px){.b{display:none}}", "AB"),
        ("@layer u{p{display:none}.b{@media (width >= 48rem){display:block}}}", "B"),
        (".a{color:red; @media (width >= 48rem){display:none}}", "B"),
        (".b{display:block} @layer base{p.b, .a{display:none}}", "B"),
        ("@layer x,y; @layer y{.b{display:block}} @layer x{p.b,p.a{display:none}}", "B"),
        ("@layer x{.b{display:block!important}} @layer y{p.b,p.a{display:none!important}}", "B"),
        ("@layer x{.b{display:block} @layer y{p.b,p.a{display:none}}}", "B"),
        ("@layer x.y,z; @layer z{.b{display:block}} @layer x{p.b,p.a{display:none}}", "B"),
        ("@layer{p.b,p.a{display:none}} @layer{.b{display:block}}", "B"),
        ("i{color:red} /* } .b{display:none} */ .a{display:none} /* } .b{display:none}", "B"),
        ("".join(f".absent{n} p{{display:none}}" for n in range(40)) + ".no, html #x.a{display:none}", "B"),
        ("@media not all and (min-width:640px){.a{display:none}}", "AB"),
        (".a::before, .a:hover, .no-js .b, :not(:defined){display:none}", "AB"),
    ],
)
def test_stylesheets_decide_as_in_a_wide_window(css, shown):
    assert "".join(select(f"<html class=no-js><style>{css}</style>{PAIR}").text().split()) == shown


def test_linked_stylesheets_count_if_they_are_among_the_assets():
    selection = select(f"<link rel=stylesheet href=/a.css>{PAIR}")
    sheets = {"a.css": b"@import url(css/b.css);", "css/b.css": b".b{display:none}"}
    assets = {f"https://example.com/{name}": Asset("text/css", text) for name, text in sheets.items()}
    assert replace(selection, assets=assets).text() == "A"


def test_what_a_stylesheet_hides_shows_if_it_was_picked():
    assert select(f"<style>p{{display:none}}</style>{PAIR}", ".a").text() == "A"


def test_an_article_that_is_hidden_whole_is_waiting_for_a_script():
    assert "word" in select(f"<style>.a{{display:none}}</style><h1>Title</h1><p class=a>{'word ' * 300}").text()


@pytest.mark.parametrize(
    "folded",
    [
        "<div role=tabpanel id=nav-profile hidden>Inside</div>",
        "<style>.tab-pane{display:none}</style><div class=tab-pane>Inside</div>",
        "<button aria-expanded=false aria-controls=q></button><p></p><div id=q hidden>Inside</div>",
        "<h3><button aria-expanded=false></button></h3><div style=display:none>Inside</div>",
        "<span class=read-more-text style=display:none>Inside</span>",
        "<details><summary></summary>Inside</details>",
        "<div hidden=until-found>Inside</div>",
    ],
)
def test_what_is_only_folded_away_is_kept(folded):
    assert select(folded).text() == "Inside"


@pytest.mark.parametrize(
    "hidden",
    [
        "<button aria-expanded=false aria-haspopup=true aria-controls=q></button><ul id=q hidden><li>Out</ul>",
        "<div class='modal collapse' hidden>Out</div>",
        "<table class=price-table hidden><td>Out</table>",
        "<dialog>Out</dialog>",
        "<div class=animated style=display:none>Out</div>",
        "<div class=accordion></div><div hidden>Out</div>",
    ],
)
def test_what_pops_up_is_not(hidden):
    assert select(hidden).text() == ""


def test_shadow_roots_are_flattened_as_a_browser_shows_them():
    html = """<x-a><template shadowrootmode=open><style>p{}</style><p>1 <slot name=s>no</slot> <slot name=t>3</slot> <i hidden>no</i>
    <x-b><template shadowrootmode=closed>4 <slot></slot></template><slot></slot></x-b></template><b slot=s>2</b>5<u slot=none>no</u></x-a>"""
    assert select(html).text() == "1 2 3 4 5"
    assert select(html, "body", "b").text() == "1 3 4 5"


def test_a_written_out_frame_is_content():
    html = """<iframe srcdoc="<title>no</title><p>One<script>no</script><p hidden>no</p><iframe srcdoc='Two'></iframe>">no</iframe>"""
    assert select(html).text().split() == ["One", "Two"]


def test_frames_and_shadow_roots_have_their_own_styles():
    inner = "<style>.x{display:none}</style><p class=x>no</p><p>yes</p>"
    assert (
        select(f"<iframe srcdoc='{inner}'></iframe><x-a><template shadowrootmode=open>{inner}</template></x-a>")
        .text()
        .split()
        == ["yes"] * 2
    )


@pytest.mark.parametrize("keep", ["main", "body"])
def test_what_react_streams_is_put_in_its_place(keep):
    html = (
        "<main>A<!--$?--><template id=B:0></template><p>Loading</p><!--/$-->C</main><div hidden id=S:0><p>B</p></div>"
    )
    assert select(html, keep).text().split() == ["A", "B", "C"]


def test_an_important_rule_beats_a_style_attribute():
    html = (
        "<style>.shut { display: none !important }</style><p>Open <span class=shut style='display: inline'>shut</span>"
    )
    assert select(html, "p").text() == "Open"


def test_layers_that_are_named_before_imports_rank_them():
    selection = select(f"<style>@layer x,y; @import url(/b.css) layer(y); @layer x{{p{{display:none}}}}</style>{PAIR}")
    assets = {"https://example.com/b.css": Asset("text/css", b".b{display:block}")}
    assert replace(selection, assets=assets).text() == "B"


@pytest.mark.parametrize(("hiding", "shown"), [("visibility:hidden", "Seen"), ("display:none", "")])
def test_a_visible_child_shows_in_an_invisible_parent(hiding, shown):
    css = f"<style>.outer{{{hiding}}} .inner{{visibility:visible}}</style>"
    assert select(f"{css}<div class=outer>Loose<p>Other</p><div><p class=inner>Seen</p></div></div>").text() == shown
