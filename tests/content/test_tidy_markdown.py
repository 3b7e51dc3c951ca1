"""Markdown's source is as plain as it can be, and still renders to the page's text."""

from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from support.markup import select
from turbohtml import parse_fragment

LINK = "https://example.com/"


def rendered_text(markdown):
    return parse_fragment(MarkdownIt("gfm-like", {"linkify": False}).render(markdown)).text


@pytest.mark.parametrize(
    "text",
    [
        "12.50",
        "1.5 l stock",
        "-30%",
        "#1 in kettles",
        "snake_case_name and @_name",
        "2 * 3 = 6",
        "Free delivery*",
        "*Two days",
        "about ~5 km (~3 miles)",
        "p<.05 and <1 g",
        "They [sic] said [1][2]",
    ],
)
def test_a_sign_that_means_nothing_is_not_escaped(text):
    assert select(f"<p>{escape(text)}").markdown() == text
    assert select(f"<ul><li>{escape(text)}").markdown() == f"- {text}"


@pytest.mark.parametrize(
    "text",
    [
        "1. One",
        "- a",
        "* a",
        "# a",
        "*a*",
        "_a_",
        "~a~",
        "~~~",
        "[a](b)",
        "[a]: b",
        "[[a]]",
        "[^1]",
        "[x] a",
        "<b>",
        "<1@a.bc>",
    ],
)
def test_a_sign_that_would_be_syntax_is_escaped(text):
    markdown = select(f"<p>{escape(text)}").markdown()
    assert "\\" in markdown
    assert rendered_text(markdown).strip() == text


@given(st.lists(st.sampled_from([*"*_~[]()\\.:-+#!“ a1", "&lt;", "<b>", "</b>", "<i>", "</i>", "<br>"]), max_size=12))
def test_markdown_renders_to_the_pages_text(pieces):
    selection = select(f"<p>x {''.join(pieces)}")
    assert "".join(rendered_text(selection.markdown()).split()) == "".join(selection.text().split())


def test_code_and_formulas_keep_their_backslashes_and_tags():
    code = r"a\_b 1\.5 <em>c</em> x&#160;y"
    assert select(f"<p><code>{escape(code)}</code>").markdown() == f"`{code}`"
    assert select(f"<pre>{escape(code)}</pre>").markdown() == f"```\n{code}\n```"
    assert select(r"<p><span class=math>\(a\_b\)</span>").markdown() == r"$a\_b$"


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<b>Note:&nbsp;</b>stir", "**Note:** stir"),
        ("<b>Note:</b>stir", "**Note**:stir"),
        ("<b>注意：</b>先搅拌", "**注意**：先搅拌"),
        ("un<i>believ</i>able", "un*believ*able"),
        ("<b>“Stir</b>, then wait", "**“Stir**, then wait"),
        ("<b>Stir<br> well<br></b>Wait", "**Stir**  \n**well**  \nWait"),
        ("<b>St</b><strong>ir</strong>", "**Stir**"),
        ("<b><strong>Stir</strong></b>", "**Stir**"),
        ("Stir<i>.</i> Wait", "Stir. Wait"),
        ("<s>£48</s> £42", "~~£48~~ £42"),
        ("<h2><b>Method</b></h2>", "## Method"),
        ("<code>a</code><code>b</code>", "`ab`"),
    ],
)
def test_emphasis_is_not_html(html, markdown):
    assert select(html).markdown() == markdown


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>&nbsp;Stir.&nbsp;&nbsp;Wait.&nbsp;", "Stir. Wait."),
        ("<h2>Soup for&nbsp;two</h2>", "## Soup for\xa0two"),
        ("<hr><p>Stir<hr><p>Wait<hr>", "Stir\n\n---\n\nWait"),
        ("<p>Ap&shy;ply\u200b now", "Apply now"),
        ("<p><br>Stir<br><br>Wait<br>Eat<br>", "Stir\n\nWait  \nEat"),
        ("<h2>&nbsp;</h2><blockquote></blockquote><ul><li><li>Salt</ul><ul><li>Oil</ul>", "- Salt\n- Oil"),
        ("<table><tr><th>a<th>b<tr><td>c<br> d<br><td>e</table>", "| a | b |\n| --- | --- |\n| c<br>d | e |"),
        (
            "<a href=/ title=Home>Home</a> <img src=/a.png alt='A\n pot' title='A pot'>",
            f"[Home]({LINK}) ![A pot]({LINK}a.png)",
        ),
    ],
)
def test_padding_is_left_out(html, markdown):
    assert select(html).markdown() == markdown


def test_neighbouring_links_stay_apart():
    markdown = select("<b><a href=/a>Soup</a></b><b><a href=/b>Stew</a></b>").markdown()
    assert markdown == f"**[Soup]({LINK}a) [Stew]({LINK}b)**"


@pytest.mark.parametrize(
    ("content", "markdown"), [("Title<br>", f"[Title]({LINK})\\\nRest"), ("Two<br>lines", f"[Two lines]({LINK})Rest")]
)
def test_a_link_has_no_line_break_in_it(content, markdown):
    assert select(f"<p><a href={LINK}>{content}</a>Rest").markdown().replace("  \n", "\\\n") == markdown


@pytest.mark.parametrize("content", ["", "&nbsp;", "<br>", "<a href=/x></a>", "<img src=''>", "<p></p>"])
def test_an_empty_heading_is_left_out(content):
    assert select(f"<h2>{content}</h2><p>Text").markdown() == "Text"


@pytest.mark.parametrize("content", ["<div>Title</div>", "<br>Title", "<p>Title</p>", "<a><div>Title</div></a>"])
def test_a_heading_keeps_its_words_on_its_line(content):
    assert select(f"<h2>{content}</h2>").markdown() == "## Title"
