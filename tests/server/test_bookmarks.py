import json
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect
from support.importing import finish_imports, run_import, zip_of
from support.markup import shop
from support.services import until

from clipwell.server.clips.models import Clip, Lesson, SiteLogin
from clipwell.server.live.models import Host, Live
from clipwell.server.transfer import bookmarks
from clipwell.server.transfer.models import Batch, Bookmark

EXPORTED = """<!DOCTYPE NETSCAPE-Bookmark-file-1><TITLE>Bookmarks</TITLE><H1>Bookmarks</H1><DL><p>
<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Lesezeichenleiste</H3><DL><p>
  <DT><H3>Küche</H3><DD>A description<DL><p><DT><A HREF="{0}/soup" ADD_DATE="1600000000" TAGS="winter">My soup</A></DL><p>
  <DT><A HREF="{0}/soup?utm_source=a">Again</A><DT><A HREF="{0}/gone">Gone</A><DT><A HREF="{0}/private">Private</A>
  <DT><A HREF="javascript:void(0)">A bookmarklet</A>
</DL><p></DL>"""


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")


@pytest.fixture
def bookmark_file(web):
    """A browser's export of five bookmarks. One can be clipped, one repeats it, and three fail."""
    web.put("/soup", shop(1))
    web.put("/private", "<title>Log in</title><input type=password>")
    return EXPORTED.format(web.origin).encode()


def test_each_bookmark_gets_a_result(ann, bookmark_file):
    batch = ann.call("POST", "/imports", files={"file": bookmark_file}).json()["id"]
    finish_imports()
    results = ann.call("GET", f"/imports/{batch}").json()
    assert [result["outcome"] for result in results] == ["clipped", "present", "failed", "failed", "failed"]
    for result, cause in zip(results[2:], ("404", "login page", "not the address"), strict=True):
        assert cause in result["reason"]


def test_a_clip_has_its_bookmarks_title_tags_and_date_and_teaches_nothing(ann, bookmark_file):
    ann.call("POST", "/imports", files={"file": bookmark_file})
    finish_imports()
    [clip] = ann.call("GET", "/clips").json()["items"]
    assert clip["title"] == "My soup"
    assert clip["tags"] == ["küche", "winter"]
    assert clip["created"].startswith("2020-09-13")
    assert Lesson.objects.count() == 0


def test_the_page_shows_progress_and_retries_failures(ann, tab_of, web, bookmark_file):
    tab = tab_of(ann)
    tab.page.goto(f"{ann.origin}/imports")
    upload = {"name": "b.html", "mimeType": "text/html", "buffer": bookmark_file}
    tab.page.locator("[type=file]").set_input_files(upload)
    expect(tab.page.get_by_text("Nothing has been imported yet")).to_be_visible()
    tab.press("Start the import")
    expect(tab.page.get_by_text("1 of 5 done")).to_be_visible()
    finish_imports()
    expect(tab.page.get_by_text("5 of 5 done")).to_be_visible()
    web.put("/gone", shop(2))
    tab.press("Try the failed ones again")
    expect(tab.page.get_by_text("3 of 5 done")).to_be_visible()
    finish_imports()
    assert len(ann.titles()) == 2


def test_a_hosts_live_clips_go_first(ann, web):
    clip = ann.clip(shop(1), web.origin)["id"]
    ann.call("PATCH", f"/clips/{clip}/live", {"interval": 60})
    Live.objects.update(due=timezone.now())
    ann.call("POST", "/imports", files={"file": web.put("/a", shop(2))}, status=202)
    bookmarks.start_due()
    until(lambda: not Host.objects.exclude(holder=""))
    assert not web.requests
    Live.objects.update(due=timezone.now() + timedelta(minutes=1))
    finish_imports()
    assert len(web.requests) == 1


def test_a_preview_fetches_nothing_and_stores_no_login_until_it_is_started(ann, web):
    url = web.put("/soup", shop(1)).replace("://", "://ann:hunter2@")
    batch = ann.call("POST", "/imports", data={"preview": True}, files={"file": url}).json()
    finish_imports()
    assert (batch["started"], batch["source"]) == (False, "A list of addresses")
    assert not web.requests
    assert not SiteLogin.objects.exists()
    assert "hunter2" not in str([*Batch.objects.values(), *Bookmark.objects.values()])

    ann.call("POST", f"/imports/{batch['id']}/start", {})
    finish_imports()
    assert Clip.objects.get().page.login == SiteLogin.objects.get()


def test_importing_again_merges_tags_notes_and_the_date_and_doubles_nothing(ann, web):
    url = web.put("/soup", shop(1))
    run_import(ann, f"url,tags,note\n{url},soup,Good")
    for _ in range(2):
        [entry] = run_import(ann, f"url,tags,note,created\n{url},winter,Add salt,2020-01-02")
    [clip] = ann.call("GET", "/clips").json()["items"]
    assert entry["outcome"] == "present"
    assert (clip["tags"], clip["notes"], clip["created"][:10]) == (["soup", "winter"], "Good\n\nAdd salt", "2020-01-02")


