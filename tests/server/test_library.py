import gzip
import io
import json
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from support.files import image, pdf_pages
from support.services import until

from clipwell import Page, Selection
from clipwell.server.clips import assets, library
from clipwell.server.clips.models import Blob, Clip, StoredPage

TEXTS = {
    "Soup": "Crème fraîche and leeks",
    "湯": "先把番茄切成小块",
    "本": "あしたは図書館で本を返します",
    "Суп": "Свёкла и капуста",
    "Dal": "मसूर की दाल",
}


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("CREME leek", ["Soup"]),
        ("leeks капуста", []),
        ("番茄", ["湯"]),
        ("块", ["湯"]),
        ("茄番", []),
        ("図書館", ["本"]),
        ("свекла", ["Суп"]),
        ("दाल", ["Dal"]),
        ("outside", []),
        ("\"leeks' * ( \0", ["Soup"]),
        ("%", []),
    ],
)
def test_search(ann, query, titles):
    for title, text in TEXTS.items():
        ann.clip(f"<title>{title}</title><nav>Outside</nav><p>{text}", keep=["p"])
    assert ann.titles(q=query) == titles


def test_tags_are_split_normalised_and_listed_once(ann):
    clip = ann.clip("<p>Text", tags=["B, a", "#a"])
    assert clip["tags"] == ann.call("GET", "/tags").json() == ["a", "b"]


def test_a_title_that_is_too_long_is_refused(ann):
    clip = ann.clip("<p>Text")
    assert "500 characters" in ann.call("PATCH", f"/clips/{clip['id']}", {"title": "a" * 501}, 422).text


@pytest.fixture
def edited_clip(ann):
    clip = ann.clip("<title>Old</title><p>Text", tags=["a", "b"])
    ann.call("PATCH", f"/clips/{clip['id']}", {"title": 'New "one"\r\n', "notes": "For Sunday"})
    return clip


def test_search_follows_an_edit(ann, edited_clip):
    assert ann.titles(q="sunday", tag="A") == ['New "one"']
    assert ann.titles(q="old") == ann.titles(tag="c") == []


def test_an_export_carries_the_edited_title(ann, edited_clip):
    exported = ann.export(edited_clip["id"], "md")
    assert exported.text.startswith('---\ntitle: "New \\"one\\""\n')
    assert exported.headers["Content-Disposition"] == 'attachment; filename="New one.md"'


def test_a_link_with_tracking_parameters_is_the_same_page(ann):
    clip = ann.clip("<p>Text", "https://www.example.com/a/?id=1&utm_source=x")
    for url, earlier in (("http://example.com/a?fbclid=2&id=1#top", [clip["id"]]), ("https://example.com/a?id=2", [])):
        assert ann.call("POST", "/recommendations", {"url": url, "html": "<p>Text"}).json()["earlier"] == earlier


def test_the_number_of_queries_does_not_grow_with_the_list(ann):
    counts = []
    client = Client(headers={"host": "localhost", "authorization": f"Bearer {ann.token}"})
    client.force_login(ann.account)
    for more in (1, 12):
        for _ in range(more):
            ann.clip("<p>Text", tags=["a"])
        with CaptureQueriesContext(connection) as queries:
            assert [client.get(path).status_code for path in ("/?q=text", "/api/v1/clips?q=text")] == [200, 200]
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_deleted_clip_is_erased_with_its_page_after_a_while(ann):
    kept = ann.clip("<p>Kept")
    deleted = ann.clip("<p>Deleted")
    ann.call("POST", "/pages", {"html": "<p>Draft"}, 201)
    ann.call("DELETE", f"/clips/{deleted['id']}", status=204)
    library.erase_expired()
    assert len(ann.titles(deleted=True)) == 1
    long_ago = timezone.now() - timedelta(days=31)
    Clip.objects.filter(deleted__isnull=False).update(deleted=long_ago)
    StoredPage.objects.update(stored=long_ago)
    library.erase_expired()
    assert (Clip.objects.count(), StoredPage.objects.count(), Blob.objects.count()) == (1, 1, 1)
    assert ann.call("GET", f"/clips/{kept['id']}/export?format=text").text == "Kept\n"


def test_slow_images_arrive_after_the_save(ann, web, monkeypatch):
    monkeypatch.setattr(assets, "WAIT_SECONDS", 0.05)
    web.put("/a.png", image())
    serve = web.routes["/a.png"]
    release = threading.Event()
    web.script("/a.png", lambda handler: release.wait(10) and serve(handler))
    clip = ann.clip("<p>Text<img src=a.png>", web.origin)
    assert Clip.objects.get().assets_due
    release.set()
    until(lambda: not Clip.objects.get().assets_due)
    assert "data:image/png" in ann.export(clip["id"], "html").text


