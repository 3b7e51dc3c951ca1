"""One value among others like it, in layouts that the ranker was not fitted on."""

from random import Random

import pytest

from clipwell import Page, Tracker

NAMES = {
    "latin": ["Harbour East", "Harbour West", "Old Mill", "North Quay", "Fish Market", "Lighthouse", "Salt Marsh"],
    "japanese": ["札幌", "仙台", "東京", "名古屋", "京都", "大阪", "福岡"],
    "arabic": ["القاهرة", "دمشق", "بغداد", "تونس", "الرباط", "عمان", "بيروت"],
    "hindi": ["दिल्ली", "मुंबई", "कोलकाता", "चेन्नई", "जयपुर", "पटना", "भोपाल"],
}


def each(template, rows):
    return "".join(template.format(name=name, value=value, other=other) for name, value, other in rows)


LAYOUTS = {
    "figures": lambda rows: each(
        "<figure><img src=a.png><data>{value}</data><figcaption>{name}</figcaption></figure>", rows
    ),
    "details": lambda rows: each(
        "<details open><summary>{name}</summary><p>Now <output>{value}</output></p></details>", rows
    ),
    "grouped terms": lambda rows: f"<dl>{each('<div><dt>{name}</dt><dd>{value}</dd></div>', rows)}</dl>",
    "links": lambda rows: f"<ol>{each('<li><a href=#><i>{value}</i> <span>{name}</span></a></li>', rows)}</ol>",
    "headings": lambda rows: each("<h4>{name}</h4><div>{value}</div><hr>", rows),
    "fields": lambda rows: f"<form>{each('<p><label>{name}</label> <tt>{value}</tt> <s>{other}</s></p>', rows)}</form>",
    "name last": lambda rows: f"<table>{each('<tr><td>{value}</td><th>{name}</th></tr>', rows)}</table>",
    "spanned header": lambda rows: (
        "<table><tr><th rowspan=2>Place<th colspan=2>Level<tr><th>Before<th>Now"
        f"{each('<tr><td>{name}<td>{other}<td>{value}', rows)}</table>"
    ),
    "aria grid": lambda rows: (
        "<div role=table><div><div role=row><p>Place</p><p>Before</p><p>Now</p></div></div>"
        f"<div>{each('<div role=row><p>{name}</p><p>{other}</p><p>{value}</p></div>', rows)}</div></div>"
    ),
}
ONE_VALUE = ["figures", "details", "grouped terms", "links", "headings", "name last"]


def page_of(layout, names, seed, wanted=None):
    """The page, and the value of the wanted name on it. Every value is new, and no two are the same."""
    values = [f"{number / 100:.2f} m" for number in Random(seed).sample(range(100, 999), 2 * len(names))]
    rows = list(zip(names, values[::2], values[1::2], strict=True))
    html = (
        f"<header><a href=/>Tides</a> <b>0.00 m</b></header><h1>Water levels</h1>{LAYOUTS[layout](rows)}<footer>Hourly"
    )
    return Page(html), {name: value for name, value, _ in rows}.get(wanted)


def tracker_of(layout, names, wanted):
    page, value = page_of(layout, names, 0, wanted)
    return Tracker(page.select(f"//*[text()='{value}']"))


@pytest.mark.parametrize("script", NAMES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_value_follows_its_label(layout, script):
    *names, new = NAMES[script]
    wanted = names[2]
    tracker = tracker_of(layout, names, wanted)
    for seed, changed in enumerate([names, names[::-1], [new, *names], names[1:], [wanted, new, *names[3:]]], 1):
        page, value = page_of(layout, changed, seed, wanted)
        match = tracker.find(page)
        assert (match.status, match.selection.text()) == ("found", value)


@pytest.mark.parametrize("script", NAMES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_is_gone_when_only_its_label_is(layout, script):
    *names, new = NAMES[script]
    tracker = tracker_of(layout, names, names[2])
    for changed in (names[:2] + names[3:], [*names[:2], new, *names[3:]]):
        assert tracker.find(page_of(layout, changed, 1)[0]).status == "gone"


@pytest.mark.parametrize("before", ONE_VALUE)
@pytest.mark.parametrize("after", ONE_VALUE)
def test_through_a_change_of_layout(before, after):
    names = NAMES["latin"]
    page, value = page_of(after, names[::-1], 1, names[1])
    match = tracker_of(before, names, names[1]).find(page)
    assert (match.status, match.selection.text()) == ("found", value)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_when_every_label_is_new_the_slot_counts(layout):
    page, value = page_of(layout, NAMES["latin"][4:], 1, NAMES["latin"][4])
    match = tracker_of(layout, NAMES["latin"][:3], NAMES["latin"][0]).find(page)
    assert (match.status, match.selection.text()) == ("found", value)


def rates(columns, seed):
    head = "".join(f"<th>{column}" for column in columns)
    rows = ["Euro", "Pound", "Yen", "Franc"]
    body = "".join(
        f"<tr><td>{row}{''.join(f'<td>{seed}.{r}{len(column)}' for column in columns)}" for r, row in enumerate(rows)
    )
    return Page(f"<h1>Rates</h1><table><tr><th>Currency{head}{body}</table>")


@pytest.mark.parametrize(
    ("columns", "text"),
    [
        (["Average", "Buy", "Sell"], "2.14"),
        (["Sell", "Average", "Buy", "Change"], "2.14"),
        (["Buy", "Change", "Sell (cash)", "Average"], "2.111"),
        (["Buy", "Average"], None),
    ],
)
def test_a_cell_follows_its_column(columns, text):
    match = Tracker(rates(["Buy", "Sell", "Average"], 1).select("//td[.='1.14']")).find(rates(columns, 2))
    assert (match.selection.text() if match.status == "found" else None) == text
