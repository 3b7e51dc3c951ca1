"""Requests at the same moment end in a sensible result."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor

import requests
from support.watching import Watched

from clipwell.server.accounts.models import Account

ROUNDS = 12


def at_once(*jobs):
    barrier = threading.Barrier(len(jobs))

    def run(job):
        barrier.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def request(person, method, path, body=None):
    """Return a function that sends it, and that takes any status."""
    headers = {"Authorization": f"Bearer {person.token}"}
    return lambda: requests.request(method, f"{person.origin}/api/v1{path}", json=body, headers=headers)


def test_edits_of_different_fields_all_last_and_can_be_searched_for(ann):
    path = f"/clips/{ann.clip('<h1>Head</h1><p>Text')['id']}"
    for number in range(ROUNDS):
        edits = {"title": f"title{number}x", "notes": f"note{number}x", "tags": [f"tag{number}x"]}
        keep = {"keep": ["p" if number % 2 else "h1"]}
        at_once(*(request(ann, "PATCH", path, edit) for edit in [keep, *({name: edits[name]} for name in edits)]))
        stored = ann.call("GET", path).json()
        assert {name: stored[name] for name in edits} == edits
        assert ann.titles(q=f"title{number}x note{number}x tag{number}x") == [edits["title"]]


def test_changes_of_different_settings_all_last(ann):
    for number in range(2, ROUNDS):
        changes = [{"edtm": {"insert": number}}, {"awtm": {"parent_tag": number}}]
        at_once(*(request(ann, "PATCH", "/settings", change) for change in changes))
        stored = ann.call("GET", "/settings").json()
        assert (stored["edtm"]["insert"], stored["awtm"]["parent_tag"]) == (number, number)


def test_a_clip_that_is_erased_while_in_use_is_not_found(ann, web, caplog):
    session = ann.session()
    board = f"/boards/{ann.call('POST', '/boards', {'name': 'Ours'}).json()['id']}"
    statuses = set()
    for number in range(ROUNDS):
        watched = Watched(ann, web, f"<h1>Kettle</h1><p id=a>£{number}</p>", "#a")
        path = f"/clips/{watched.id}"
        [tile] = ann.call("POST", f"{board}/tiles", {"clip": watched.id}).json()["tiles"]
        web.put("/", f"<h1>Kettle</h1><p id=a>£{number + 50}</p>")
        pages = (path, f"{path}/live", f"{path}/view", f"{board}/tiles/{tile['id']}")
        answers = at_once(
            lambda path=path: (ann.call("DELETE", path), request(ann, "DELETE", "/deleted")())[1],
            request(ann, "POST", f"{path}/refresh"),
            request(ann, "PATCH", path, {"title": "New", "tags": ["a"]}),
            request(ann, "PATCH", f"{path}/live", {"phrase": "a"}),
            request(ann, "GET", f"{path}/export?format=look"),
            *(lambda page=page: requests.get(ann.origin + page, cookies=session.cookies) for page in pages),
        )
        assert answers[0].status_code == 204
        statuses |= {answer.status_code for answer in answers[1:]}
    assert statuses <= {200, 404}
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


def test_a_clip_that_is_erased_during_its_fetch_is_not_found(ann, web):
    watched = Watched(ann, web, "<h1>Kettle</h1><p id=a>£1</p>", "#a")
    web.put("/", "<h1>Kettle</h1><p id=a>£2</p>")
    answer = web.routes["/"]

    def erase_and_answer(handler):
        ann.call("DELETE", f"/clips/{watched.id}")
        ann.call("DELETE", "/deleted")
        answer(handler)

    web.script("/", erase_and_answer)
    ann.call("POST", f"/clips/{watched.id}/refresh", status=404)


def test_a_repeated_save_makes_one_clip(ann):
    for number in range(ROUNDS):
        page = ann.call("POST", "/pages", {"html": f"<p>Text {number}"}).json()["id"]
        answers = at_once(*[request(ann, "POST", "/clips", {"page": page, "keep": ["p"]})] * 2)
        assert len({answer.json()["id"] for answer in answers}) == 1


def test_joining_twice_at_once_makes_one_account_and_logs_both_in(ann):
    link = ann.call("POST", "/invitations", {}).json()["url"]
    headers = {"X-CSRFToken": "a" * 32}

    def join():
        with requests.Session() as session:
            session.cookies["clipwell_csrf"] = "a" * 32
            return session.post(link, {"name": "cy", "password": "some long words"}, headers=headers).url

    assert at_once(join, join) == [f"{ann.origin}/"] * 2
    assert Account.objects.count() == 2


def test_two_administrators_cannot_demote_each_other(ann):
    root = type(ann)(ann.origin, "root", is_admin=True)
    pairs = ((ann, root), (root, ann))
    at_once(*(request(one, "PATCH", f"/accounts/{other.account.pk}", {"is_admin": False}) for one, other in pairs))
    assert Account.objects.filter(is_admin=True).count() == 1
