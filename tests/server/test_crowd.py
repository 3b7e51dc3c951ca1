import re

import pytest

from clipwell.server.clips.models import StoredPage
from clipwell.server.views import learned


@pytest.fixture
def suggestion(demo):
    return lambda person: person.call("POST", "/recommendations", {"url": demo.samples["Another recipe"]}).json()


@pytest.fixture
def clip(ann, demo):
    return ann.call("POST", "/clips", {"url": demo.samples["A recipe"], "keep": [".recipe ul"]}).json()


def test_a_clip_teaches_others_only_while_its_owner_allows_it(ann, bob, clip, suggestion):
    assert (suggestion(ann)["basis"], suggestion(bob)["basis"]) == ("own", "page")
    ann.call("PATCH", "/account", {"shares": True})
    found = suggestion(bob)
    assert (found["basis"], found["clips"], found["keep"]) == ("crowd", 1, suggestion(ann)["keep"])
    assert not {"ann", "barley"} & set(str(found).replace("'", " ").split())
    ann.call("PATCH", "/account", {"shares": False})
    assert (suggestion(ann)["basis"], suggestion(bob)["basis"]) == ("own", "page")
    assert StoredPage.objects.count() == 1


def test_deleting_and_forgetting_end_it(ann, bob, clip, suggestion):
    ann.call("PATCH", "/account", {"shares": True})
    steps = [
        ("DELETE", f"/clips/{clip['id']}", "page"),
        ("POST", f"/clips/{clip['id']}/restore", "crowd"),
        ("DELETE", "/learned/127.0.0.1", "page"),
    ]
    for method, path, basis in steps:
        ann.call(method, path)
        assert suggestion(bob)["basis"] == basis
    assert ann.call("GET", "/learned").json() == []
    assert len(ann.titles()) == 1


def test_a_changed_selection_replaces_what_it_taught(ann, clip, suggestion):
    ann.call("PATCH", f"/clips/{clip['id']}", {"keep": ["h1"]})
    assert suggestion(ann)["keep"][0].endswith("h1[1]")
    assert [site["lessons"] for site in ann.call("GET", "/learned").json()] == [1]


def test_many_clips_of_one_account_are_one_vote(ann, bob, clip, suggestion, demo):
    cy, dee = (type(ann)(ann.origin, name) for name in ("cy", "dee"))
    cy.call("POST", "/clips", {"url": demo.samples["A recipe"], "keep": [".recipe ul"]})
    for number in range(12):
        bob.call("POST", "/clips", {"url": f"{demo.samples['A recipe']}?n={number}", "keep": [".story"]})
    for person in (ann, bob, cy):
        person.call("PATCH", "/account", {"shares": True})
    assert suggestion(dee)["keep"] == suggestion(ann)["keep"]


def test_a_withdrawn_pick_does_not_live_on_in_a_suggestion_that_somebody_saved(ann, bob, clip, suggestion, demo):
    cy = type(ann)(ann.origin, "cy")
    for person in (ann, bob):
        person.call("PATCH", "/account", {"shares": True})
    bob.call("POST", "/clips", {"url": demo.samples["Another recipe"]})
    assert suggestion(cy)["basis"] == "crowd"
    ann.call("PATCH", "/account", {"shares": False})
    assert suggestion(cy)["basis"] == "page"


def test_a_copy_from_a_clips_page_stops_teaching_with_the_clip(ann, clip, suggestion):
    ann.call("POST", f"/pages/{clip['page']}/export", {"keep": ["h1"]})
    assert suggestion(ann)["basis"] == "own"
    ann.call("DELETE", f"/clips/{clip['id']}")
    assert suggestion(ann)["basis"] == "page"
    ann.call("DELETE", "/deleted")
    assert not StoredPage.objects.exists()


def test_the_learned_sites_are_listed_in_pages(ann, monkeypatch):
    monkeypatch.setattr(learned, "PER_PAGE", 2)
    for name in ("c", "a", "b"):
        ann.call("POST", "/clips", {"url": f"https://{name}.example/", "html": "<p>Text<p>More", "keep": ["p"]})
    session = ann.session()

    def list_sites(page):
        return re.findall(r'aria-label="Forget (.*?)"', session.get(f"{ann.origin}/learned?page={page}").text)

    assert list_sites(1) == ["a.example", "b.example"]
    assert list_sites(2) == ["c.example"]
    assert list_sites(3) == list_sites(1)
