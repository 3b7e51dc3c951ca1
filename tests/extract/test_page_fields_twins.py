"""One row for a page, where the values have no labels or lasting names and some of them are missing."""

import pytest

from clipwell import Extractor, Page

EXAMPLE = {"guide": "Mara Quill", "town": "Dover", "level": "Steep"}
HASHED = ["<div class=css-k8a1qs>{}</div>", "<div class=css-vurnku>{}</div>", "<div class=css-1d3bye>{}</div>"]
WITH_ICONS = [f"<li><i class='icon icon-{name}'></i> {{}}</li>" for name in ("user", "pin", "gauge")]
WRAPPED = [f"<div class='block block-{name}'><p>{{}}</p></div>" for name in ("7c01d9e", "b5e2a40", "3fa81b2")]


def page(title, content):
    html = f"<title>{title}</title><nav><a href=/>Home</a></nav><h1>{title}</h1>{content}<footer>Walks Ltd</footer>"
    return Page(html, "https://example.com/walk")


def box(templates, values):
    entries = (template.format(value) for template, value in zip(templates, values, strict=True) if value is not None)
    return f"<div class=facts>{''.join(entries)}</div>"


def read(example_content, content, example=EXAMPLE):
    fields = {name: f"text={text}" for name, text in example.items()}
    (row,) = Extractor([page("Cliff path", example_content).select(fields=fields)]).extract(page("Old canal", content))
    return [value and value.text for value in row.values()]


@pytest.mark.parametrize("templates", [HASHED, WITH_ICONS, WRAPPED], ids=["hashed", "icons", "wrapped"])
@pytest.mark.parametrize("values", [[None, "Bath", "Flat"], ["Ivo Lund", None, "Flat"], [None, None, "Flat"]])
def test_a_value_is_known_by_its_look_when_others_are_missing(templates, values):
    assert read(box(templates, EXAMPLE.values()), box(templates, values)) == values


def test_values_are_found_after_a_build_has_changed_the_classes():
    rebuilt = [template.replace("css-", "css-z") for template in HASHED]
    values = ["Ivo Lund", "Bath", "Flat"]
    assert read(box(HASHED, EXAMPLE.values()), box(rebuilt, values)) == values


def test_a_value_does_not_follow_a_class_that_only_colours_it():
    example = {"today": "+1.5%", "week": "-2.5%"}
    found = read(box(HASHED[:2], example.values()), box(HASHED[1::-1], ["-0.5%", "+4.5%"]), example)
    assert found[0] in ("-0.5%", None)
    assert found[1] in ("+4.5%", None)


@pytest.mark.parametrize("values", [["", "Bath", "Flat"], ["Ivo Lund", "", "Flat"]])
def test_a_value_is_known_by_its_cell_in_a_grid_that_keeps_empty_ones(values):
    cells = ["<div class=cell>{}</div>"] * 3
    assert read(box(cells, EXAMPLE.values()), box(cells, values)) == [value or None for value in values]


def test_a_value_follows_a_header_that_is_only_bold():
    example = "<table><tr><td><b>Guide</b><td><b>Town</b><td><b>Level</b><tr><td>Mara Quill<td>Dover<td>Steep</table>"
    content = "<table><tr><td><b>Town</b><td><b>Level</b><td><b>Dogs</b><tr><td>Bath<td>Flat<td>Welcome</table>"
    assert read(example, content) == [None, "Bath", "Flat"]


def test_another_field_is_no_label():
    entry = "<dl><dt>{}<dd class=town>{}</dl>"
    example = {"guide": "Mara Quill", "town": "Dover"}
    assert read(entry.format(*example.values()), entry.format("Ivo Lund", "Bath"), example) == ["Ivo Lund", "Bath"]


def test_the_month_of_a_date_is_no_part_of_its_label():
    lines = ["<p>Opens {}</p>", "<p>Closes {}</p>"]
    example = box(lines, ["3 May 2026", "9 May 2026"])
    assert read(example, box(lines, [None, "4 June 2026"]), {"end": "Closes 9 May 2026"}) == ["Closes 4 June 2026"]
