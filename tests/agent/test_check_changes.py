import threading
from pathlib import Path

import pytest
from mcp import MCPError
from support.gated_sites import ABOUT, send

from clipwell.agent import watching
from clipwell.home import home

SOUP = (Path(__file__).parents[1] / "support" / "site" / "soup.html").read_text()
BOT_CHECK = "<title>Just a moment...</title><p>Checking your browser"
RECALL = "<div class=notice><h2>Recall</h2><p>One batch of barley has been withdrawn from sale.</p></div>"


def kettle(price):
    return f"<title>Kettle</title><h1>Kettle</h1><p>Price: <b class=price>{price}</b></p>{ABOUT}"


@pytest.fixture
def look(agent, web):
    """Serves a page, and asks what has changed on it."""

    def serve_and_check(html, http_status=200, **arguments):
        return agent.call("check_changes", url=web.put("/", html, http_status), **arguments)

    return serve_and_check


def test_a_part_named_by_its_words_is_followed_and_each_change_is_told_once(look):
    first, same, changed, after = (look(kettle(price), keep=["text=€38"]) for price in ("€38", "€38", "€29", "€29"))
    assert [each["status"] for each in (first, same, changed, after)] == [
        "first_look",
        "unchanged",
        "changed",
        "unchanged",
    ]
    assert (first["text"], changed["text"], changed["difference"]) == ("€38", "€29", "- €38\n+ €29")
    assert first["last_found"] is None
    assert same["last_found"] <= changed["last_found"] <= after["last_found"]


@pytest.mark.parametrize("keep", [[], ["body"]])
@pytest.mark.parametrize("place", ['<div class="story">', '<section class="recipe">', "<h2>Method", "</article>"])
def test_a_new_section_is_a_change(look, place, keep):
    look(SOUP, keep=keep)
    assert "withdrawn" in look(SOUP.replace(place, RECALL + place), keep=keep)["difference"]


def test_without_selectors_the_footer_does_not_count(look):
    look(SOUP)
    assert look(SOUP.replace("A made-up site", "An invented site"))["status"] == "unchanged"


@pytest.mark.parametrize(("drop", "words"), [(".story", "first frost"), ("h1", "barley soup</h1>")])
def test_what_is_dropped_from_the_main_content_does_not_count(look, drop, words):
    look(SOUP, drop=[drop])
    assert look(SOUP.replace(words, f"new {words}"), drop=[drop])["status"] == "unchanged"


def test_without_selectors_only_the_taught_parts_count(look, user, web):
    user("clip", web.put("/taught", SOUP), "--keep", "h1", "--keep", ".ingredients", "--learn")
    look(SOUP)
    assert look(SOUP.replace("first frost", "first snow"))["status"] == "unchanged"
    assert look(SOUP.replace("2 leeks", "3 leeks"))["status"] == "changed"


def test_an_ignored_line_is_no_change(look):
    look(SOUP)
    assert look(SOUP.replace("first frost", "first snow"), ignore=["came early"])["status"] == "unchanged"


def test_a_page_that_alternates_is_never_called_unchanged(look):
    look(kettle("€38"), keep=[".price"])
    assert {look(kettle(price), keep=[".price"])["status"] for price in ["€29", "€38"] * 6} == {"changed"}


@pytest.mark.parametrize(
    ("html", "http_status", "statuses"),
    [
        (BOT_CHECK, 200, {"blocked"}),
        ("", 503, {"unreachable"}),
        (f"<title>Kettle</title><h1>Kettle</h1>{ABOUT}", 200, {"gone", "unsure"}),
    ],
)
def test_a_part_that_is_not_found_has_no_content_and_loses_no_change(look, html, http_status, statuses):
    look(kettle("€38"), keep=[".price"])
    for _ in range(2):
        result = look(html, http_status, keep=[".price"])
        assert result["status"] in statuses
        assert result["reason"]
        assert (result["text"], result["difference"]) == (None, None)
    assert "+ €29" in look(kettle("€29"), keep=[".price"])["difference"]


def test_starting_over_forgets_the_last_look_unless_it_fails(agent, look, web):
    look(kettle("€38"), keep=[".price"])
    agent.error_of("check_changes", url=web.put("/", BOT_CHECK), keep=[".price"], start_over=True)
    assert look(kettle("€29"), keep=[".price"])["status"] == "changed"
    assert look(kettle("€12"), keep=[".price"], start_over=True)["status"] == "first_look"
    assert look(kettle("€12"), keep=[".price"])["status"] == "unchanged"


def test_a_long_difference_is_cut_with_a_cursor(agent, look):
    def report(word):
        return "<article>" + "".join(f"<p>Line {number} of the {word} report, in full." for number in range(700))

    look(report("old"), keep=["article"])
    result = look(report("new"), keep=["article"])
    assert result["more_text"]
    assert agent.call("read_more", cursor=result["more_difference"]["cursor"])["text"]


def test_the_watch_that_was_checked_longest_ago_makes_room(look, monkeypatch):
    monkeypatch.setattr(watching, "MAX_WATCHED_URLS", 2)
    for selector in ("h1", ".price", "h1", "p"):
        look(kettle("€38"), keep=[selector])
    assert look(kettle("€38"), keep=["h1"])["status"] == "unchanged"
    assert look(kettle("€38"), keep=[".price"])["status"] == "first_look"


def test_the_state_is_private_and_in_a_folder_of_its_own(look):
    for price in ("€38", "€29"):
        look(kettle(price), keep=[".price"])
    assert [path.name for path in home().iterdir()] == ["agent"]
    assert not any(path.stat().st_mode & 0o077 for path in home().rglob("*"))


def test_a_named_clip_is_checked_without_using_up_the_users_alert(start_agent, user, web, tmp_path):
    path = tmp_path / "price.clip"
    user("clip", web.put("/", kettle("€38")), "--keep", ".price", "--save", path)
    agent = start_agent(path)
    web.put("/", kettle("€29"))
    assert agent.call("check_changes", clip="price")["difference"] == "- €38\n+ €29"
    assert agent.call("check_changes", clip="price")["status"] == "unchanged"
    assert "+ €29" in user("watch", path)


def test_a_named_clip_opens_no_private_host(start_agent, user, start_web, tmp_path):
    private = start_web()
    path = tmp_path / "price.clip"
    user("clip", private.put("/", kettle("€38")), "--keep", ".price", "--save", path)
    private.requests.clear()
    assert "CLIPWELL_ALLOW_PRIVATE" in start_agent(path).call("check_changes", clip="price")["reason"]
    assert not private.requests


@pytest.mark.parametrize("arguments", [{}, {"url": "x", "clip": "price"}, {"clip": "price", "keep": ["p"]}])
def test_arguments_that_do_not_fit_together_are_refused(agent, arguments):
    assert "url" in agent.error_of("check_changes", **arguments)


@pytest.mark.slow
def test_a_change_is_told_again_if_the_client_had_stopped_waiting(start_agent, web):
    agent = start_agent(stdio=True)
    arguments = {"url": web.put("/", kettle("€38")), "keep": [".price"]}
    agent.call("check_changes", **arguments)
    may_answer = threading.Event()
    web.script("/", lambda handler: may_answer.wait(30) and send(handler, kettle("€29")))
    with pytest.raises(MCPError):
        agent.start("check_changes", seconds=0.5, **arguments).result()
    agent.list_tools()  # so the server has read the cancellation
    may_answer.set()
    assert agent.call("check_changes", **arguments)["status"] == "changed"
