"""Finding clips, and acting on many at once."""

import base64
import io
import re
from datetime import UTC, datetime
from importlib import import_module

import pytest
import yaml
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image
from support.files import unzipped

from clipwell.server.clips import downloads, library, search, thumbnails
from clipwell.server.clips.highlighting import Highlighter
from clipwell.server.clips.models import Clip, Terms
from clipwell.server.live.models import Live
from clipwell.server.views import library as library_views


def client_of(person):
    client = Client(headers={"host": "localhost"})
    client.force_login(person.account)
    return client


def titles_on(response):
    return re.findall(r'class="title"[^>]*>(.*?)</a>', response.text)


def make_live(person, clip, **state):
    person.call("PATCH", f"/clips/{clip['id']}/live", {"interval": 3600})
    Live.objects.filter(pk=clip["id"]).update(**state)


def clip_with_pictures(person, *sizes, **details):
    """Save a clip with a stored picture of each size. The first is red, and the others are blue."""
    assets = {}
    for number, size in enumerate(sizes):
        file = io.BytesIO()
        Image.new("RGB", size, "blue" if number else "red").save(file, "PNG")
        assets[f"https://example.com/{number}.png"] = {
            "type": "image/png",
            "data": base64.b64encode(file.getvalue()).decode(),
        }
    images = "".join(f"<img src='{url}' alt=Picture>" for url in assets)
    return person.clip(f"<p>Text</p>{images}", assets=assets, **details)


def run_until_idle(job):
    while job():
        pass


@pytest.fixture
def varied(ann, bob):
    ann.clip("<p>A tablespoon of common salt", "https://www.guardian.co.uk/a", title="News", tags=["a", "b"])
    ann.clip("<p>Soup in node js", "https://www.tablespoon.com/a", title="Soup", tags=["a"])
    ann.clip("<h1>Seen on (Tablespoon.com).</h1>", title="Table", fields={"name": "h1"})
    make_live(ann, ann.clip("<p>Price", "https://shop.example/a", title="Healthy"))
    make_live(ann, ann.clip("<p>Price", "https://shop.example/b", title="Walled"), status="blocked", reason="a login")
    bob.clip("<p>Soup", "https://www.tablespoon.com/b", title="Of Bob", tags=["a"])
    Clip.objects.filter(title="News").update(created=datetime(2020, 5, 1, 23, 30, tzinfo=UTC))


FILTER_CASES = [
    ({"site": "guardian.co.uk"}, ["News"]),
    ({"site": "https://WWW.Guardian.co.uk/other"}, ["News"]),
    ({"site": "["}, []),
    ({"tag": "a"}, ["Soup", "News"]),
    ({"tag": "a, b"}, ["News"]),
    ({"tag": "a", "site": "tablespoon.com"}, ["Soup"]),
    ({"kind": "static"}, ["Table", "Soup", "News"]),
    ({"kind": "live"}, ["Walled", "Healthy"]),
    ({"kind": "failing"}, ["Walled"]),
    ({"kind": "table"}, ["Table"]),
    ({"since": "2020-05-01", "until": "2020-05-01"}, ["News"]),
    ({"since": "2020-05-02", "until": "2020-05-02"}, []),
    ({"since": "2020-05-02", "until": "2020-05-02", "utc_offset": 60}, ["News"]),
    ({"since": "0001-01-01", "until": "9999-12-31", "utc_offset": 60, "tag": "b"}, ["News"]),
]


def test_the_page_and_the_api_have_the_same_filters(ann, varied):
    client = client_of(ann)
    for filters, titles in FILTER_CASES:
        assert ann.titles(**filters) == titles, filters
        assert titles_on(client.get("/", filters)) == titles, filters


def test_a_search_for_a_domain_finds_its_clips_and_those_that_mention_it(ann, varied):
    assert ann.titles(q="www.guardian.co.uk") == ["News"]
    assert ann.titles(q="tablespoon.com") == ["Table", "Soup"]
    assert ann.titles(q="soup https://tablespoon.com/") == ["Soup"]


def test_a_dotted_word_that_is_no_site_is_searched_for_as_words(ann, varied):
    assert ann.titles(q="node.js") == ["Soup"]


def test_sites_are_listed_with_their_counts(ann, varied):
    sites = ann.call("GET", "/sites").json()
    assert sites[0] == {"site": "shop.example", "count": 2}
    assert {"site": "tablespoon.com", "count": 1} in sites


def test_a_page_without_an_address_is_found_by_the_site_that_is_shown(ann):
    clip = ann.clip("<p>Text", None, title="Saved")
    assert ann.titles(site=clip["site"]) == ["Saved"]


def test_a_failing_live_clip_is_marked_in_the_library_and_the_api(ann, varied):
    assert re.findall(r'class="badge failing"[^>]*>(\w+)', client_of(ann).get("/").text) == ["Blocked"]
    statuses = [clip["live_status"] for clip in ann.call("GET", "/clips").json()["items"]]
    assert statuses == ["blocked", "found", None, None, None]


def test_status_names_only_the_administrators_own_failing_clips(ann, bob, varied):
    make_live(bob, bob.clip("<p>Price", title="Private"), status="blocked")
    assert titles_on(client_of(ann).get("/status")) == ["Walled"]


