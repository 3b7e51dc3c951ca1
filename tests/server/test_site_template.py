"""An account's stored pages show their site's template, to that account alone."""

import pytest
from playwright.sync_api import expect
from support.newspaper import NOTICE, write_story

from clipwell import Page


def suggest(person, name):
    html = write_story(name)
    found = person.call("POST", "/recommendations", {"html": html, "url": f"https://post.example/{name}"}).json()
    return Page(html).select(found["keep"], found["drop"]).text()


def test_an_accounts_own_pages_make_its_suggestions_cleaner(ann, bob):
    for name in ("bridge", "ferry"):
        ann.call("POST", "/clips", {"html": write_story(name), "url": f"https://post.example/{name}"})
    assert NOTICE not in suggest(ann, "pond")
    assert NOTICE in suggest(bob, "pond")


def test_an_earlier_version_of_the_same_page_does_not_count(ann):
    ann.call("POST", "/clips", {"html": write_story("bridge"), "url": "https://post.example/pond"})
    assert NOTICE in suggest(ann, "pond")


@pytest.mark.chromium
def test_the_picker_says_that_a_taught_part_is_missing(ann, web, tab_of):
    with_facts = write_story("pond").replace("</h1>", "</h1><ul class=facts><li>Ten days<li>No cost</ul>")
    ann.clip(with_facts, url=f"{web.origin}/pond", keep=["h1", ".facts", ".b"])
    web.put("/ferry", write_story("ferry"))
    tab = tab_of(ann)
    tab.open(f"{web.origin}/ferry")
    expect(tab.page.locator("#basis")).to_contain_text("a taught part is missing: a list")
