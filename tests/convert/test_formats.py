"""Telling an answer's format, and refusing what cannot be read."""

import gzip
import io
import json
import zipfile

import pytest
from support.documents import draw, news, pdf
from support.files import image

from clipwell import Crowd, InputError, Page, Selection, Tracker
from clipwell.convert import read_page, to_markup
from clipwell.page.walls import describe_wall

DOCUMENTS = {
    "text": b"Opening hours\nMonday: closed\n",
    "json": b'{"nav": "Home", "price": 3}',
    "feed": news("pond rye").encode(),
    "pdf": pdf(draw("Opening hours")),
}


def archive(*names):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as file:
        for name in names:
            file.writestr(name, "")
    return data.getvalue()


@pytest.mark.parametrize("media_type", ["", "text/plain", "application/octet-stream"])
@pytest.mark.parametrize("source_format", DOCUMENTS)
def test_the_content_tells_the_format(source_format, media_type):
    assert read_page(DOCUMENTS[source_format], media_type=media_type).converted_from == source_format


@pytest.mark.parametrize("source_format", ["json", "feed", "pdf"])
def test_a_document_that_is_sent_as_html_is_still_recognised(source_format):
    assert read_page(DOCUMENTS[source_format], media_type="text/html").converted_from == source_format


@pytest.mark.parametrize("media_type", ["", "text/plain", "application/octet-stream", "application/json"])
@pytest.mark.parametrize(
    "html", ["<!DOCTYPE html><p>Soup", "\n <p>Soup", '<section id="a">Soup', "<x-card>Soup</x-card>"]
)
def test_html_under_another_type_stays_html(html, media_type):
    assert to_markup(html.encode(), media_type=media_type) == html.encode()


def test_html_after_a_servers_warning_stays_html():
    assert read_page(b"Warning: no such key\n<html><p>Soup", media_type="text/plain").converted_from is None


def test_a_text_files_suffix_outranks_tags_in_it():
    page = read_page(b'<p align="center">Logo</p>\n# Mill', "https://example.com/README.md", media_type="text/plain")
    assert page.select("main").text() == '<p align="center">Logo</p>\n# Mill'


def test_other_xml_is_parsed_as_html():
    page = read_page(b'<?xml version="1.0"?><rates><chf>0.9</chf></rates>', media_type="application/xml")
    assert page.select("chf").text() == "0.9"


@pytest.mark.parametrize("media_type", ["text/csv", "text/markdown", "application/yaml", "application/x-ndjson"])
def test_other_types_of_text_are_text(media_type):
    assert read_page(b'{"a": 1}\n{"a": 2}\n', media_type=media_type).converted_from == "text"


def test_a_log_that_starts_as_json_does_is_text():
    assert read_page(b"[10:30] started\n", media_type="text/plain").converted_from == "text"


@pytest.mark.parametrize(
    ("data", "media_type", "name"),
    [
        pytest.param(image(), "text/html", "a PNG image", id="png"),
        pytest.param(image(kind="JPEG"), "image/jpeg", "a JPEG image", id="jpeg"),
        pytest.param(b"<svg></svg>", "image/svg+xml", r"an image \(image/svg\+xml\)", id="svg"),
        pytest.param(archive("notes.txt"), "application/octet-stream", "a ZIP archive", id="zip"),
        pytest.param(archive("[Content_Types].xml", "word/document.xml"), "", "a Word document", id="docx"),
        pytest.param(archive("[Content_Types].xml", "xl/workbook.xml"), "", "an Excel workbook", id="xlsx"),
        pytest.param(
            gzip.compress(gzip.compress(b"text", mtime=0), mtime=0), "text/plain", "a gzip archive", id="gzip"
        ),
        pytest.param(b"{\\rtf1 Soup}", "application/rtf", "an RTF document", id="rtf"),
        pytest.param(b"\0\0\0\x18ftypmp42\0\0\0\0", "video/mp4", "a video or audio file", id="mp4"),
        pytest.param(b"\1\2\3\0" + bytes(60), "", "a binary file", id="unknown"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(data, media_type, name):
    with pytest.raises(InputError, match=f"^this is {name}"):
        read_page(data, media_type=media_type)


@pytest.mark.parametrize("source_format", DOCUMENTS)
def test_the_suggestion_keeps_the_whole_document(source_format):
    page = read_page(DOCUMENTS[source_format])
    assert Crowd().recommend(page).selection.text() == page.select("body").text()


@pytest.mark.parametrize("source_format", DOCUMENTS)
def test_a_saved_clip_is_still_of_its_format(source_format):
    saved = read_page(DOCUMENTS[source_format]).select("main").to_bytes()
    assert Selection.read(io.BytesIO(saved)).page.converted_from == source_format


def test_a_pick_in_a_document_does_not_teach_its_sites_pages():
    crowd = Crowd()
    crowd.add(read_page(DOCUMENTS["feed"], "https://mill.example/feed").select("h1"))
    page = Page("<main><h1>Mill news</h1><p>The wheel turns.</p></main>", "https://mill.example/")
    assert crowd.recommend(page, method="cic").clips == 0


def test_a_documents_name_does_not_make_it_a_wall():
    assert describe_wall(read_page(json.dumps({"ok": True}).encode(), "https://example.com/api/login")) is None


def test_a_web_page_in_place_of_a_document_is_not_taken_for_it():
    match = Tracker(read_page(DOCUMENTS["json"]).select("main")).find(Page("<main><p>Our API has moved.</p></main>"))
    assert (match.status, match.reason) == ("blocked", "this looks like a web page, where there was JSON")
