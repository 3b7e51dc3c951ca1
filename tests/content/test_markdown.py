import pytest
from support.markup import select

SPANS = """<table><caption>Fares</caption><thead><tr><th rowspan=2>Route<th colspan=2>Fare<tr><th>Adult<th>Child</thead>
<tr><td rowspan=2>Loop<td>4<td>2<tr><td>6<td>3<tr><td colspan=2>School<td>free</table>"""


def test_spans_are_spread_out():
    assert select(SPANS).markdown().splitlines() == [
        "Fares",
        "",
        "| Route | Fare |  |",
        "| --- | --- | --- |",
        "| Route | Adult | Child |",
        "| Loop | 4 | 2 |",
        "| Loop | 6 | 3 |",
        "| School |  | free |",
    ]
    assert 'rowspan="2"' in select(SPANS).html()


def test_a_column_brings_its_headers_but_not_into_plain_text():
    column = select(SPANS, "tbody td:last-child")
    assert column.rows() == [["Fare"], ["Child"], ["2"], ["3"], ["free"]]
    assert column.text() == "2\n3\nfree"
    assert select(SPANS, "tbody td:last-child", "thead").rows() == [["2"], ["3"], ["free"]]


def test_a_cell_keeps_its_lines_and_bars():
    table = "<table><tr><th>a<th>b<tr><td><p>x|y<p>z<td><ul><li>1<li>2</ul></table>"
    assert select(table).markdown().splitlines()[2] == r"| x\|y<br>z | • 1<br>• 2 |"


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("m<sup>2</sup> H<sub>2</sub>O", "m<sup>2</sup> H<sub>2</sub>O"),
        ("<ruby>本<rp>(</rp><rt>ほん</rt><rp>)</rp></ruby>", "<ruby>本<rt>ほん</rt></ruby>"),
        ("$5 or $6", "$5 or $6"),
        ("$HOME/$USER %%a%% ==b== #tag C# <code>$a$ #b</code>", r"\$HOME/$USER \%%a\%% \==b== \#tag C# `$a$ #b`"),
        (
            "<a href=/c><h2>Card</h2><p>Text</p></a>",
            "## [Card](https://example.com/c)\n\n[Text](https://example.com/c)",
        ),
        ("<h2>Use<a class=headerlink href=#u>¶</a></h2><a href=/icon><svg></svg></a>", "## Use"),
        ("<details><summary>Why</summary>So</details><dl><dt>Term<dd>Sense</dl>", "**Why**\n\nSo\n\n**Term**\n\nSense"),
        (
            "<ol><li><span><div><span> </span></div><div>a</div><div><a href=x> </a></div><div>b</div></span></ol>",
            "1. a\n\n   b",
        ),
        ("a<p>&nbsp;<a href=/></a></p>b", "a\n\nb"),
        ("<ul><li><input type=checkbox disabled checked> Done</ul>", "- ☑ Done"),
    ],
)
def test_what_markdown_has_no_plain_way_to_say(html, markdown):
    assert select(html).markdown() == markdown


def test_ruby_in_plain_text():
    assert select("<ruby>本<rp>（</rp><rt>ほん</rt></ruby>を").text() == "本(ほん)を"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<div style='white-space: pre-wrap'>a\nb</div>", "a\nb"),
        ("<span style=display:block>a</span><span style=display:block>b</span>", "a\nb"),
        ("<label>C</label><label>C++</label>", "C C++"),
        ("<pre><span>a<br>b</span><span>c<br>d</span></pre>", "a\nb\nc\nd"),
        ("10<sup>6</sup> m<sup>2</sup>", "10^6 m2"),
        ("<pre><code class=line-numbers>1 2</code> <button>a</button></pre>", "1 2 a"),
    ],
)
def test_lines_and_numbers_do_not_run_together(html, text):
    assert select(html).text() == text


def test_a_block_in_a_paragraph_leaves_no_markup():
    assert select("<p>See <audio src=/a.ogg></audio>").markdown() == "See\n\n[Audio](https://example.com/a.ogg)"
    assert select("<ol type=a><li>x<li>y</ol><p style=background:url(turtle.png)>z").markdown() == "- a. x\n- b. y\n\nz"
    assert "rtl" not in select("<p style=background:url(turtle.png)>z").html()
