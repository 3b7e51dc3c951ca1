import subprocess
import sys
from pathlib import Path

import requests

from clipwell.server.accounts import tuning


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


def test_schemathesis_finds_no_server_error(ann, bob, tmp_path):
    clip, board = ann.clip("<h1>Title</h1><p>Text"), ann.call("POST", "/boards", {"name": "Board"}).json()["id"]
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
    assert "cdn" not in requests.get(f"{ann.origin}/api/v1/docs").text
