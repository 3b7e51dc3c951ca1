import platform
import re
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from django.conf import settings
from django.utils import timezone

from clipwell.server.accounts import tuning
from clipwell.server.operating import status
from clipwell.server.operating.models import Heartbeat


def test_guessing_a_password_is_cut_short(ann, bob):
    session = bob.session()

    def log_in(password):
        return session.post(f"{ann.origin}/login?next=//elsewhere.example", {"name": "ANN", "password": password})

    assert all("do not match" in log_in("wrong").text for _ in range(5))
    assert "Too many wrong passwords" in log_in(ann.password).text
    assert bob.session().get(f"{bob.origin}/account").url.endswith("/account")


def test_a_new_password_ends_other_sessions(ann):
    session = ann.session()
    ann.call("PUT", "/account/password", {"old": "wrong", "new": "some other words"}, 422)
    ann.call("PUT", "/account/password", {"old": ann.password, "new": "some other words"}, 204)
    assert "/login" in session.get(ann.origin).url


def test_a_revoked_token_and_a_disabled_account_are_out(ann, bob):
    session = bob.session()
    ann.call("PATCH", f"/accounts/{bob.account.pk}", {"is_active": False})
    bob.call("GET", "/clips", status=401)
    assert "/login" in session.get(bob.origin).url
    ann.call("PATCH", f"/accounts/{ann.account.pk}", {"is_admin": False}, 422)
    made = ann.call("POST", "/tokens", {"name": "Script"}, 201).json()
    ann.token = made["token"]
    ann.call("DELETE", f"/tokens/{made['id']}")
    ann.call("GET", "/account", status=401)


def test_settings(ann):
    ann.call("PATCH", "/settings", {"mining": {"min_support": 0.3}, "edtm": {"insert": 2}})
    for wrong in ({"mining": {"min_support": 2}}, {"mining": {"other": 1}}, {"edtm": {"delete": 0}}):
        ann.call("PATCH", "/settings", wrong, 422)
    assert (tuning.current().mining.min_support, tuning.current().edtm.insert) == (0.3, 2)
    values = {
        f"{section}.{name}": value
        for section, some in ann.call("GET", "/settings").json().items()
        for name, value in some.items()
    }
    assert "are saved" in ann.session().post(f"{ann.origin}/settings", values | {"awtm.parent_tag": 3}).text
    assert tuning.current().awtm.parent_tag == 3


@pytest.mark.chromium  # it asks for PDF files too
def test_schemathesis_finds_no_server_error(ann, bob, tmp_path):
    clip = ann.clip("<h1>Title</h1><p>Text")
    board = ann.call("POST", "/boards", {"name": "Board"}).json()["id"]
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\nclip_id = {clip["id"]}\npage_id = "{clip["page"]}"\ntoken_id = 0\nboard_id = {board}\n'
    )
    options = "--checks not_a_server_error --max-examples 15 --seed 1 --phases coverage,fuzzing --generation-database none --no-color"
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"{ann.origin}/api/v1/openapi.json",
        *options.split(),
    ]
    command += ["--header", f"Authorization: Bearer {ann.token}", "--exclude-operation-id-regex", "delete_(clip|board)"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-6000:]


def test_the_api_page_loads_nothing_from_a_cdn(origin):
    assert "cdn" not in requests.get(f"{origin}/api/v1/docs").text


def test_enabling_an_account_brings_no_old_session_or_password_link_back(ann, bob):
    session = bob.session()
    link = ann.call("POST", "/invitations", {"account": bob.account.pk}).json()["url"]
    for is_active in (False, True):
        ann.call("PATCH", f"/accounts/{bob.account.pk}", {"is_active": is_active})
    assert "/login" in session.get(bob.origin).url
    assert requests.get(link).status_code == 404
    assert "/login" not in bob.session().get(bob.origin).url


@pytest.mark.parametrize("name", ["अनिल शर्मा", "สมศักดิ์", "O'Brien", "O’Brien", "علی\u200cرضا"])
def test_a_name_may_be_in_any_script(origin, ann, name):
    assert type(ann)(origin, name).session().get(f"{origin}/account").url.endswith("/account")


def test_links_for_others_have_the_public_address(ann, monkeypatch):
    monkeypatch.setattr(settings, "PUBLIC_URL", "https://clips.example.org")
    board = ann.call("POST", "/boards", {"name": "Ours"}).json()["id"]
    links = [
        ann.call("POST", "/invitations", {}).json()["url"],
        re.search(r'value="(\S+/join/\S+)"', ann.session().post(f"{ann.origin}/people", {"action": "invite"}).text)[1],
        ann.call("PUT", f"/boards/{board}/sharing", {"link": True}).json()["link"],
        ann.call("GET", "/feed").json()["url"],
    ]
    assert all(link.startswith("https://clips.example.org/") for link in links)


def test_only_the_right_password_learns_that_an_account_is_disabled(ann, bob):
    session = bob.session()
    ann.call("PATCH", f"/accounts/{bob.account.pk}", {"is_active": False})
    for password, message in ((bob.password, "This account is disabled"), ("wrong", "do not match")):
        assert message in session.post(f"{bob.origin}/login", {"name": "bob", "password": password}).text


def test_connecting_a_browser_again_replaces_its_token(ann):
    first, second = ann.session(), ann.session()
    for session in (first, second, first):
        secret = re.search(r'data-token="(\S+?)"', session.post(f"{ann.origin}/extension/connect").text)[1]
    requests.get(f"{ann.origin}/api/v1/account", headers={"Authorization": f"Bearer {secret}"}).raise_for_status()
    tokens = ann.call("GET", "/tokens").json()[1:]
    assert [bool(token["last_used"]) for token in tokens] == [False, True]


def test_status_counts_no_work_of_a_disabled_account(ann, bob):
    bob.call("POST", "/imports", files={"file": ("list", "https://example.com/")})
    assert ann.call("GET", "/status").json()["queues"]["bookmarks"]["waiting"] == 1
    ann.call("PATCH", f"/accounts/{bob.account.pk}", {"is_active": False})
    assert ann.call("GET", "/status").json()["queues"]["bookmarks"]["waiting"] == 0


def test_status_counts_no_worker_that_has_ended(ann):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        Heartbeat.objects.create(pk=f"{platform.node()}:{ended.pid}", time=timezone.now())
    status.forget_dead_workers()
    status.record_heartbeat()
    assert len(ann.call("GET", "/status").json()["workers"]) == 1
    status.sign_off()
    assert ann.call("GET", "/status").json()["workers"] == []


def test_fields_in_the_wrong_place_are_refused(ann):
    clip = ann.clip("<p>Text")
    assert "query string" in ann.call("GET", f"/clips/{clip['id']}/export", {"format": "pdf"}, 422).text
    assert "in the body" in ann.call("POST", f"/pages/{clip['page']}/export?format=pdf", {}, 422).text


def test_the_api_page_says_where_each_field_goes(origin):
    page = requests.get(f"{origin}/api/v1/docs").text
    assert "`" not in page
    assert all(words in page for words in ("curl", "in the query string", "in the JSON body", "as an uploaded file"))


def test_links_end_with_their_makers_role(ann):
    root = type(ann)(ann.origin, "root", is_admin=True)
    link = root.call("POST", "/invitations", {}).json()["url"]
    ann.call("PATCH", f"/accounts/{root.account.pk}", {"is_admin": False})
    assert requests.get(link).status_code == 404
