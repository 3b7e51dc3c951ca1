import io
import re
from datetime import date

import pytest
import yaml
from hypothesis import given
from markdown_it import MarkdownIt
from PIL import Image
from support.files import epubcheck, image, pdf_pages, unzipped
from support.markup import select, selections

from clipwell import InputError, export, fetch
from clipwell.export.names import safe_file_name
from clipwell.page import Asset

TITLE = 'Fish & "chips": </title2> <script>alert(1)</script> #1 \\ \u2028 😀'
HOSTILE = f"""<title>{TITLE}</title><meta name=author content='<img src=x onerror=alert(1)>'>
<script type=application/ld+json>{{"@graph": [{{"datePublished": "2021-03-04T10:00"}}]}}</script>
<p onclick=alert(1)>Text <a href=javascript:alert(1)>link</a><img src=a.svg onerror=alert(1)>"""
PICTURES = {
    "a.svg": b"<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' onload='alert(1)'><script>alert(1)</script></svg>",
    "photo.jpg": image((4000, 3000), "JPEG"),
    "clear.webp": image((50, 50), "WEBP", (0, 0, 0, 0), "RGBA"),
    "small.png": image(),
}
MESSY = """<html lang=en_GB><h2>One <div>two</div></h2><b><p>a</p><ul>stray<div>b</div><li value=3>c<ul><ul><li>d</ul></ul></ul></b>
<dl><dd>e</dd><div><dt><h3>f</h3></div></dl><li>g</li><figure><p>h<figcaption>i</figcaption><p>j</figure><rt>k</rt><ruby>l</ruby>
<a href='/a b|c%#d#e'>m</a><a href='http://'>n</a><a href='mailto:'>o</a><a name=p role=doc-footnote>p</a><span dir=LTR lang=x>&#1;q</span>
<table><tfoot><tr><td colspan=0>r<td>s</tfoot><tbody><tr><th><h3>t</h3><td></tbody><thead><tr><td>u<td></thead><caption>v</caption></table>
<ol reversed=yes start=x type=disc><li>w</ol><p>x<sup><a href=#n>1</a></sup><math><mfrac><mi>y</mi></mfrac></math><mi>z</mi>
<script type=math/tex>\\sum_{i=1}^n \\left(\\frac{i}{2}\\right) \\begin{matrix}a&b\\end{matrix}</script><p id=n>A note that is cited
<img src=photo.jpg width=100% height=auto><img src=clear.webp><img src=small.png><img src=a.svg><img src=gone.png><pre>code</pre>"""


def with_pictures(html):
    def load(address):
        if (name := address.rpartition("/")[2]) not in PICTURES:
            raise InputError("missing")
        return Asset("", PICTURES[name])

    return export.gather(select(html), load).selection


def test_front_matter_is_yaml_whatever_the_title():
    _, matter, body = export.markdown(select(HOSTILE)).split("---\n")
    assert yaml.safe_load(matter) == {
        "title": " ".join(TITLE.split()),
        "source": "https://example.com/a/b",
        "author": "<img src=x onerror=alert(1)>",
        "date": date(2021, 3, 4),
        "clipped": date.today(),
    }
    assert "<" not in matter + body


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/passwd", "etc passwd"),
        ("-rf $(x) | A: B?", "rf (x) A B"),
        ("NUL", "Clip NUL"),
        ("..", "Clip"),
        ("語" * 99, "語" * 40),
    ],
)
def test_a_title_as_a_file_name(title, name):
    assert safe_file_name(title) == name


def test_the_notes_of_several_clips_stay_apart():
    clip = select("<p>x<sup><a href=#n>1</a></sup><p id=n>A note that is cited")
    assert len(set(re.findall(r"\[\^(.*?)\]:", export.markdown([clip, [clip, clip]])))) == 3


