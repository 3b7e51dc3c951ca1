import pytest
from support.markup import select

SPANNED = "<table><tr><th>A<th>B<tr id=a><td rowspan=2>x<td>1<tr id=b><td>2<tr><td>y<td>3</table>"


@pytest.mark.parametrize(
    ("html", "drop", "rows"),
    [
        (SPANNED, "#b", ["x 1", "y 3"]),
        (SPANNED, "#a", ["- 2", "y 3"]),
        (SPANNED.replace("id=b", "hidden"), (), ["x 1", "y 3"]),
        (SPANNED.replace("<td>y", "<td style=visibility:hidden>y"), (), ["x 1", "x 2", "- 3"]),
        ("<table><thead><tr><th rowspan=2>A<th>B<tbody><tr><td rowspan=0>x<td>1<tr><td>2</table>", (), ["x 1", "x 2"]),
        (
            "<table><thead><tr><th>A<th>B<tfoot><tr><td>Sum<td>1<tbody><tr><td><img src=a alt=Yes><td>1</table>",
            (),
            ["Yes 1", "Sum 1"],
        ),
        (
            "<div role=table><div role=row><b role=columnheader>A</b><b role=cell>B</b></div><div role=row><i role=cell>1</i><i role=cell>2</i>",
            (),
            ["1 2"],
        ),
    ],
)
def test_each_value_stays_in_its_column(html, drop, rows):
    assert [" ".join(cell or "-" for cell in row) for row in select(html, "body", drop).rows()] == ["A B", *rows]


def test_a_table_with_headers_may_hold_code_and_short_rows():
    html = "<table><tr><th>A<th>B<tr><td>$a$<td><pre>x = 1\ny = 2</pre><tr><td>only</table>"
    assert select(html).markdown().splitlines()[2:] == [r"| \$a$ | `x = 1`<br>`y = 2` |", "| only |  |"]


@pytest.mark.parametrize(
    "rows",
    [
        "<tr><td class=num>1<td class=code>US<tr><td class=num>44<td class=code>GB",
        "<tr><td><pre>3 4\n1 2</pre><td><pre>7</pre>",
    ],
)
def test_numbers_that_do_not_count_lines_are_no_gutter(rows):
    assert "4" in select(f"<table>{rows}</table>").text()
