from datetime import date

import pytest
from support.documents import news, rss

from clipwell import Extractor, InputError, Tracker
from clipwell.convert import read_page

ATOM = """<?xml version="1.0" encoding="iso-8859-1"?><!-- made by hand -->
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="fr"><title>Le moulin</title>
<entry><title>Café &lt;b&gt;</title><link href="/cafe"/><updated>2026-05-03T10:00:00+02:00</updated>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>Ouvert</p></div></content></entry></feed>"""
RDF = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
<channel><title>Mill</title></channel><item><title>Open day</title><link>https://mill.example/1</link></item></rdf:RDF>"""


def feed_page(xml):
    return read_page(xml.encode(), "https://mill.example/feed.xml", media_type="text/xml")


def described(html, more=""):
    """A feed with one entry, which has this description."""
    return feed_page(rss(f"<item><title>Open day</title><description><![CDATA[{html}]]></description>{more}</item>"))


def test_each_entry_is_a_row_with_its_title_link_date_and_description():
    first, _ = Extractor().extract(feed_page(news("pond rye")))
    assert (first["title"].text, first["title"].url) == ("Digging out the pond", "https://mill.example/pond")
    assert (first["date"].value, first["description"].text) == (date(2026, 4, 20), "Bring boots and a long shovel.")


def test_cdata_is_unwrapped():
    page = feed_page(
        rss("<item><title><![CDATA[Oats & rye]]></title><description><![CDATA[Fresh]]></description></item>")
    )
    assert page.select(".entry").text() == "Oats & rye\n\nFresh"


def test_atom():
    page = read_page(ATOM.encode("latin-1"), "https://mill.example/atom")
    assert page.select(".entry").text() == "Café <b>\n\n2026-05-03 08:00 UTC\n\nOuvert"
    assert [link.url for link in page.select("main").links()] == ["https://mill.example/cafe"]
    assert (page.title, page.language) == ("Le moulin", "fr")


def test_rss_1():
    assert feed_page(RDF).select(".entry").text() == "Open day"


def test_a_description_is_cleaned():
    page = described('</div></article><p onclick="x()">Come<script>x()</script><style>p{}</style><b hidden>no</b></p>')
    assert not page.tree.query("main script, main style, [onclick]")
    assert page.select(".entry .description").text() == "Come"


def test_a_descriptions_addresses_are_made_absolute():
    assert described('<a href="/map">Map</a>').select("main").links()[0].url == "https://mill.example/map"


def test_a_link_that_is_no_web_address_is_left_out():
    assert not described("Come", "<link>javascript:alert(1)</link>").tree.query("a")


@pytest.mark.parametrize(
    ("summary", "expected"),
    [("The wheel turns […]", "The wheel turns all day."), ("Free entry", "Free entry\nThe wheel turns all day.")],
)
def test_a_summary_is_shown_unless_the_content_repeats_it(summary, expected):
    namespace = 'xmlns:content="http://purl.org/rss/1.0/modules/content/"'
    content = f"<content:encoded {namespace}>The wheel turns all day.</content:encoded>"
    assert described(summary, content).select(".description").text() == expected


def test_an_episode_without_a_link_leads_to_its_file():
    page = described("Listen", '<enclosure url="https://mill.example/1.mp3" type="audio/mpeg"/>')
    assert page.select("h2").links()[0].url == "https://mill.example/1.mp3"


def test_a_feed_that_is_not_well_formed_is_read():
    assert feed_page(rss("<item><title>Oats & rye</title></item>")).select("h2").text() == "Oats & rye"


def test_a_feed_that_is_cut_short_is_refused():
    with pytest.raises(InputError, match="this feed stops before its end"):
        feed_page(news("pond rye")[:-150])


def test_nothing_that_a_feed_names_is_opened(web, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("private")
    entities = f'<!ENTITY file SYSTEM "{secret.as_uri()}">\n<!ENTITY site SYSTEM "{web.origin}/entity">'
    feed = rss("<item><title>Open day &file; &site;</title></item>")
    page = feed_page(feed.replace("<rss", f'<!DOCTYPE rss SYSTEM "{web.origin}/dtd" [\n{entities}\n]>\n<rss'))
    assert page.converted_from == "feed"
    assert "private" not in page.tree.source
    assert not web.requests


def test_the_first_title_means_the_newest():
    tracker = Tracker(feed_page(news("pond rye")).select("text=Digging out the pond"))
    assert tracker.find(feed_page(news("open-day pond rye"))).selection.text() == "Open day at the mill"
