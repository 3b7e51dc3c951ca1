"""The commands as a user starts them, each in a process of its own."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest
import requests

COMMAND = [sys.executable, "-m", "clipwell"]


@dataclass
class Started:
    """A running server, with all that it printed up to its first link."""

    output: str
    home: Path

    @property
    def link(self):
        return self.output.split()[-1]

    @property
    def origin(self):
        return self.link.partition("/join")[0]


@contextmanager
def start(command):
    with subprocess.Popen([*COMMAND, command, "--port", "0"], stderr=subprocess.PIPE, text=True) as process:
        try:
            output = ""
            while "/join/" not in output:
                line = process.stderr.readline()
                assert line, output
                output += line
            yield Started(output, Path(os.environ["CLIPWELL_HOME"]))
        finally:
            process.terminate()
    assert process.returncode == 0


def run_user_command(*arguments, stdin=""):
    return subprocess.run([*COMMAND, "user", *arguments], input=stdin, capture_output=True, text=True, check=True)


def submit_form(url, **fields):
    with requests.Session() as session:
        csrf_token = re.search(r'token" value="(\w+)', session.get(url).text)[1]
        return session.post(url, fields | {"csrfmiddlewaretoken": csrf_token})


@pytest.fixture
def server(monkeypatch):
    """A server at its first start, on a machine without a browser."""
    monkeypatch.setenv("CLIPWELL_BROWSER", "no-such-program")
    with start("serve") as started:
        yield started


@pytest.fixture
def bobs_api(server):
    """A session with the token of a new account, which has saved one clip."""
    token = run_user_command("add", "bob", "--token").stdout.splitlines()[-1]
    with requests.Session() as session:
        session.headers["Authorization"] = f"Bearer {token}"
        clip = {"url": "https://example.com/", "html": "<h1>Soup</h1>"}
        assert session.post(f"{server.origin}/api/v1/clips", json=clip).status_code == 201
        yield session


def test_the_first_link_makes_one_administrator(server):
    assert server.origin.startswith("http://127.0.0.1:")
    assert "People" in submit_form(server.link, name="ann", password="some long words").text
    assert requests.get(server.link).status_code == 404
    run_user_command("add", "bob")
    assert run_user_command("list").stdout == "ann\tadministrator\nbob\n"


def test_a_server_without_a_browser_says_what_is_off(server, bobs_api):
    assert "PDF files and pages that need scripts are off" in server.output
    [clip] = bobs_api.get(f"{server.origin}/api/v1/clips").json()["items"]
    assert "install Chromium" in bobs_api.get(f"{server.origin}/api/v1/clips/{clip['id']}/export?format=pdf").text


def test_a_password_is_changed_by_a_link_or_by_a_command(server, bobs_api):
    reset_path = re.search("/join/.*", run_user_command("reset", "bob").stderr)[0]
    assert "Soup" in submit_form(server.origin + reset_path, password="other long words").text
    run_user_command("password", "bob", stdin="the last words\n")
    assert "Soup" in submit_form(f"{server.origin}/login", name="bob", password="the last words").text


def test_the_data_folder_is_private(server, bobs_api):
    assert not [path for path in server.home.rglob("*") if path.stat().st_mode & 0o077]


def test_the_demo_has_its_own_web_and_keeps_nothing():
    with start("demo") as demo, requests.Session() as session:
        library = session.get(demo.link)
        sample = re.search(r'name="url" value="(http.*?)"', library.text)[1]
        form = {"url": sample, "csrfmiddlewaretoken": session.cookies["clipwell_csrf"]}
        assert "Leek and barley soup" in session.post(f"{library.url}new", form).text
    assert not demo.home.exists()


def test_the_first_commands_may_start_at_once():
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(run_user_command, "add"), "abc"))
    assert run_user_command("list").stdout.split() == ["a", "b", "c"]


def test_a_token_can_be_made_for_an_account_that_exists():
    run_user_command("add", "ann")
    assert run_user_command("token", "ann").stdout.startswith("cw_")
