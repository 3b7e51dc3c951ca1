"""Rows as CSV, XLSX and JSON, read back with other people's readers."""

import codecs
import csv
import io
import json
from datetime import datetime

import openpyxl
import pytest

from clipwell import Page, export
from clipwell.errors import InputError
from clipwell.export import workbook
from clipwell.export.chapters import Chapter
from clipwell.export.formats import FORMATS, WriteOptions
from clipwell.export.tables import TABLE_FORMATS, join_sources
from clipwell.page import Value

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1", "  =1+1", "\t1", "\r1", "\n=1", "\xa0=1", "＝1+1", "\x00=1", "{=1+1}"]
SHOP = "https://shop.test/"


def write_column(format_name, cells, name="a"):
    rows = [{name: Value(cell, language="en") if isinstance(cell, str) else cell} for cell in cells]
    return TABLE_FORMATS[format_name].write([name], rows)


def read_csv(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def read_sheet(data):
    return openpyxl.load_workbook(io.BytesIO(data)).active


def xlsx_cells(cells):
    return list(read_sheet(write_column("xlsx", cells))["A"][1:])


def xlsx_values(cells):
    return [cell.value for cell in xlsx_cells(cells)]


def export_as(format_name, *selections):
    return FORMATS[format_name].write([Chapter([each]) for each in selections], WriteOptions())


def test_csv_is_utf_8_with_a_byte_order_mark():
    assert write_column("csv", ["Grüße 日本"]) == codecs.BOM_UTF8 + "a\r\nGrüße 日本\r\n".encode()


def test_csv_keeps_quotes_commas_line_breaks_and_empty_rows():
    texts = ['say "hi"', "a, b", "one\ntwo", ""]
    assert read_csv(write_column("csv", texts))[1:] == [[text] for text in texts]


def test_csv_quotes_the_separators_of_other_locales():
    assert write_column("csv", ["a;=1", "b\t=1"]).endswith(b'"a;=1"\r\n"b\t=1"\r\n')


def test_csv_has_a_further_column_for_links():
    cells = [Value("Kettle", url="/kettle", base=SHOP), Value("Pot"), None]
    assert read_csv(write_column("csv", cells)) == [["a", "a link"], ["Kettle", f"{SHOP}kettle"], ["Pot", ""], ["", ""]]


def test_a_link_column_takes_no_fields_name():
    row = {"a": Value("Kettle", url=SHOP), "a link": Value("own")}
    assert read_csv(TABLE_FORMATS["csv"].write(["a", "a link"], [row]))[0] == ["a", "a link 2", "a link"]


def test_a_column_of_pictures_has_their_addresses():
    cells = [Value("", url=f"{SHOP}1.png")]
    assert read_csv(write_column("csv", cells)) == [["a"], [f"{SHOP}1.png"]]
    assert xlsx_values(cells) == [f"{SHOP}1.png"]


@pytest.mark.parametrize("text", FORMULAS[:-1])
def test_csv_makes_no_formula_of_a_text_a_name_or_a_link(text):
    header, row = read_csv(write_column("csv", [Value(text), Value("x", url="=2+2")], name=text))[::2]
    assert [cell[0] for cell in header] == ["'", "'"]
    assert row == ["x", "'=2+2"]
    assert read_csv(write_column("csv", [text]))[1][0].startswith("'")


@pytest.mark.parametrize("text", ["-5", "-0.25", "-1,299.50", "-3.5%", "-$4"])
def test_csv_leaves_a_negative_number_alone(text):
    assert read_csv(write_column("csv", [text]))[1] == [text]


def test_xlsx_has_no_formula():
    sheet = read_sheet(write_column("xlsx", [Value(text, url=SHOP) for text in FORMULAS], name="=A2"))
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert [cell.value for cell in sheet["A"][:3]] == ["=A2", "=1+1", "+SUM(A1)"]


def test_xlsx_takes_no_text_for_its_own_markup():
    assert xlsx_values(["<r><t>a</t></r>", "<r>&</r>"]) == ["<r><t>a</t></r>", "<r>&</r>"]


def test_xlsx_has_a_bold_frozen_header_and_widths_that_fit():
    row = {"short": Value("a"), "title": Value("x" * 30), "essay": Value("x" * 3000)}
    sheet = read_sheet(TABLE_FORMATS["xlsx"].write(list(row), [row]))
    assert sheet["A1"].font.bold
    assert sheet.freeze_panes == "A2"
    short, title, essay = (sheet.column_dimensions[letter].width for letter in "ABC")
    assert short < 12 < 30 < title < essay < 70


def test_xlsx_has_numbers_with_their_units():
    cells = xlsx_cells(["$1,299.00", "2.5 kg", "15%", "1984", "$0.0125", "0"])
    assert [cell.value for cell in cells] == [1299, 2.5, 15, 1984, 0.0125, 0]
    formats = ['#,##0.00" USD"', '#,##0.0" kg"', '#,##0"%"', "0", '#,##0.0000" USD"', "0"]
    assert [cell.number_format for cell in cells] == formats


def test_xlsx_has_dates_and_booleans():
    assert xlsx_values(["3 May 2026", "4 July 1776", "4 May 2026"])[:2] == [datetime(2026, 5, 3), "4 July 1776"]
    assert [(cell.value, cell.data_type) for cell in xlsx_cells(["Yes", "No"])] == [(True, "b"), (False, "b")]


def test_the_odd_value_of_a_column_stays_text():
    assert xlsx_values(["Dune", "1984", "Emma"]) == ["Dune", "1984", "Emma"]
    assert xlsx_values(["$5", "Ask us", None, "$7"]) == [5, "Ask us", None, 7]


@pytest.mark.parametrize("code", ["007", "4111111111111111", "+4930123456"])
def test_a_column_with_codes_stays_text(code):
    assert xlsx_values([code, "123", "456"]) == [code, "123", "456"]


def test_a_link_leaves_its_cell_the_text_or_number():
    cells = xlsx_cells([Value("$5", url=f"{SHOP}a"), Value("$6"), Value("Ask", url=f"{SHOP}b")])
    assert [(cell.value, cell.hyperlink and cell.hyperlink.target) for cell in cells] == [
        (5, f"{SHOP}a"),
        (6, None),
        ("Ask", f"{SHOP}b"),
    ]


@pytest.mark.parametrize("url", [SHOP + "a" * 3000, SHOP + "[" * 1000, "file:///notes.txt", "tel:123", "/relative"])
def test_an_address_that_is_no_hyperlink_is_in_a_column(url):
    sheet = read_sheet(write_column("xlsx", [Value("Kettle", url=url)]))
    assert list(sheet.values) == [("a", "a link"), ("Kettle", url)]
    assert sheet["A2"].hyperlink is None


def test_links_past_the_limit_are_in_a_column(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_LINKS_PER_SHEET", 3)
    rows = [{"a": Value("x", url=f"{SHOP}a"), "b": Value("y", url=f"{SHOP}b")}] * 2
    sheet = read_sheet(TABLE_FORMATS["xlsx"].write(["a", "b"], rows))
    assert list(sheet.values)[:2] == [("a", "b", "b link"), ("x", "y", f"{SHOP}b")]
    assert sheet["A3"].hyperlink.target == f"{SHOP}a"


@pytest.mark.parametrize("text", ["ab" * 40_000, "a😀" * 15_000], ids=["letters", "emoji"])
def test_a_long_text_continues_in_further_columns(text):
    header, row = read_sheet(write_column("xlsx", [text])).values
    assert header[:2] == ("a", "a continued")
    assert "".join(row) == text


def test_many_rows_continue_on_further_sheets(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS_PER_SHEET", 2)
    book = openpyxl.load_workbook(io.BytesIO(write_column("xlsx", ["x", "y", "z"])))
    assert [list(sheet.values) for sheet in book] == [[("a",), ("x",), ("y",)], [("a",), ("z",)]]


def test_no_rows_leave_the_header():
    assert read_csv(write_column("csv", [])) == [["a"]]
    assert list(read_sheet(write_column("xlsx", [])).values) == [("a",)]
    assert json.loads(write_column("json", [])) == []


def test_json_has_every_name_in_every_row():
    first, second = json.loads(TABLE_FORMATS["json"].write(["a", "b"], [{"a": Value("€5")}, {"b": Value("=1")}]))
    assert (first["a"]["value"], first["a"]["unit"], first["b"]) == (5, "EUR", None)
    assert second["b"]["text"] == "=1"


def test_the_source_column_replaces_no_field_and_has_no_password():
    names, rows = join_sources(["source"], [("https://me:secret@shop.test/", [{"source": Value("Reuters")}])])
    assert read_csv(TABLE_FORMATS["csv"].write(names, rows)) == [["source", "source 2"], ["Reuters", SHOP]]


def product(name):
    page = Page(f"<h1>{name}</h1><p>$5</p>", SHOP + name)
    return page.select(fields={"name": "h1", "price": "p"})


def table(*rows):
    markup = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return Page(f"<table>{markup}</table>").select("table")


def test_a_selection_with_fields_exports_its_values():
    assert read_csv(export_as("csv", product("Pot"))) == [["name", "price"], ["Pot", "$5"]]
    assert list(read_sheet(export_as("xlsx", product("Pot"))).values) == [("name", "price"), ("Pot", 5)]


def test_several_clips_get_a_source_column():
    assert read_csv(export_as("csv", product("Pot"), product("Pan")))[2] == ["Pan", "$5", f"{SHOP}Pan"]


def test_a_selection_without_fields_exports_its_tables():
    rows = [["", "Size", "Size"], ["Pot", "1", "2"]]
    assert read_csv(export_as("csv", table(*rows))) == rows


def test_a_repeated_header_is_written_once():
    tables = [table(["Name", "Size"], [name, "1"]) for name in ("Pot", "Pan")]
    assert read_csv(export_as("csv", *tables)) == [["Name", "Size"], ["Pot", "1"], ["Pan", "1"]]


def test_a_selection_with_neither_says_how_to_get_columns():
    with pytest.raises(InputError, match=r"no columns and no table.*clipwell extract"):
        export_as("xlsx", Page("<p>Soup</p>").select("p"))


def test_clips_with_and_without_fields_make_no_table():
    with pytest.raises(InputError, match="has no columns, as the others do"):
        export_as("csv", product("Pot"), table(["a", "b"], ["c", "d"]))


def test_a_record_has_values_only_with_fields():
    assert export.record(product("Pot"))["values"][0]["price"]["value"] == 5
    assert "values" not in export.record(table(["a", "b"]))