def test_the_top_bar_has_three_places_and_only_administrators_get_their_pages(ann, bob):
    html = client_of(bob).get("/").text
    top_bar = re.search(r'<nav aria-label="Main">(.*?)</nav>', html, re.DOTALL)[1]
    assert re.findall(r">(\w+)</a>", top_bar) == ["Library", "Watching", "Boards"]
    assert 'href="/people"' not in html
    assert 'href="/people"' in client_of(ann).get("/").text


def test_live_clips_add_no_queries_to_a_list(ann):
    client = client_of(ann)
    counts = []
    for more in (1, 3):
        for _ in range(more):
            make_live(ann, ann.clip("<h1>Text</h1>", fields={"name": "h1"}))
        with CaptureQueriesContext(connection) as queries:
            client.get("/?q=text")
            items = client.get("/api/v1/clips?q=text").json()["items"]
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert [clip["field_names"] for clip in items] == [["name"]] * 4


@pytest.mark.parametrize(
    ("query", "text", "html"),
    [
        ("creme", "<b>Crème</b> & écrémé", "&lt;b&gt;<mark>Crème</mark>&lt;/b&gt; &amp; écrémé"),
        ("cafe", "Cafe\u0301", "<mark>Café</mark>"),
        ("שלום", "שָׁלוֹם", "<mark>שָׁלוֹם</mark>"),
        ("leek of", "Leeks often of sleek", "<mark>Leek</mark>s often <mark>of</mark> sleek"),
        ("図書館", "は図書館で", "は<mark>図書館</mark>で"),
        ("свекла", "Свёкла и", "<mark>Свёкла</mark> и"),
        ("strasse", "Die Straße", "Die <mark>Straße</mark>"),
        ("mark amp", "a & mark", "a &amp; <mark>mark</mark>"),
    ],
)
def test_matches_are_marked(query, text, html):
    assert Highlighter(query).mark(text) == html


def test_a_search_shows_the_passage_that_matched(ann):
    ann.clip(f"<p>{'Filler words. ' * 100}Add the saffron now. {'More words. ' * 100}", notes="Good with rice")
    assert "Add the <mark>saffron</mark> now." in client_of(ann).get("/?q=saffron").text
    assert ann.call("GET", "/clips?q=rice").json()["items"][0]["passage"] == "Notes: Good with rice"


@pytest.fixture
def five_soups(ann, bob, monkeypatch):
    """Five clips that match "soup", on pages of two, and two clips that are never to be touched."""
    monkeypatch.setattr(library_views, "PER_PAGE", 2)
    ann.clip("<p>Bread", title="Bread")
    bob.clip("<p>Soup", title="Of Bob")
    return [ann.clip(f"<p>Soup {number}", title=f"Soup {number}")["id"] for number in range(5)]


def act_on_soups(client, action, **more):
    last_id = re.search(r'name="last_id" value="(\d+)"', client.get("/?q=soup").text)[1]
    return client.post("/clips", {"action": action, "matching": "on", "q": "soup", "last_id": last_id, **more})


def test_the_total_is_given_on_every_page(ann, five_soups):
    for page in (1, 3):
        assert ">5 clips<" in client_of(ann).get("/", {"q": "soup", "page": page}).text
    assert ann.call("GET", "/clips?q=soup&offset=9").json()["count"] == 5


def test_a_page_that_has_been_emptied_leads_to_the_last_one(ann, five_soups):
    ann.call("DELETE", f"/clips/{five_soups[0]}")
    assert client_of(ann).get("/?q=soup&page=3").url == "/?q=soup&page=2"


def test_deleting_all_that_match_can_be_undone(ann, bob, five_soups):
    ann.call("DELETE", f"/clips/{five_soups[0]}")
    client = client_of(ann)
    act_on_soups(client, "delete")
    assert (ann.titles(), bob.titles()) == (["Bread"], ["Of Bob"])
    time = re.search(r'name="deleted" value="(.*?)"', client.get("/").text)[1]
    client.post("/clips", {"action": "undo", "deleted": time})
    assert ann.titles(deleted=True) == ["Soup 0"]


def test_a_clip_that_came_after_the_list_was_shown_is_not_deleted(ann, five_soups):
    act_on_soups(client_of(ann), "delete", last_id=five_soups[-2])
    assert ann.titles(q="soup") == ["Soup 4"]


def test_nothing_is_deleted_if_an_old_clip_has_come_to_match_since_the_list_was_shown(ann, five_soups):
    total = re.search(r'name="total" value="(\d+)"', client_of(ann).get("/?q=soup").text)[1]
    ann.call("PATCH", f"/clips/{Clip.objects.get(title='Bread').pk}", {"notes": "Good with soup"})
    act_on_soups(client_of(ann), "delete", total=total)
    assert len(ann.titles(q="soup")) == 6


