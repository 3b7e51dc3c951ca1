"""What a linked stylesheet hides is left out on the command line."""

from pathlib import Path

import pytest

CSS = ".off { display: none }"
PAGE = "<link rel=stylesheet href={}><h1>Kettle</h1><p id=stock><span class=off>Sold out</span> In stock</p>"


@pytest.fixture
def url(web):
    web.put("/a.css", CSS, Content_Type="text/css")
    return web.put("/", PAGE.format("/a.css"))


def test_clip_leaves_out_hidden_text(run, url):
    assert run(f"clip {url} --keep '#stock' --format text").stdout == "In stock\n"


def test_extract_leaves_out_hidden_text(run, url):
    assert run(f"extract {url} --field 'stock=#stock'").stdout.splitlines() == ["stock", "In stock"]


def test_track_leaves_out_hidden_text(run, url):
    run(f"clip {url} --keep '#stock' --save a.clip")
    assert run("track a.clip").stdout == "In stock\n"


def test_a_hidden_paragraph_is_not_recommended(run, web, url):
    sentences = "The kettle boils a litre of water in three minutes, and then turns itself off. " * 3
    body = f"<p>{sentences}</p><p class=off>Sold out. {sentences}</p><p>{sentences}</p><p><a href=/>Home</a>"
    web.put("/", f"<link rel=stylesheet href=/a.css>{body}")
    assert "Sold out" not in run(f"clip {url}").stdout


def test_a_batch_loads_a_shared_stylesheet_once(run, web, url):
    others = " ".join(web.put(f"/{number}", PAGE.format("/a.css")) for number in range(4))
    assert "Sold out" not in run(f"clip {url} {others} --keep p").stdout
    assert [path for path, *_ in web.requests].count("/a.css") == 1


def test_a_stylesheet_that_fails_gets_a_note(run, web):
    result = run(f"clip {web.put('/', PAGE.format('/missing.css'))} --keep p")
    assert "1 stylesheet could not be loaded" in result.stderr


def test_a_saved_page_has_the_stylesheets_in_its_folder(run):
    Path("kettle_files").mkdir()
    Path("kettle_files/a.css").write_text(CSS)
    Path("kettle.html").write_text(PAGE.format("kettle_files/a.css"))
    assert run("clip kettle.html --keep p --format text").stdout == "In stock\n"
    assert run("clip kettle.html --keep p --format text --url https://example.com/a/b").stdout == "In stock\n"


def test_a_saved_page_has_no_stylesheet_from_outside_its_folder(run):
    Path("a.css").write_text(CSS)
    Path("saved").mkdir()
    Path("saved/kettle.html").write_text(PAGE.format("../a.css"))
    assert "Sold out" in run("clip saved/kettle.html --keep p").stdout


def test_a_saved_page_fetches_no_stylesheet(run, web, url):
    Path("local.css").write_text("@import '/a.css';")
    Path("kettle.html").write_text("<link rel=stylesheet href=local.css>" + PAGE.format(f"{url}a.css"))
    run(f"clip kettle.html --keep p --url {url}saved/kettle")
    assert not web.requests