def test_long_folder_names_that_begin_alike_stay_apart(ann, web):
    url = web.put("/soup", shop(1))
    names = [f"{start} {end}" for start in ("a" * 35, "b" * 70) for end in ("one", "two")]
    [entry] = run_import(ann, json.dumps([{"url": url, "tags": names}]))
    assert len(ann.call("GET", f"/clips/{entry['clip']}").json()["tags"]) == 4
    assert len(entry["losses"]) == 2


ARTICLE = "<p>" + "The stock simmers for an hour, and is then strained. " * 40


@pytest.mark.parametrize(
    ("target", "page", "cause"),
    [
        ("/", f"<title>Kitchen</title><h1>Welcome</h1>{ARTICLE}", "home page"),
        ("/en/", f"<title>Kitchen</title><h1>Welcome</h1>{ARTICLE}", "home page"),
        ("/u/login", "<title>Kitchen</title><h1>Welcome back</h1><p>Enter your address<input type=email>", "login"),
        ("/accounts", "<title>Sign in</title><p>" + "Use your account. " * 40 + "<input type=email>", "login"),
        ("/oops", f"<title>Page not found | Kitchen</title><h1>Our latest</h1>{ARTICLE}", "error page"),
        ("/oops", "<title>Kitchen</title><h1>Sorry, we couldn't find that recipe</h1><p>Try a search.", "error page"),
    ],
)
def test_a_dead_link_that_answers_200_fails(ann, web, target, page, cause):
    web.put(target, page)
    urls = [web.put(path, "", status=302, Location=target) for path in ("/soup", "/stew")]
    entries = run_import(ann, "\n".join(urls))
    assert [entry["outcome"] for entry in entries] == ["failed", "failed"]
    assert cause in entries[1]["reason"]


def test_a_page_that_has_moved_and_an_article_about_errors_are_alive(ann, web):
    web.put("/recipes/soup", f"<title>Soup</title>{ARTICLE}")
    moved = web.put("/soup", "", status=301, Location="/recipes/soup")
    article = web.put("/status", f"<title>404 Not Found - HTTP</title><h1>404 Not Found</h1>{ARTICLE}")
    entries = run_import(ann, f"url,title\n{moved},Soup\n{article},404 Not Found - HTTP")
    assert [entry["outcome"] for entry in entries] == ["clipped", "clipped"]


def test_a_ref_parameter_makes_another_page_only_if_the_text_differs(ann, web):
    texts = {"main": "old", "v2": "new", "newsletter": "old"}
    urls = [web.put(f"/api?ref={ref}", f"<h1>The {text} API</h1>{ARTICLE}") for ref, text in texts.items()]
    assert [entry["outcome"] for entry in run_import(ann, "\n".join(urls))] == ["clipped", "clipped", "present"]


def test_the_stored_copy_is_used_only_when_the_page_is_dead(ann, web):
    urls = [web.put("/alive", f"<h1>Live text</h1>{ARTICLE}"), f"{web.origin}/dead"]
    entries = [{"url": url, "title": "Soup", "content": "<p>Stored text</p>", "mimetype": "text/html"} for url in urls]
    alive, dead = run_import(ann, json.dumps(entries))
    assert "Stored text" not in ann.export(alive["clip"], "text").text
    assert "Stored text" in ann.export(dead["clip"], "text").text
    assert "the copy in the file was used" in dead["reason"]


def test_a_dead_bookmark_can_be_kept_as_a_link_with_its_tags_and_notes(ann, web):
    run_import(ann, f"url,title,tags,note\n{web.origin}/dead,Soup,winter,Good")
    ann.call("POST", f"/imports/{Batch.objects.get().pk}/keep-links")
    finish_imports()
    [clip] = ann.call("GET", "/clips").json()["items"]
    assert (clip["title"], clip["tags"], clip["notes"]) == ("Soup", ["winter"], "Good")


def test_a_note_with_no_address_becomes_one_clip(ann):
    note = {"createdAt": 1700000000, "title": None, "tags": [], "content": {"type": "text", "text": "Buy <salt>"}}
    outcomes = [run_import(ann, json.dumps({"bookmarks": [note]}))[0]["outcome"] for _ in range(2)]
    assert outcomes == ["clipped", "present"]
    assert ann.titles() == ["Buy <salt>"]


@pytest.mark.parametrize("path", ["/imports", "/import"])
def test_either_form_takes_a_zip_of_bookmarks(ann, path):
    upload = (
        "pocket.zip",
        zip_of({"part_000000.csv": "title,url,time_added,tags,status\nSoup,https://example.com/,,,"}),
    )
    assert "Start the import" in ann.session().post(ann.origin + path, files={"files": upload}).text