def test_one_file_opens_offline_and_runs_nothing(browser, tmp_path):
    (path := tmp_path / "a.html").write_text(export.html([with_pictures(HOSTILE), with_pictures(MESSY)]))
    tab, events = browser.new_page(), []
    tab.on("request", lambda request: events.append(request.url))
    tab.on("dialog", lambda dialog: events.append(dialog.message))
    tab.goto(path.as_uri())
    assert tab.evaluate("[...document.images].map(each => each.naturalWidth)") == [9, 4000, 50, 40, 9]
    assert tab.locator("h1").first.text_content() == " ".join(TITLE.split())
    assert tab.locator("script, [onclick], [onerror]").count() == 0
    assert events == [path.as_uri()]


@pytest.mark.java
def test_an_epub_is_valid_and_its_pictures_fit_a_reader(tmp_path):
    clips = [with_pictures(HOSTILE), [with_pictures(MESSY)] * 2, select("<html dir=rtl lang=ar><h1>سلام</h1>")]
    (path := tmp_path / "a.epub").write_bytes(export.epub(clips, title=TITLE))
    assert epubcheck(path) == []
    files = unzipped(path.read_bytes())
    pictures = [Image.open(io.BytesIO(data)) for name, data in files.items() if name.endswith((".jpg", ".png"))]
    assert [(each.format, each.size) for each in pictures] == [
        ("JPEG", (1400, 1050)),
        ("PNG", (50, 50)),
        ("PNG", (40, 30)),
    ]
    assert files["book/contents.xhtml"].count(b"<li>") == 3 + 2
    assert not any(b"<script" in data or b"onload=" in data for data in files.values())


@given(selections())
def test_every_document_has_exactly_the_selected_words(selection):
    chapter = unzipped(export.epub(selection))["book/clip-1.xhtml"].decode().partition("<body>")[2]
    markdown = MarkdownIt("gfm-like", {"linkify": False}).render(export.markdown(selection, front_matter=False))
    for output in (export.html(selection), chapter, markdown):
        without_anchors = re.sub(r' id="[^"]*"', "", output)  # a heading's is made of its words
        assert re.findall(r"w\d+x", without_anchors) == re.findall(r"w\d+x", selection.text())
    if "<svg" not in selection.page.tree.source:  # whose words the original look has too
        assert re.findall(r"w\d+x", export.original_look(selection)) == re.findall(r"w\d+x", selection.text())


@pytest.fixture(scope="module")
def printer():
    with fetch.Browser() as browser:
        yield lambda html, **layout: browser.print(export.html(select(html), export.Layout(**layout)))


@pytest.mark.parametrize("columns", [4, 11, 18])
@pytest.mark.poppler
def test_no_table_or_code_is_cut_off(printer, columns):
    rows = "".join("<tr>" + "".join(f"<td>cell{row:02}x{column:02}" for column in range(columns)) for row in range(70))
    text = "".join(pdf_pages(printer(f"<table>{rows}</table><pre>{'x = 1; ' * 60}end()</pre>").pdf))
    assert len(set(re.findall(r"cell\d\dx\d\d", text))) == 70 * columns
    assert "end()" in text


@pytest.mark.poppler
def test_no_heading_is_left_at_the_foot_of_a_page(printer):
    sections = "".join(f"<div><h2>Heading {n}</h2></div><p>{'Some words. ' * (20 + n % 7 * 9)}" for n in range(80))
    pages = pdf_pages(printer(sections, paper="a5").pdf)
    assert len(pages) > 12
    assert not any("Heading" in [line for line in page.splitlines() if line.strip()][-2] for page in pages)


@pytest.mark.poppler
def test_text_size_and_source(printer):
    small, large = (pdf_pages(printer("<p>word " * 200, text_size=size, source=size < 9).pdf) for size in (8, 14))
    assert len(small) < len(large)
    assert "https://example.com/a/b" in small[-1]
    assert "https://" not in large[-1]


def test_characters_without_a_font_are_named(printer):
    assert "the characters \U0002ffef;" in printer("<p>Tea, 茶 and شاي \U000e0100 \ue001 \U0002ffef").note
    with pytest.raises(InputError, match="install fonts"):
        printer("".join(map(chr, range(0x2FFE0, 0x2FFEF))))
