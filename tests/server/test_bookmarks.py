import json
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect
from support.markup import shop
from support.services import until

from clipwell.errors import InputError
from clipwell.server.clips.models import Lesson
from clipwell.server.live.models import Host, Live
from clipwell.server.transfer import bookmarks
from clipwell.server.transfer.bookmark_formats import parse_bookmarks
from clipwell.server.transfer.models import Bookmark

ONE, TWO = "https://example.com/soup", "https://example.org/caf%C3%A9?a=1"
EXPORTED = """<!DOCTYPE NETSCAPE-Bookmark-file-1><TITLE>Bookmarks</TITLE><H1>Bookmarks</H1><DL><p>
<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Lesezeichenleiste</H3><DL><p>
  <DT><H3>Küche</H3><DD>A description<DL><p><DT><A HREF="{0}/soup" ADD_DATE="1600000000" TAGS="winter">My soup</A></DL><p>
  <DT><A HREF="{0}/soup?utm_source=a">Again</A><DT><A HREF="{0}/gone">Gone</A><DT><A HREF="{0}/private">Private</A>
  <DT><A HREF="javascript:void(0)">A bookmarklet</A>
</DL><p></DL>"""


@pytest.mark.parametrize(
    "data",
    [
        f"{ONE}\n{TWO}".encode(),
        f"{ONE}\r\n\r\n {TWO} \r\n".encode("utf-16"),
        f"- [Soup]({ONE})\n- [Café]({TWO})".encode("cp1252"),
        f'My list\n\nTitle;URL;Tags\nSoup;{ONE};a\n;;\n"Café; bar";{TWO};b'.encode("utf-8-sig"),
        f"title,url,time_added,tags\nSoup,{ONE},1600000000,a|b\nCafé,{TWO},,".encode(),
        f'note,url\n"Two\n# lines",{ONE}\n,{TWO}'.encode(),
        f"Soup,{ONE},1\nCafé,{TWO},2".encode(),
        f"Soup,{ONE}\nLink,{TWO}".encode(),
        f"{ONE}\tThe <a href> tag\n{TWO}\tCafé".encode(),
        f"URL\n{ONE}\n{TWO}".encode(),
        json.dumps(
            {"roots": {"bar": {"name": "Bar", "children": [{"name": "Soup", "url": ONE}, {"uri": TWO}]}}}
        ).encode(),
    ],
)
def test_lists_as_people_save_them(data):
    assert [each.url for each in parse_bookmarks(data)] == [ONE, TWO]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "no web addresses"), (b"PK\3\4\0\0\0" * 9, "not a text file"), (b'{"a', "damaged")]
)
def test_what_is_no_list_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        parse_bookmarks(data)


def finish_imports():
    def is_finished():
        bookmarks.start_due()
        return not Bookmark.objects.filter(outcome="waiting") and not Host.objects.exclude(holder="")

    until(is_finished)


@pytest.fixture
def bookmark_file(web, monkeypatch):
    """A browser's export of five bookmarks. One can be clipped, one repeats it, and three fail."""
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")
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
    tab.page.get_by_role("link", name="Import bookmarks").click()
    upload = {"name": "b.html", "mimeType": "text/html", "buffer": bookmark_file}
    tab.page.locator("[type=file]").set_input_files(upload)
    expect(tab.page.get_by_text("1 of 5 done")).to_be_visible()
    finish_imports()
    expect(tab.page.get_by_text("5 of 5 done")).to_be_visible()
    web.put("/gone", shop(2))
    tab.press("Try the failed ones again")
    expect(tab.page.get_by_text("3 of 5 done")).to_be_visible()
    finish_imports()
    assert len(ann.titles()) == 2


def test_a_hosts_live_clips_go_first(ann, web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_HOST_PAUSE", "0")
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
