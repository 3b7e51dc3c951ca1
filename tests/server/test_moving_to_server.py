"""Moving a clip that a browser refreshes to the server, with a login."""

import pytest
from support.gated_sites import MemberSite

from clipwell.server.live.models import Live


@pytest.fixture
def site(web):
    return MemberSite(web)


@pytest.fixture
def clip(ann, site):
    return site.watch_in_browser(ann)


def add_login(person, site):
    return person.call("POST", "/logins", {"url": site.url, "cookies": site.cookies_txt(person.name)}).json()["id"]


def move(person, clip, login, status=200):
    return person.call("POST", f"/clips/{clip}/move-to-server", {"login": login}, status).json()


def assert_left_to_browser():
    assert list(Live.objects.values_list("by_browser", "login", "due")) == [(True, None, None)]


def test_a_clip_moves_if_the_server_finds_its_words(ann, site, clip):
    assert move(ann, clip, add_login(ann, site)) == {"moved": True, "reason": ""}
    assert Live.objects.get().due
    assert ann.call("GET", "/visits").json() == []
    site.balances["ann"] = "€95.00"
    assert ann.call("POST", f"/clips/{clip}/refresh").json()["changed"]


def test_a_clip_stays_if_the_server_finds_other_words(ann, site, clip):
    site.balances["ann"] = "€95.00"
    assert move(ann, clip, add_login(ann, site))["reason"] == "the server sees other words than the clip has"
    assert_left_to_browser()


def test_a_clip_stays_if_the_site_refuses_the_login(ann, site, clip):
    login = add_login(ann, site)
    site.sessions.clear()
    assert move(ann, clip, login) == {"moved": False, "reason": "the site did not accept the login from the server"}
    assert_left_to_browser()


def test_a_guests_page_is_not_believed_just_after_a_move(ann, site, clip):
    site.greets_guests = True
    assert move(ann, clip, add_login(ann, site))["moved"]
    site.sessions.clear()
    assert ann.call("POST", f"/clips/{clip}/refresh").json()["status"] == "blocked"


def test_only_the_owners_login_for_the_clips_site_is_tried(ann, bob, site, clip, web):
    other_site = ann.call("POST", "/logins", {"url": "other.example", "headers": {"Key": "1"}}).json()["id"]
    web.requests.clear()
    assert move(ann, clip, other_site, 422)["detail"].lower().startswith("that login is for another site")
    move(ann, clip, add_login(bob, site), 404)
    assert not web.requests


def test_a_clip_that_has_moved_is_not_moved_again(ann, site, clip):
    login = add_login(ann, site)
    move(ann, clip, login)
    assert "does not refresh" in move(ann, clip, login, 422)["detail"]


def test_a_clip_whose_login_is_forgotten_is_listed_for_its_owner(ann, bob, site, clip, web):
    login = add_login(ann, site)
    move(ann, clip, login)
    assert ann.call("GET", "/visits/signed-out").json() == []
    ann.call("DELETE", f"/logins/{login}")
    [listed] = ann.call("GET", "/visits/signed-out").json()
    assert (listed["clip"], listed["site"]) == (clip, f"127.0.0.1:{web.port}")
    assert bob.call("GET", "/visits/signed-out").json() == []


def test_a_guests_page_is_not_believed_just_after_a_new_clip_took_the_stored_login(ann, site):
    site.greets_guests = True
    add_login(ann, site)
    clip = site.watch_in_browser(ann)
    assert not Live.objects.get().by_browser
    site.sessions.clear()
    assert ann.call("POST", f"/clips/{clip}/refresh").json()["status"] == "blocked"
