import json
import re
from pathlib import Path

import pytest
from support.files import image, pdf_pages, unzipped

SHELL = "<div id=app></div><script>app.innerHTML = '<h1>Made by a script, and long enough to read</h1>'</script>"


@pytest.fixture
def article(web):
    web.put("/pot.png", image())
    return web.put(
        "/",
        "<title>A/B: soup</title><h1>Soup</h1><p>Stir <a href=/x>well</a><img src=pot.png><img src=gone.png alt=Lid>",
    )


def test_markdown_has_front_matter(run, article):
    assert run(f"clip {article} --keep body").stdout.startswith(f'---\ntitle: "A/B: soup"\nsource: "{article}"\n')


def test_markdown_may_have_its_images_beside_it(run, article):
    result = run(f"clip {article} --keep body -o 'my soup.md' --save-images")
    assert f"left out {article}gone.png: the server answered HTTP 404" in result.stderr
    [picture] = Path("my soup_files").iterdir()
    assert picture.read_bytes() == image()
    assert f"![](my%20soup_files/{picture.name})![Lid]({article}gone.png)" in Path("my soup.md").read_text()


def test_markdown_may_have_no_images(run, article):
    assert "![" not in run(f"clip {article} --keep body --no-images").stdout


def test_json_has_each_part(run, article):
    record = json.loads(run(f"clip {article} --keep h1 --keep p --format json").stdout)
    assert [(part["path"], part["text"], part["links"]) for part in record["parts"]] == [
        ("/html[1]/body[1]/h1[1]", "Soup", []),
        ("/html[1]/body[1]/p[1]", "Stir well", [{"text": "well", "url": f"{article}x"}]),
    ]


@pytest.mark.chromium
@pytest.mark.poppler
def test_many_sources_make_one_pdf(run, article):
    run(f"clip {article} soup.html --keep h1 -o a.pdf --paper Letter")
    assert re.search("(?s)Soup.*Leek and barley soup", pdf_pages(Path("a.pdf").read_bytes())[0])


def test_many_sources_make_one_epub(run, article):
    book = unzipped(run(f"clip {article} soup.html --keep body --format epub --title Soups").stdout_bytes)
    assert b"<dc:title>Soups<" in book["book/package.opf"]
    assert "book/clip-2.xhtml" in book
    assert image() in book.values()


def test_a_folder_gets_a_file_for_each_source_and_loses_none(run, article):
    run(f"clip {article} {article} --keep h1 -o notes/")
    assert sorted(path.name for path in Path("notes").iterdir()) == ["A B soup 2.md", "A B soup.md"]
    assert Path("notes/A B soup.md").read_text().startswith("---\n")


@pytest.mark.parametrize("url", ["", "--url https://example.com/a/b"])
def test_a_saved_pages_images_are_read_from_beside_it_and_nowhere_else(run, url):
    Path("saved/a_files").mkdir(parents=True)
    Path("saved/a_files/a b.png").write_bytes(image())
    Path("private.png").write_bytes(image(colour="red"))
    Path("saved/a.html").write_text(
        f"<img src='./a_files/a%20b.png'><img src=../private.png><img src={Path('private.png').resolve()}>"
    )
    assert run(f"clip saved/a.html {url} --keep body --format html").stdout.count('src="data:image/png') == 1


def test_the_original_look(run, web):
    web.put("/a.css", "h1{color:teal}p{color:red}", Content_Type="text/css")
    look = run(f"clip {web.put('/', '<link rel=stylesheet href=a.css><h1>A</h1>')} --keep h1 --original-look").stdout
    assert "{color:teal}</style>" in look


def test_a_failed_export_leaves_the_old_file(run, monkeypatch):
    monkeypatch.setenv("CLIPWELL_BROWSER", "no-such-program")
    Path("a.pdf").write_text("old")
    before = set(Path().iterdir())
    assert "install Chromium" in run("clip soup.html --keep h1 -o a.pdf", code=1).stderr
    assert Path("a.pdf").read_text() == "old"
    assert set(Path().iterdir()) == before


@pytest.mark.chromium
def test_an_empty_shell_is_rendered_unasked_also_when_it_is_tracked(run, web):
    assert "# Made by a script" in run(f"clip {web.put('/', SHELL)} --save a.clip").stdout
    assert run("track a.clip").stdout.startswith("# Made by a script")


def test_rendering_can_be_turned_off(run, web):
    assert "nothing to clip" in run(f"clip {web.put('/', SHELL)} --no-render", code=1).stderr


def test_a_shell_on_standard_input_is_not_rendered_unasked(run):
    assert "try --render" in run("clip -", code=1, stdin=SHELL).stderr


@pytest.mark.chromium
def test_a_shell_on_standard_input_is_rendered_on_request(run):
    assert "# Made by a script" in run("clip - --render", stdin=SHELL).stdout


def test_a_shell_without_a_browser_says_what_to_install(run, web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_BROWSER", "no-such-program")
    assert "install Chromium" in run(f"clip {web.put('/', SHELL)}", code=1).stderr


@pytest.fixture
def story(web):
    for number, after in ((1, 2), (2, 3), (3, 1)):
        ad = "<p class=ad>Buy</p>" if number == 1 else ""
        text = f"Part {number} of the story. " + "It goes on for a while, as stories do. " * 8
        web.put(
            f"/story/{number}",
            f"<title>Story</title><h1>Story</h1><article><p>{text}</p>{ad}</article><a href={after}>Next</a>",
        )
    return f"{web.origin}/story/1"


@pytest.mark.parametrize("selection", ["--keep h1 --keep article --drop .ad", "--drop .ad"])
def test_pages_are_followed_until_they_loop(run, story, selection):
    text = run(f"clip {story} {selection} --pages 9 --format text").stdout
    assert re.findall(r"Story|Part \d|Buy", text) == ["Story", "Part 1", "Part 2", "Part 3"]
    assert "Part 3" not in run(f"clip {story} {selection} --pages 2").stdout


def test_a_missing_page_ends_the_article_with_a_note(run, story, web):
    del web.routes["/story/3"]
    result = run(f"clip {story} --keep article --pages 9")
    assert "Part 2" in result.stdout
    assert "left out page 3 and any after it: the server answered HTTP 404" in result.stderr


def test_a_text_selector_applies_to_the_pages_that_have_its_words(run, story):
    text = run(f"clip {story} --keep article --drop text=Buy --pages 9 --format text").stdout
    assert re.findall(r"Part \d|Buy", text) == ["Part 1", "Part 2", "Part 3"]
