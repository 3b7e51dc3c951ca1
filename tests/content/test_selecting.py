import re

import pytest
from hypothesis import given
from support.markup import select, selections

TABLE = "<table><tr><th>Day<th>High<th>Low<tr><td>Mon<td>12<td>3<tr><td>Tue<td>14<td>5</table>"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h1>Title</h1><p>one\n  <b>two</b>three</p>", "Title\n\none twothree"),
        ("<ul><li>a<li>b</ul><div>c<br>d</div>", "a\nb\nc\nd"),
        ("<center>a</center><center>b</center><form>c</form>d", "a\nb\nc\nd"),
        ("<pre>if a:\n    <b>b</b></pre>", "if a:\n    b"),
        (TABLE, "Day\tHigh\tLow\nMon\t12\t3\nTue\t14\t5"),
        ("<table><tr><td><h1>a</h1><p>b<td>c</table>", "a\n\nb\n\nc"),
        ("a<script>b</script><style>c</style><noscript>d</noscript><template>e</template><!-- f -->", "a"),
        ("<p>a<p hidden>b<p style='color:red; display: none'>c", "a"),
    ],
)
def test_text(html, text):
    assert select(html).text() == text


def test_the_nearest_marked_ancestor_decides():
    html = "<main>a<aside>b<p>c<i>d</i></p>e</aside>f</main>g"
    assert select(html, ["main", "p"], ["aside", "i"]).text().split() == ["a", "c", "f"]


def test_scattered_parts_do_not_run_together():
    assert select("<p><b>Kettle</b> now only <i>$</i><u>5</u></p>", "b, i, u").text() == "Kettle\n$5"
    assert select("<div>one<p>ad</p>two</div>", "div", "p").text() == "one\ntwo"


def test_what_is_hidden_shows_if_it_was_picked():
    assert select("<div hidden><p>a</p></div><p hidden>b</p>", "p").text() == "a\n\nb"


def test_dropping_what_is_hidden_anyway():
    assert select("<p>a<p hidden>b", drop="[hidden]").text() == "a"


def test_a_column_is_a_table_and_a_cell_is_not():
    assert select(TABLE, "tr > :nth-child(2)").markdown() == "| High |\n| --- |\n| 12 |\n| 14 |"
    assert select(TABLE, "table", "tr > :nth-child(2)").text() == "Day\tLow\nMon\t3\nTue\t5"
    assert select(TABLE, "//td[.='14']").markdown() == "14"
    assert select(TABLE, "tr:last-child").markdown().startswith("| Tue | 14 | 5 |")


def test_a_dropped_cell_does_not_shift_its_row():
    assert select(TABLE, "table", "//td[.='12']").text().splitlines()[1] == "Mon\t\t3"


def test_list_items_keep_their_list_and_code_its_lines():
    assert select("<ul><li>a<li class=no>b<li>c</ul>", "li:not(.no)").markdown() == "- a\n- c"
    assert select("<pre><code>a\n  b</code></pre>", "code").markdown() == "```\na\n  b\n```"


def test_links_and_images_are_absolute():
    selection = select("<base href=/x/><p><a href=c>c</a> <img src=../d.png alt=d>")
    assert selection.markdown() == "[c](https://example.com/x/c) ![d](https://example.com/d.png)"


@pytest.mark.parametrize(
    "around",
    [
        "<html dir=RTL>",
        "<html lang=he>",
        "<body style='direction: rtl'>",
        "<style>.a{direction:rtl}</style><div class=a>",
    ],
)
def test_direction_is_inherited(around):
    assert 'dir="rtl"' in select(f"{around}<div><p>שלום", "p").html().lower()


def test_steps_keep_their_numbers():
    steps = "<ol><li>a<li>b<li>c<li>d</ol>"
    assert select(steps, "li:nth-child(n+3)").markdown() == "3. c\n4. d"
    assert select("<ol reversed><li>a<li>b</ol>").markdown() == "- 2\\. a\n- 1\\. b"


def test_parts_links_and_rows():
    selection = select(f"<p><a href=x>Go <b>on</b></a><i>no</i></p>{TABLE}", ["p", "table"], "i")
    assert [part.text().split()[-1] for part in selection.parts()] == ["on", "5"]
    assert selection.links() == [("Go on", "https://example.com/a/x")]
    assert selection.rows() == [["Day", "High", "Low"], ["Mon", "12", "3"], ["Tue", "14", "5"]]


def test_nothing_can_run():
    selection = select(
        """<p onclick=alert(1)><a href=" JaVa\tScript:alert(1)">a</a><a href="data:text/html,alert(1)">b</a>
        <img src=x onerror=alert(1)><iframe src=javascript:alert(1)></iframe><svg onload=alert(1)></svg>
        <table><tr><td><ul><li onclick=alert(1)>c</ul><td>d<tr><td colspan=2 onclick=alert(1)>e</table>
        <ol><li value=7 onclick=alert(1)>f<li value=2>g</ol><video src=javascript:alert(1)></video>"""
    )
    assert "alert" not in selection.html() + selection.markdown()


def test_ancestors_bring_nothing_of_their_own():
    selection = select("<a href=/SECRET title=SECRET>SECRET<!--SECRET--><b>a</b>SECRET<b>b</b></a>", "b")
    assert "SECRET" not in selection.html() + selection.markdown() + selection.text()


@given(selections())
def test_every_format_has_exactly_the_selected_words(selection):
    outline = selection.page.outline
    selected = selection.marks.selected(selection.page.tree)
    chosen = " ".join(run for run, owner in zip(outline.runs, outline.owners, strict=True) if selected[owner])
    for output in (selection.text(), selection.markdown(), selection.html()):
        assert re.findall(r"w\d+x", output) == re.findall(r"w\d+x", chosen)
