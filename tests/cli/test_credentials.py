"""--cookies and --header."""

import gzip
from pathlib import Path

import pytest
from support.files import image
from support.gated_sites import ABOUT, MemberSite


@pytest.fixture
def site(web, run):
    site = MemberSite(web)
    Path("cookies.txt").write_text(site.cookies_txt("ann"))
    return site


def test_every_command_that_fetches_takes_cookies(run, site):
    assert "€120.00" in run(f"clip {site.url} --keep .balance --save a.clip --cookies cookies.txt").stdout
    site.balances["ann"] = "€95.00"
    for line in (f"track a.clip {site.url}", "watch a.clip", f"extract {site.url} --field balance=.balance"):
        assert "95" in run(f"{line} --cookies cookies.txt").stdout


def test_a_watch_without_its_cookies_gives_no_value(run, site):
    run(f"clip {site.url} --keep .balance --save a.clip --cookies cookies.txt")
    assert "signed in" in run("watch a.clip", 3).output


@pytest.mark.parametrize("line", ["watch a.clip --cookies cookies.txt", "watch a.clip", "track a.clip"])
def test_what_a_guest_gets_is_not_taken_for_the_value(run, site, line):
    site.greets_guests = True
    run(f"clip {site.url} --keep .balance --save a.clip --cookies cookies.txt")
    site.sessions.clear()
    assert "no longer shows you as signed in" in run(line, 3).output


def test_pictures_and_next_pages_are_fetched_in_the_session(run, web):
    web.put("/a.png", image(), Content_Type="image/png")
    web.put("/2", f"<main>{ABOUT}</main>")
    url = web.put(
        "/", f"<main>{ABOUT}<img src=/a.png width=300></main><a rel=next href=/2>Next</a>", Set_Cookie="visit=1"
    )
    run(f"clip {url} --keep main --pages 2 --format html --header 'X-Key: 7'")
    sent = {path: (headers["X-Key"], headers["Cookie"]) for path, headers in web.requests}
    assert sent == {"/": ("7", None), "/2": ("7", "visit=1"), "/a.png": ("7", "visit=1")}


def test_a_secret_header_is_not_given_to_several_sites(run, web, start_web):
    urls = " ".join(each.put("/", ABOUT) for each in (web, start_web()))
    assert "several sites" in run(f"clip {urls} --header 'Authorization: Bearer 7'", 1).stderr
    assert not web.requests
    run(f"clip {urls} --header 'User-Agent: my robot'")


def test_a_watch_asks_in_the_language_of_its_clip(run, web, monkeypatch):
    run(f"clip {web.put('/', ABOUT)} --keep p --save a.clip --header 'Accept-Language: sv'")
    monkeypatch.setenv("LANGUAGE", "fr")
    run("watch a.clip")
    assert [headers["Accept-Language"] for _, headers in web.requests] == ["sv", "sv"]


def test_a_clip_file_has_no_credential(run, site):
    run(f"clip {site.url.replace('//', '//ann:hunter2@')} --keep .balance --save a.clip --cookies cookies.txt")
    saved = gzip.decompress(Path("a.clip").read_bytes()).decode()
    assert not [secret for secret in ("hunter2", *site.sessions) if secret in saved]


def test_a_malformed_header_is_refused_without_being_repeated(run):
    assert "hunter2" not in run("clip soup.html --header hunter2", 1).stderr
