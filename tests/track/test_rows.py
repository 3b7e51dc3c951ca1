"""From the named parts of one record to every row of a list."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import clipwell
from clipwell.dom.fields import FieldMarks
from clipwell.track.rows import RowFinder

JOBS = [
    ("Data engineer", "Acme", "Berlin", "€70,000"),
    ("Baker", "Crumb & Co", None, "€31,000"),
    ("Night porter", "Hotel Luna", "Lisbon", None),
    ("Tram driver", "City Lines", "Berlin", "€42,000"),
    ("Archivist", "State Library", None, None),
    ("Gardener", "Green Acre", "Lisbon", "€29,000"),
]
NAMES = ("title", "company", "town", "salary")
FIRST_JOB = dict(zip(NAMES, JOBS[0], strict=True))
NAVIGATION = "<nav><ul><li><a href=/>Home</a></li><li><a href=/about>About us</a></li></ul></nav>"


def page_of(body):
    return clipwell.Page(
        f"<!doctype html><title>List</title>{NAVIGATION}<main>{body}</main>", url="https://a.example/list"
    )


def texts(rows):
    return [tuple(value and value.text for value in row.values()) for row in rows]


def example_on(page, **words):
    return page.select(fields={name: f"text={text}" for name, text in words.items()})


def extract(body, other=None, **words):
    page = page_of(body)
    return texts(clipwell.Extractor([example_on(page, **words)], many=True).extract(page_of(other) if other else page))


def write(template, jobs=JOBS):
    """Fill a list of pieces for each job. A piece whose value the job lacks is left out."""
    records = []
    for job in jobs:
        values = dict(zip(NAMES, job, strict=True))
        present = [
            piece for piece in template if all(value or f"{{{name}}}" not in piece for name, value in values.items())
        ]
        records.append("".join(present).format(**values))
    return "".join(records)


CARD = [
    "<div class=job><h2><a href=/j>{title}</a></h2><p class=company>{company}</p>",
    "<p class=town>{town}</p>",
    "<p class=pay>{salary}</p>",
    "</div>",
]
LAYOUTS = {
    "classes": CARD,
    "no classes": [
        "<div><h3>{title}</h3><span>{company}</span> ",
        "<span>{town}</span> ",
        "<span>{salary}</span>",
        "</div>",
    ],
    "one class for all": [
        "<article><h3>{title}</h3><b>{company}</b><ul>",
        "<li class=tag>{town}</li>",
        "<li class=tag>{salary}</li>",
        "</ul></article>",
    ],
    "a class in common": [
        "<li><a href=/j>{title}</a> <i class='chip firm'>{company}</i> ",
        "<i class='chip town'>{town}</i> ",
        "<i class='chip pay'>{salary}</i>",
        "</li>",
    ],
    "labels": [
        "<section><h3>{title}</h3><p><b>Firm:</b> <span>{company}</span></p>",
        "<p><b>Town:</b> <span>{town}</span></p>",
        "<p><b>Pay:</b> <span>{salary}</span></p>",
        "</section>",
    ],
    "terms": [
        "<div class=job><h3>{title}</h3><dl><dt>Firm<dd>{company}</dd>",
        "<dt>Town<dd>{town}</dd>",
        "<dt>Pay<dd>{salary}</dd>",
        "</dl></div>",
    ],
    "icons": [
        "<div class=job><h3>{title}</h3><p><i class=fa-home></i> {company}</p>",
        "<p><i class=fa-map></i> {town}</p>",
        "<p><i class=fa-coins></i> {salary}</p>",
        "</div>",
    ],
    "headings and paragraphs": [
        "<h3>{title}</h3><p class=company>{company}</p>",
        "<p class=town>{town}</p>",
        "<p class=pay>{salary}</p>",
    ],
    "headings and bare paragraphs": ["<h3>{title}</h3><p>{company}</p>", "<p>{town}</p>", "<p>{salary}</p>"],
    "sibling blocks": [
        "<div class=name>{title}</div><div class=firm>{company}</div>",
        "<div class=town>{town}</div>",
        "<div class=pay>{salary}</div>",
        "<hr>",
    ],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_value_that_a_record_lacks_is_empty_and_not_its_neighbour(layout):
    assert extract(write(LAYOUTS[layout]), **FIRST_JOB) == JOBS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_next_page_gives_its_own_rows(layout):
    later = [("Cook", "Bistro Sol", "Lisbon", "€28,000"), ("Welder", "Steelworks", None, "€39,000"), *JOBS[2:4]]
    assert extract(write(LAYOUTS[layout]), write(LAYOUTS[layout], later), **FIRST_JOB) == later


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_example_that_lacks_a_value_finds_its_own_fields_in_fuller_records(layout):
    rows = extract(write(LAYOUTS[layout]), title="Baker", salary="€31,000")
    assert rows == [(title, salary) for title, _, _, salary in JOBS]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_field_gives_its_column(layout):
    assert extract(write(LAYOUTS[layout]), title="Tram driver") == [job[:1] for job in JOBS]


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "headings and bare paragraphs"])
def test_one_field_is_not_mixed_with_the_other_lines_of_its_records(layout):
    assert extract(write(LAYOUTS[layout]), company="City Lines") == [job[1:2] for job in JOBS]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_records_in_several_containers_are_one_list(layout):
    groups = [JOBS[:1], JOBS[1:4], JOBS[4:]]
    body = "".join(
        f"<section><h1>Week</h1><div class=jobs>{write(LAYOUTS[layout], jobs)}</div></section>" for jobs in groups
    )
    assert extract(body, **FIRST_JOB) == JOBS


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.sampled_from(["classes", "labels", "terms", "icons", "sibling blocks"]),
    st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=8),
)
def test_any_mix_of_missing_values_stays_in_its_columns(layout, presences):
    others = [
        (f"Job {chr(65 + n)}", "Firm", "Oslo" if has_town else None, "€1,000" if has_pay else None)
        for n, (has_town, has_pay) in enumerate(presences)
    ]
    assert extract(write(LAYOUTS[layout], [JOBS[0], *others]), **FIRST_JOB) == [JOBS[0], *others]


def test_featured_cards_in_another_wrapper_are_rows():
    body = f"<div class=featured><div class=frame>{write(CARD, JOBS[:2])}</div></div><div class=all>{write(CARD, JOBS[2:])}</div>"
    assert extract(body, title="Gardener", company="Green Acre") == [job[:2] for job in JOBS]


def test_the_same_cards_in_a_sidebar_are_no_rows():
    body = f"<div>{write(CARD, JOBS[:4])}</div><aside><h2>Recently viewed</h2>{write(CARD, JOBS[4:])}</aside>"
    assert extract(body, **FIRST_JOB) == JOBS[:4]


def test_a_list_of_links_does_not_take_in_the_navigation():
    assert extract(f"<ul>{write(['<li><a href=/j>{title}</a></li>'])}</ul>", title="Baker") == [job[:1] for job in JOBS]


@pytest.mark.parametrize(
    "intruder",
    [
        "<div class='job sponsored'><h2><a href=/x>Get rich</a></h2><p class=company>Scam Ltd</p></div>",
        "<div class=job><small>Advertisement</small><h2><a href=/x>Get rich</a></h2><p class=company>Scam Ltd</p></div>",
        "<div class=newsletter><h2>Get our newsletter</h2><form><input></form></div>",
        "<div class=pagination><a href=?p=1>1</a> <a href=?p=2>Next</a></div>",
        "<div class=job hidden><h2><a href=/x>Filled already</a></h2><p class=company>Acme</p></div>",
        "<div class=job><h2><a href=/x>{{ title }}</a></h2><p class=company>{{ company }}</p></div>",
    ],
)
def test_what_stands_among_the_records_is_no_row(intruder):
    assert extract(write(CARD, JOBS[:3]) + intruder + write(CARD, JOBS[3:]), **FIRST_JOB) == JOBS


def table_of(jobs=JOBS, header="<tr><th>Job<th>Firm<th>Town<th>Pay", order=(0, 1, 2, 3), end=""):
    rows = "".join("<tr>" + "".join(f"<td>{job[column] or ''}" for column in order) for job in jobs)
    return f"<table>{header}{rows}{end}</table>"


@pytest.mark.parametrize("header", ["<tr><th>Job<th>Firm<th>Town<th>Pay", "<tr><td>Job<td>Firm<td>Town<td>Pay", ""])
def test_a_tables_header_and_pager_are_no_rows(header):
    assert extract(table_of(header=header, end="<tr><td colspan=4><a href=?p=2>2</a>"), **FIRST_JOB) == JOBS


def test_a_column_is_followed_by_its_header():
    moved = table_of(header="<tr><th>Firm<th>Pay<th>Job<th>Town", order=(1, 3, 0, 2))
    assert extract(table_of(), moved, **FIRST_JOB) == JOBS


def test_a_column_that_is_gone_is_empty():
    fewer = table_of(header="<tr><th>Job<th>Firm<th>Pay", order=(0, 1, 3))
    assert extract(table_of(), fewer, title="Night porter", town="Lisbon") == [(job[0], None) for job in JOBS]


def test_another_table_on_the_page_is_another_list():
    other = "<table><tr><th>Day<th>Opens<th>Closes<th>Note<tr><td>Monday<td>9<td>17<td>Busy<tr><td>Friday<td>9<td>13<td>Quiet</table>"
    assert extract(table_of() + other, **FIRST_JOB) == JOBS


def test_a_cell_that_spans_rows_is_in_each():
    body = "<table><tr><td rowspan=2>Fruit<td>Apple<td>1.20<tr><td>Pear<td>1.50<tr><td>Nuts<td>Pecan<td>9.00</table>"
    expected = [("Fruit", "Apple", "1.20"), ("Fruit", "Pear", "1.50"), ("Nuts", "Pecan", "9.00")]
    assert extract(body, kind="Fruit", name="Apple", price="1.20") == expected


def test_a_record_may_be_two_rows_of_a_table():
    template = [
        "<tr class=story><td>·<td><a href=/j>{title}</a><tr><td><td><span>{company}</span>",
        " <b>{salary}</b>",
        "<tr class=gap>",
    ]
    rows = extract(f"<table>{write(template)}</table>", title="Data engineer", company="Acme", salary="€70,000")
    assert rows == [(title, company, salary) for title, company, _, salary in JOBS]


def test_a_term_and_its_description_are_one_record():
    body = f"<dl>{write(['<dt>{title}</dt>', '<dd>{salary}</dd>'])}</dl>"
    assert extract(body, title="Baker", salary="€31,000") == [(job[0], job[3]) for job in JOBS]


def test_the_cells_of_a_css_grid_are_split_into_records():
    jobs = [job for job in JOBS if job[3]]
    body = f"<div class=grid>{write(['<div>{title}</div><div>{company}</div><div>{salary}</div>'], jobs)}</div>"
    assert extract(body, title="Baker", salary="€31,000") == [(job[0], job[3]) for job in jobs]


def test_cards_that_a_table_lays_out_are_each_a_record():
    cell = ["<td><h4>{title}</h4><em>{company}</em>"]
    body = f"<table><tr>{write(cell, JOBS[:3])}<tr>{write(cell, JOBS[3:])}</table>"
    assert extract(body, title="Baker", company="Crumb & Co") == [job[:2] for job in JOBS]


MENU = {
    "Starters": [("Soup", "$6"), ("Olives", "$4")],
    "Mains": [("Risotto", "$14")],
    "Sweets": [("Tart", "$7"), ("Sorbet", "$5")],
}
GROUPS = {
    "sections": ("<section><h2>{}</h2><ul>{}</ul></section>", "<li><b>{}</b> <i>{}</i></li>"),
    "headings": ("<h2>{}</h2>{}", "<div class=dish><b>{}</b> <i>{}</i></div>"),
    "headings and lists": ("<h2>{}</h2><ul>{}</ul>", "<li><b>{}</b> <i>{}</i></li>"),
    "headings and subheadings": ("<h2>{}</h2>{}", "<h3>{}</h3><p>{}</p>"),
    "rows": ("<tr><th colspan=2>{}</th></tr>{}", "<tr><td>{}<td>{}</tr>"),
}


def menu_of(layout):
    group, dish = GROUPS[layout]
    body = "".join(
        group.format(course, "".join(dish.format(*each) for each in dishes)) for course, dishes in MENU.items()
    )
    return f"<table>{body}</table>" if layout == "rows" else body


@pytest.mark.parametrize("layout", GROUPS)
@pytest.mark.parametrize(
    "example", [("Starters", "Soup", "$6"), ("Mains", "Risotto", "$14"), ("Sweets", "Sorbet", "$5")]
)
def test_nested_records_each_get_their_groups_heading(layout, example):
    rows = extract(menu_of(layout), **dict(zip(("course", "dish", "price"), example, strict=True)))
    assert rows == [(course, *dish) for course, dishes in MENU.items() for dish in dishes]


@pytest.mark.parametrize("layout", GROUPS)
def test_a_groups_heading_is_no_row(layout):
    assert extract(menu_of(layout), dish="Risotto", price="$14") == [
        dish for dishes in MENU.values() for dish in dishes
    ]


def test_a_cards_tags_do_not_multiply_its_row():
    card = [
        "<article><h2>{title} at {company}</h2><ul><li>{company}</li><li>new</li></ul><p>Apply by the end of the month.</p></article>"
    ]
    assert len(extract(write(card), title="Baker at Crumb & Co", tag="Crumb & Co")) == len(JOBS)


@pytest.mark.parametrize("example", [("Ann", "First!"), ("Cy", "Both of you are wrong.")])
@pytest.mark.parametrize(
    "comment",
    [
        "<div class=comment><b class=by>{}</b><p>{}</p><div class=replies>{}</div></div>",
        "<li><b>{}</b><p>{}</p><ul>{}</ul></li>",
    ],
)
def test_replies_are_rows_at_any_depth(comment, example):
    deepest = comment.format("Cy", "Both of you are wrong.", "")
    body = comment.format("Ann", "First!", comment.format("Bo", "Second.", deepest)) + comment.format("Di", "Late.", "")
    expected = [("Ann", "First!"), ("Bo", "Second."), ("Cy", "Both of you are wrong."), ("Di", "Late.")]
    assert extract(f"<ul>{body}</ul>", by=example[0], text=example[1]) == expected


def test_a_title_that_is_no_link_is_still_the_title():
    body = write(CARD, JOBS[:2]) + write(CARD, JOBS[2:]).replace("<a href=/j>", "").replace("</a>", "")
    assert extract(body, **FIRST_JOB) == JOBS


def test_a_value_may_be_a_part_of_a_line():
    body = write(["<li><h3>{title}</h3><p>{company}", " · Town: {town}", " · {salary}", "</p></li>"])
    assert extract(body, title="Data engineer", town="Berlin") == [(job[0], job[2]) for job in JOBS]


@pytest.mark.parametrize(
    "sale",
    [
        "<del class=price>$30</del> <ins>$24</ins>",
        "<span class=price><s>$30</s> $24</span>",
        "<span class='price old'>$30</span> <span class='price sale'>$24</span>",
        "<span class=price style='text-decoration: line-through'>$30</span> <span class=offer>$24</span>",
    ],
)
@pytest.mark.parametrize("example", [("Mug", "$8"), ("Pot", "$24")])
def test_a_record_on_sale_gives_the_price_in_force(sale, example):
    prices = {"Mug": "<span class=price>$8</span>", "Pot": sale, "Jug": "<span class=price>$12</span>"}
    body = "".join(f"<div class=item><h3>{name}</h3>{price}</div>" for name, price in prices.items())
    assert extract(body, name=example[0], price=example[1]) == [("Mug", "$8"), ("Pot", "$24"), ("Jug", "$12")]


def test_a_badge_that_a_record_hides_is_not_its_value():
    styles = {"Mug": "", "Pot": "display: none", "Jug": ""}
    body = "".join(f"<li><h3>{name}</h3><em style='{style}'>Sold out</em></li>" for name, style in styles.items())
    assert extract(body, name="Mug", stock="Sold out") == [("Mug", "Sold out"), ("Pot", None), ("Jug", "Sold out")]


def test_a_value_has_its_link_or_its_picture():
    page = page_of(
        write(["<li><img data-src='/{company}.jpg' alt=Logo><a href='j?of={company}'>{title}</a></li>"], JOBS[:3])
    )
    first, *_ = clipwell.Extractor([page.select(fields={"logo": "img", "job": "main a"})], many=True).extract(page)
    assert (first["logo"].url, first["job"].url) == ("https://a.example/Acme.jpg", "https://a.example/j?of=Acme")


def test_a_page_of_another_kind_has_no_rows():
    about = "<h1>About us</h1><p>We list jobs.</p><p>We have done so since 1999.</p><p>Write to us.</p>"
    assert extract(write(CARD), about, **FIRST_JOB) == []


def test_a_second_example_corrects_the_records_that_are_like_it():
    odd = [
        "<div class=job><h2><a href=/j>{title}</a></h2><p class=company>Agency</p><p class=client>{company}</p></div>"
    ]
    page = page_of(write(CARD, JOBS[:4]) + write(odd, JOBS[4:]))
    first = example_on(page, title="Data engineer", company="Acme").fields
    second = example_on(page, title="Archivist", company="State Library").fields
    example = page.select().with_fields(FieldMarks(first.columns, first.records + second.records, many=True))
    assert texts(RowFinder([example]).find(example).rows) == [job[:2] for job in JOBS]


def test_a_removed_row_stays_out_on_a_later_page():
    page = page_of(write(CARD))
    fields = example_on(page, **FIRST_JOB).fields
    example = page.select().with_fields(
        FieldMarks(fields.columns, fields.records, True, tuple(page.find("text=Baker")))
    )
    later = page_of(write(CARD, JOBS[::-1]).replace("€31,000", "€32,000"))
    assert texts(clipwell.Extractor([example]).extract(later)) == [job for job in JOBS[::-1] if job[0] != "Baker"]


@pytest.mark.parametrize("layout", [*list(LAYOUTS)[1:], "table"])
def test_rows_keep_coming_after_a_redesign(layout):
    later = [("Cook", "Bistro Sol", "Lisbon", "€28,000"), *JOBS[:5]]
    redesigned = table_of(later) if layout == "table" else f"<div id=results>{write(LAYOUTS[layout], later)}</div>"
    assert extract(write(CARD), redesigned, **FIRST_JOB) == later


def test_rows_keep_coming_when_a_redesign_has_only_new_records():
    later = [(f"Clerk, grade {n}", f"Office {chr(65 + n)}", "Oslo", f"€3{n},500") for n in range(6)]
    card = [
        "<article class=job-card><h2><a href=/j>{title}</a></h2><div class=job-company>{company}</div>",
        "<div class=job-town>{town}</div><div class=job-pay>{salary}</div></article>",
    ]
    assert (
        extract(
            f"<h1>Jobs</h1><div>{write(CARD)}</div>",
            f"<h1>Jobs</h1><section>{write(card, later)}</section>",
            **FIRST_JOB,
        )
        == later
    )


def test_a_table_of_something_else_is_no_redesign():
    planets = [(f"Planet {name}", "Rocky", "Inner", f"€{n},000") for n, name in enumerate("ABCDEF", 1)]
    other = table_of(planets, "<tr><th>Planet<th>Kind<th>Zone<th>Fare")
    assert extract(table_of(), other, **FIRST_JOB) == []


@pytest.mark.parametrize("jobs", [JOBS, JOBS[:1]])
@pytest.mark.parametrize("now", ["<ul id=jobs></ul>", "<ul id=jobs><li>No open positions</li></ul>"])
def test_a_tracked_list_may_become_empty(jobs, now):
    frame = "<h1>Open positions</h1><p>Come and work with us.</p>{}<p>Write to us at any time.</p>"
    page = page_of(frame.format(f"<ul id=jobs>{write(LAYOUTS['a class in common'], jobs)}</ul>"))
    example = example_on(page, **FIRST_JOB)
    match = clipwell.Tracker(RowFinder([example]).find(example).select(example)).find(page_of(frame.format(now)))
    assert (match.status, match.selection.values()) == ("found", [])


def test_a_value_such_as_promoted_makes_no_advertisement():
    teams = [("Rovers", "Promoted"), ("United", "Stays"), ("Town", "Promoted")]
    for row in ("<tr><td>{}<td>{}", "<tr><td><b>{}</b> <i>{}</i>"):
        assert (
            extract(f"<table>{''.join(row.format(*team) for team in teams)}</table>", team="United", fate="Stays")
            == teams
        )


def test_a_subheading_in_a_tables_first_column_is_no_row():
    body = "<table><tr><td>March<td><td><td><tr><td>27 March 2026<td>Acme<td>Berlin<td>Won<tr><td>3 March 2026<td>Crumb<td>York<td>Lost</table>"
    assert [row[1] for row in extract(body, day="27 March 2026", firm="Acme", town="Berlin", end="Won")] == [
        "Acme",
        "Crumb",
    ]


@pytest.mark.parametrize("heading", ["Related", "Similar jobs", "You may also like", "Recently viewed"])
def test_cards_under_a_heading_of_suggestions_are_no_rows(heading):
    suggestions = f"<section><h2>{heading}</h2><div>{write(CARD, JOBS[4:])}</div></section>"
    body = f"<div>{write(CARD, JOBS[:4])}</div>{suggestions}"
    assert extract(body, **FIRST_JOB) == JOBS[:4]
    assert extract(body, f"<p>No results</p>{suggestions}", **FIRST_JOB) == []


def test_two_levels_of_headings_both_reach_their_rows():
    body = "<h2>2.1</h2><h3>Added</h3><ul><li>Dark mode<li>Export</ul><h3>Fixed</h3><ul><li>A crash</ul><h2>2.0</h2><ul><li>Plugins<li>Themes</ul>"
    rows = extract(body, version="2.1", kind="Added", change="Export")
    assert rows[2:] == [("2.1", "Fixed", "A crash"), ("2.0", None, "Plugins"), ("2.0", None, "Themes")]


def test_a_spanning_cell_reaches_an_example_below_its_own_row():
    body = "<table><tr><td rowspan=2>Fruit<td>Apple<tr><td>Pear<tr><td>Nuts<td>Pecan</table>"
    assert extract(body, kind="Fruit", name="Pear") == [("Fruit", "Apple"), ("Fruit", "Pear"), ("Nuts", "Pecan")]


def test_a_records_facts_are_told_apart_by_their_units():
    homes = [("Oak House", "3 beds", "2 baths"), ("Elm Flat", None, "1 bath"), ("Ash Villa", "5 beds", "3 baths")]
    body = "".join(
        f"<article><h3>{name}</h3><ul>{''.join(f'<li>{x}' for x in facts if x)}</ul></article>"
        for name, *facts in homes
    )
    assert extract(body, name="Oak House", beds="3 beds") == [home[:2] for home in homes]


def test_generated_classes_tell_fields_apart():
    card = [
        "<div class=job><h3>{title}</h3>",
        "<p class=css-k008qs>{town}</p>",
        "<p class=css-1d3bbye>{company}</p></div>",
    ]
    assert extract(write(card), title="Data engineer", company="Acme", town="Berlin") == [job[:3] for job in JOBS]


def test_an_optional_value_may_stand_before_a_records_heading():
    body = write(["<div class=pay>{salary}</div>", "<h3>{title}</h3><p>{company}</p>"])
    assert extract(body, title="Baker", salary="€31,000") == [(job[0], job[3]) for job in JOBS]


@pytest.mark.parametrize("total", ["<tfoot><tr><td>All<td><td><td>€172,000", "<tr><td>Total<td><td><td>€172,000"])
def test_a_total_is_no_row(total):
    assert extract(table_of(end=total), **FIRST_JOB) == JOBS


def test_a_header_of_plain_elements_is_no_row():
    header = "<div class='row fw-bold'><div>Job</div><div>Firm</div></div>"
    body = header + write(["<div class=row><div>{title}</div><div>{company}</div></div>"])
    assert extract(body, title="Baker", company="Crumb & Co") == [job[:2] for job in JOBS]
