import dataclasses

import pytest

from clipwell import InputError, Page

HTML = "<title>A  title</title><main><p>one</p><div class=ad>buy</div><p>two <fb:like>like</fb:like></p></main>"
MAIN = "/html[1]/body[1]/main[1]"


@pytest.mark.parametrize(
    "selector", ["main > p:last-child", "//p[2]", "(//p)[last()]", f"{MAIN}/p[2]", "/html/body/main/p[2]"]
)
def test_css_xpath_and_paths_agree(selector):
    assert Page(HTML).select(keep=[selector]).keep == [f"{MAIN}/p[2]"]


def test_a_step_is_a_literal_tag_name():
    assert Page(HTML).select(f"{MAIN}/p[2]/fb:like[1]").text() == "like"


def test_marked_both_ways_is_dropped():
    selection = Page(HTML).select(keep=["main > *"], drop=[".ad"])
    assert (selection.keep, selection.drop) == ([f"{MAIN}/p[1]", f"{MAIN}/p[2]"], [f"{MAIN}/div[1]"])


def test_without_also_removes_what_is_kept_inside():
    assert Page(HTML).select(["p", "//*[.='like']"]).without("p:last-child").text() == "one"


@pytest.mark.parametrize(
    ("selector", "cause"),
    [
        ("p[", "malformed"),
        ("", "malformed"),
        ("//p[", "malformed"),
        (".nope", "matches nothing"),
        (f"{MAIN}/p[9]", "matches nothing"),
        (f"{MAIN}/fb:like[1]", "matches nothing"),
        ("//p/text()", "must select elements"),
        ("(1 + 1)", "must select elements"),
    ],
)
def test_bad_selectors(selector, cause):
    with pytest.raises(InputError, match=cause):
        Page(HTML).select("main", drop=[selector])


def test_a_page_is_immutable_and_knows_its_title():
    page = Page(HTML)
    with pytest.raises(dataclasses.FrozenInstanceError):
        page.url = "https://example.com/"
    page.select("main", ".ad").markdown()
    assert "buy" in page.select("main").text()
    assert page.title == "A title"


@pytest.mark.parametrize(
    "head",
    [
        '<link rel="canonical" href="https://example.com/a/">',
        '<meta property="og:url" content="https://example.com/a/">',
        "<!-- saved from url=(0022)https://example.com/a/ -->",
    ],
)
def test_a_saved_page_knows_its_address(head):
    assert Page(f"{head}<a href=b>b</a>").select("a").markdown() == "[b](https://example.com/a/b)"
    assert Page(f"{head}<p>", url="https://other.example/").address == "https://other.example/"


RUSSIAN = "Паром отходит от северного причала в семь утра и возвращается к вечеру"


@pytest.mark.parametrize(
    ("data", "label"),
    [
        (f"<p>{RUSSIAN}".encode(), None),
        (f"<p>{RUSSIAN}".encode("utf-8-sig"), "windows-1252"),
        (f"<p>{RUSSIAN}".encode("utf-16"), None),
        (f"<p>{RUSSIAN}".encode("cp1251"), None),
        (f"<meta charset=koi8-r><p>{RUSSIAN}".encode("koi8-r"), None),
        (f"<meta charset=utf-8><p>{RUSSIAN}".encode("cp866"), "IBM866"),
        (f"<meta charset=no-such><p>{RUSSIAN}".encode(), "nor-this"),
    ],
)
def test_encodings(data, label):
    page = Page(data, encoding=label)
    assert page.select("p").text() == RUSSIAN
    assert page.tree.source.endswith(RUSSIAN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (" \n", "empty"),
        (b"%PDF-1.7\n1 0 obj", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "image"),
    ],
)
def test_what_is_not_a_page(data, cause):
    with pytest.raises(InputError, match=cause):
        Page(data)


@pytest.mark.parametrize(
    ("piece", "count", "cause"),
    [("x", 50_000_001, "50 MB"), ("<br>", 500_001, "500,000"), ("<a>", 9_000_000, "500,000")],
)
def test_limits(piece, count, cause):
    with pytest.raises(InputError, match=cause):
        Page(piece * count)
