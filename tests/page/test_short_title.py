import pytest

from clipwell import Page, export

URL = "https://www.harbourtimes.co.uk/news/1"


@pytest.mark.parametrize(
    ("title", "markup", "expected"),
    [
        ("Spain | The Harbour Times", "", "Spain"),
        ("Spain - harbourtimes.co.uk - World", "", "Spain"),
        ("Spain - Harbour Times Sport", "", "Spain"),
        ("Harbour Times » Spain", "", "Spain"),
        ("Spain – HT", "<meta property=og:site_name content=HT>", "Spain"),
        ("Spain – HT", '<script type=application/ld+json>{"publisher": {"name": "HT"}}</script>', "Spain"),
        ("Spain | World news | Harbour Times", "<h1>Spain</h1>", "Spain"),
        ("Leeds - York by train - Harbour Times", "", "Leeds - York by train"),
        ("Ferries return to the island | Some Paper", "", "Ferries return to the island"),
        ("渡轮复航_新闻_海港网", "<h1>渡轮复航</h1>", "渡轮复航"),
    ],
)
def test_the_sites_name_is_left_out(title, markup, expected):
    page = Page(f"<title>{title}</title>{markup}", URL)
    assert page.short_title == expected
    assert page.title == title


@pytest.mark.parametrize(
    ("title", "markup"),
    [
        ("Leeds - York", ""),
        ("Harbour Times: a history", ""),
        ("Ferries: a history", "<h1>Ferries</h1>"),
        ("Home | Harbour Times", ""),
        ("Ferries and their fares | Part 2", "<h1>Ferries and their fares | Part 2</h1>"),
        ("Acme - Prices", "<h1><a href=/>Acme</a></h1>"),
    ],
)
def test_a_title_stays_whole_if_in_doubt(title, markup):
    assert Page(f"<title>{title}</title>{markup}", URL).short_title == title


def test_a_home_page_keeps_the_name_that_it_starts_with():
    title = "Harbour Times - News from the coast"
    assert Page(f"<title>{title}</title>", "https://harbourtimes.co.uk/").short_title == title


def test_exports_have_the_short_title():
    selection = Page("<title>Spain | Harbour Times</title><p>Sunny.", URL).select("p")
    assert 'title: "Spain"\n' in export.markdown(selection)
    assert "<title>Spain</title>" in export.html(selection)
    assert export.record(selection)["title"] == "Spain"