def test_tags_are_added_to_all_that_match_and_removed_again(ann, five_soups):
    client = client_of(ann)
    for _ in range(2):
        act_on_soups(client, "tag", tags="Winter, lunch")
    assert len(ann.titles(q="winter", tag="lunch")) == 5
    act_on_soups(client, "untag", tags="winter")
    assert ann.titles(q="winter") == []
    assert ann.call("GET", f"/clips/{five_soups[0]}").json()["tags"] == ["lunch"]


def test_the_worker_indexes_the_rest_of_many_tagged_clips(ann, five_soups, monkeypatch):
    monkeypatch.setattr(library, "MAX_INDEXED_AT_ONCE", 2)
    body = {"action": "tag", "matching": {"q": "soup"}, "tags": ["winter"]}
    assert ann.call("POST", "/clips/actions", body).json() == {"count": 5}
    run_until_idle(search.index_next_due)
    assert len(ann.titles(q="winter")) == 5


def test_no_clip_is_tagged_if_one_would_have_too_many(ann, five_soups):
    ann.call("PATCH", f"/clips/{five_soups[0]}", {"tags": [str(number) for number in range(library.MAX_TAGS)]})
    ann.call("POST", "/clips/actions", {"action": "tag", "clips": five_soups, "tags": ["more"]}, 422)
    assert ann.titles(tag="more") == []


@pytest.mark.parametrize("chosen", [{}, {"matching": {"tags": "a"}}, {"matching": {}, "clips": []}])
def test_an_unclear_choice_of_clips_is_refused(ann, chosen):
    ann.clip("<p>Text")
    ann.call("POST", "/clips/actions", {"action": "delete", **chosen}, 422)


def test_one_file_has_all_that_match(ann, five_soups):
    assert ann.call("POST", "/exports", {"matching": {"q": "soup"}, "format": "text"}).text.count("Soup") == 5


def test_a_zip_takes_more_clips_than_one_file_does(ann, five_soups, monkeypatch):
    monkeypatch.setattr(downloads, "MAX_CLIPS", 4)
    assert "zip" in ann.call("POST", "/exports", {"matching": {}, "format": "epub"}, 422).text
    response = act_on_soups(client_of(ann), "zip")
    assert sorted(unzipped(b"".join(response.streaming_content))) == [f"Soup {number}.md" for number in range(5)]


def test_a_zip_has_a_note_for_each_clip_and_each_picture_once(ann):
    ids = [clip_with_pictures(ann, (200, 200), title=title)["id"] for title in ("a/Soup", "A Soup")]
    files = unzipped(ann.call("POST", "/exports", {"clips": ids, "format": "zip"}).content)
    [picture] = set(files) - {"a Soup.md", "A Soup 2.md"}
    assert f"![Picture]({picture})" in files["A Soup 2.md"].decode()


def test_a_zip_of_another_persons_clip_is_refused(ann, bob):
    bob.call("POST", "/exports", {"clips": [ann.clip("<p>Text")["id"]], "format": "zip"}, 422)


def test_markdown_has_the_tags_and_notes(ann):
    notes = 'Less "salt":\n---\nnext time'
    clip = ann.clip("<p>Text", tags=["main course", "no"], notes=notes)
    front_matter = yaml.safe_load(ann.export(clip["id"], "md").text.split("\n---\n")[0])
    assert (front_matter["tags"], front_matter["notes"]) == (["main-course", "no"], notes)


def test_markdown_has_the_date_of_an_imported_bookmark(ann):
    clip = ann.clip("<p>Text")
    Clip.objects.update(created=datetime(2019, 5, 4, 10, tzinfo=UTC))
    assert "clipped: 2019-05-04" in ann.export(clip["id"], "md").text


def test_a_thumbnail_is_the_first_stored_picture_that_is_no_icon(ann, bob):
    clip_with_pictures(ann, (40, 40), (900, 300))
    run_until_idle(thumbnails.make_next_due)
    client = client_of(ann)
    [path] = re.findall(r'class="thumbnail" src="(.*?)"', client.get("/").text)
    thumbnail = Image.open(io.BytesIO(client.get(path).content))
    red, _, blue = thumbnail.getpixel((50, 50))
    assert (thumbnail.size, blue > red) == (thumbnails.SIZE, True)
    assert client_of(bob).get(path).status_code == 404


def test_a_thumbnail_goes_when_its_picture_leaves_the_selection(ann):
    clip = clip_with_pictures(ann, (300, 300))
    run_until_idle(thumbnails.make_next_due)
    ann.call("PATCH", f"/clips/{clip['id']}", {"keep": ["p"]})
    run_until_idle(thumbnails.make_next_due)
    assert 'class="thumbnail"' not in client_of(ann).get("/").text


def test_clips_from_before_the_filters_get_their_site_passages_and_thumbnail(ann):
    clip_with_pictures(ann, (300, 300), title="Old")
    Clip.objects.update(indexed_site="", is_thumbnail_due=False)
    Terms.objects.update(content=None)
    import_module("clipwell.server.clips.migrations.0012_fill_library_filters").fill_clips(apps, None)
    run_until_idle(search.index_next_due)
    run_until_idle(thumbnails.make_next_due)
    assert ann.call("GET", "/clips?site=example.com&q=text").json()["items"][0]["passage"].startswith("Text")
    assert Clip.objects.get().thumbnail_key