def test_images_that_a_crash_left_unfetched_arrive_later(ann, web):
    web.put("/a.png", image())
    clip = ann.clip("<p>Text<img src=a.png>", web.origin)
    until(lambda: not Clip.objects.get().assets_due)
    StoredPage.objects.get().assets.all().delete()
    Clip.objects.update(assets_due=timezone.now())
    assert assets.fetch_next_due() is True
    assert assets.fetch_next_due() is False
    assert "data:image/png" in ann.export(clip["id"], "html").text


@pytest.mark.chromium
@pytest.mark.poppler
def test_many_clips_in_one_pdf(ann):
    ids = [ann.clip(f"<h1>Number {number}</h1>")["id"] for number in (1, 2)]
    [text] = pdf_pages(ann.call("POST", "/exports", {"clips": ids[::-1], "format": "pdf"}).content)
    assert text.index("Number 2") < text.index("Number 1")


@pytest.fixture
def archive(ann, web, demo):
    """Ann's archive as an upload. It has three clips, and a lesson that belongs to no clip."""
    web.put("/a.png", image())
    ann.clip("<p>Text<img src=a.png>", web.origin, title="Mine", tags=["a"], notes="Note")
    ann.clip("<p>Twice")
    ann.clip("<p>Twice", notes="Another note")
    page = ann.call("POST", "/pages", {"url": demo.samples["A recipe"]}).json()
    ann.call("POST", f"/pages/{page['id']}/export", {"keep": ["h1"]})
    web.routes.clear()
    return {"files": ("a.zip", ann.call("GET", "/archive").content)}


def count_lessons(person):
    return [(site["site"], site["lessons"]) for site in person.call("GET", "/learned").json()]


def test_an_archive_moves_clips_and_their_images_to_another_account(ann, bob, archive):
    bob.call("POST", "/archive", files=archive)
    originals = ann.call("GET", "/clips").json()["items"]
    copies = bob.call("GET", "/clips").json()["items"]
    no_ids = {"id": 0, "page": 0}
    assert [clip | no_ids for clip in copies] == [clip | no_ids for clip in originals]
    assert "data:image/png" in bob.export(copies[-1]["id"], "html").text


def test_an_archive_adds_each_clip_and_lesson_once(ann, bob, archive):
    assert bob.call("POST", "/archive", files=archive).json() == {"added": 3, "present": 0, "failed": []}
    assert bob.call("POST", "/archive", files=archive).json() == {"added": 0, "present": 3, "failed": []}
    assert ann.call("POST", "/archive", files=archive).json()["added"] == 0
    assert count_lessons(ann) == count_lessons(bob) == [("127.0.0.1", 2), ("example.com", 2)]


@pytest.fixture
def clip_file():
    return Page("<title>File</title><p>Text<p>Other", "https://example.com/").select("p:first-of-type").to_bytes()


def test_clip_files_are_imported_loose_or_zipped_and_a_damaged_one_is_named(ann, clip_file):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("folder/A.CLIP", clip_file)
    uploads = {"bad.clip": clip_file[:40], "a.clip": clip_file, "a.zip": zipped.getvalue()}
    outcome = ann.call("POST", "/archive", files=[("files", upload) for upload in uploads.items()]).json()
    assert outcome == {"added": 1, "present": 1, "failed": ["bad.clip: this is not a .clip file, or it is damaged"]}


def test_a_clip_files_json_can_be_posted_and_exported_again(ann, clip_file):
    clip = ann.call("POST", "/clips", json.loads(gzip.decompress(clip_file)), 201).json()
    exported = ann.export(clip["id"], "clip").content
    assert Selection.read(io.BytesIO(exported)).text() == "Text"


def test_saves_at_the_same_time_all_arrive(ann):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: ann.clip(f"<p>Number {number % 3}"), range(32)))
    assert ann.call("GET", "/clips?q=number").json()["count"] == 32


def test_a_wrong_method_is_told_the_right_one(ann):
    assert "only GET" in ann.call("PUT", "/tags", status=405).json()["detail"]


def test_an_unknown_field_is_named(ann):
    assert "selectors" in ann.call("POST", "/clips", {"html": "<p>Text", "selectors": ["p"]}, 422).text


def test_a_lone_surrogate_is_accepted(ann):
    ann.call("POST", "/tokens", {"name": "half \ud83d"}, 201)


def test_a_time_at_the_start_of_the_calendar_is_accepted(ann):
    ann.clip("<p>Text", time="0001-01-01T00:00:00+10:00")
    assert len(ann.titles(q="text")) == 1


def test_search_finds_letters_with_strokes_by_their_plain_forms(ann):
    ann.clip("<p>Łódź smørrebrød")
    assert len(ann.titles(q="lodz smorrebrod")) == 1
