"""What a document says about its clip: the headline, the author, the date and the language."""

import re

import pytest
from support.files import unzipped
from support.markup import select

from clipwell import export
from clipwell.export.chapters import Chapter

GERMAN = (
    "Die Fähre fährt im Sommer jeden Morgen zur Insel, und am Abend bringt sie die Gäste wieder zurück in den Hafen."
)


@pytest.mark.parametrize(
    "headline", ["<h2>Leek soup</h2>", "<h4>Recipes</h4><h2>Leek Soup</h2>", "<p><b>Leek soup</b>"]
)
def test_a_headline_that_is_no_h1_is_not_repeated(headline):
    selection = select(f"<title>Leek soup - Some cook</title>{headline}<p>Stir.")
    chapter = unzipped(export.epub(selection))["book/clip-1.xhtml"].decode()
    for body in (export.html(selection).partition("<article>")[2], chapter.partition("<body>")[2]):
        assert body.lower().count("leek soup") == body.count("<h1") == 1


def test_a_title_is_added_to_a_selection_that_lacks_it():
    selection = select("<title>Leek soup</title><h2>Method</h2><p>Stir.")
    assert ">Leek soup</h1>" in export.html(selection)


def test_a_title_of_the_users_own_is_added():
    assert ">Supper</h1>" in export.html(Chapter([select("<title>Soup</title><h2>Soup</h2>")], "Supper"))


@pytest.mark.parametrize(
    ("html", "language"),
    [
        ("<html lang=en_US><p>Stir.", "en-US"),
        ("<html lang='de, en'><p>Stir.", "de"),
        ("<meta property=og:locale content=fr_FR><p>Stir.", "fr-FR"),
        (f"<html lang='{{{{lang}}}}'><p>{GERMAN}", "de"),
        ("<p>渡轮每天早上开往小岛", "zh"),
        ("<p>38", "en"),
    ],
)
def test_a_book_has_a_language(html, language):
    package = unzipped(export.epub(select(html)))["book/package.opf"].decode()
    assert re.findall("<dc:language>(.*?)<", package) == [language]


@pytest.mark.parametrize(
    "markup",
    [
        "<meta property=author content='A. Miller'>",
        "<meta name=article:author content='A. Miller'>",
        "<meta name=DCTERMS.creator content='A. Miller'>",
        "<meta name=author content=https://example.com/miller><meta name=byl content='By A. Miller'>",
        "<span itemprop='author creator'>A. Miller</span>",
        "<a rel='author external'>A. Miller</a>",
        """<script type=application/ld+json>{"@graph": [{"author": {"@id": "#a"}}, {"@id": "#a", "name": "A. Miller"}]}
        </script>""",
    ],
)
def test_each_way_to_name_the_author(markup):
    assert export.record(select(f"{markup}<p>Stir.", "p"))["author"] == "A. Miller"


def test_a_paper_has_all_its_authors():
    markup = "<meta name=citation_author content='A. Miller'><meta name=citation_author content='B. Cooper'>"
    assert export.record(select(f"{markup}<p>Stir."))["author"] == "A. Miller, B. Cooper"


@pytest.mark.parametrize("name", ["name=article:published_time", "property=date", "name=citation_publication_date"])
def test_each_way_to_give_the_date(name):
    assert export.record(select(f"<meta {name} content=2021/03/04><p>Stir."))["date"] == "2021-03-04"
