"""The commands as a user starts them, each in a process of its own."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import requests

COMMAND = [sys.executable, "-m", "clipwell"]


@contextmanager
def started(name):
    """All that it said on starting, and its link."""
    with subprocess.Popen([*COMMAND, name, "--port", "0"], stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while "/join/" not in said:
                line = process.stderr.readline()
                assert line, said
                said += line
            yield said, said.split()[-1]
        finally:
            process.terminate()
    assert process.returncode == 0


def user(*arguments, stdin=""):
    return subprocess.run([*COMMAND, "user", *arguments], input=stdin, capture_output=True, text=True, check=True)


def submit(url, **fields):
    with requests.Session() as session:
        form = session.get(url).text
        return session.post(url, fields | {"csrfmiddlewaretoken": re.search(r'token" value="(\w+)', form)[1]})


def test_from_the_first_start_to_a_clip(monkeypatch):
    monkeypatch.setenv("CLIPWELL_BROWSER", "no-such-program")
    with started("serve") as (said, link):
        origin = link.partition("/join")[0]
        assert origin.startswith("http://127.0.0.1:")
        assert "PDF files and pages that need scripts are off" in said
        assert "People" in submit(link, name="ann", password="some long words").text
        assert requests.get(link).status_code == 404

        headers = {"Authorization": f"Bearer {user('add', 'bob', '--token').stdout.splitlines()[-1]}"}
        clip = requests.post(
            f"{origin}/api/v1/clips", json={"url": "https://example.com/", "html": "<h1>Soup</h1>"}, headers=headers
        )
        assert clip.status_code == 201
        assert (
            "install Chromium"
            in requests.get(f"{origin}/api/v1/clips/{clip.json()['id']}/export?format=pdf", headers=headers).text
        )

        assert (
            "Soup"
            in submit(origin + re.search("/join/.*", user("reset", "bob").stderr)[0], password="other long words").text
        )
        user("password", "bob", stdin="the last words\n")
        assert "Soup" in submit(f"{origin}/login", name="bob", password="the last words").text
        assert user("list").stdout == "ann\tadministrator\nbob\n"
        assert not any(path.stat().st_mode & 0o077 for path in Path(os.environ["CLIPWELL_HOME"]).rglob("*"))


def test_the_demo_has_its_own_web_and_keeps_nothing():
    with started("demo") as (_, link), requests.Session() as session:
        library = session.get(link)
        sample = re.search(r'name="url" value="(http.*?)"', library.text)[1]
        picker = session.post(
            f"{library.url}new", {"url": sample, "csrfmiddlewaretoken": session.cookies["clipwell_csrf"]}
        )
        assert "Leek and barley soup" in picker.text
    assert not Path(os.environ["CLIPWELL_HOME"]).exists()


def test_the_first_commands_may_start_at_once():
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(user, "add"), "abc"))
    assert user("list").stdout.split() == ["a", "b", "c"]


def test_a_token_can_be_made_for_an_account_that_exists():
    user("add", "ann")
    assert user("token", "ann").stdout.startswith("cw_")
