"""One real server, in this process, whose tables are emptied for each test. TEST_DATABASE=postgres puts it on PostgreSQL and Redis."""

import atexit
import os
import shutil
import tempfile
import threading
from contextlib import closing
from unittest import mock

import pytest
import requests
from django.conf import settings
from django.core.cache import cache
from support.desktop import Desktop
from support.services import Postgres, Redis

from clipwell import server

HOME = tempfile.mkdtemp()
atexit.register(shutil.rmtree, HOME, ignore_errors=True)
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop in the tests' thread
SERVICES = {"CLIPWELL_DATABASE_URL": "", "CLIPWELL_REDIS_URL": ""}
if os.environ.get("TEST_DATABASE") == "postgres":
    postgres = Postgres()
    atexit.register(postgres.close)
    redis = Redis()
    atexit.register(redis.close)
    SERVICES = {"CLIPWELL_DATABASE_URL": postgres.new_database(), "CLIPWELL_REDIS_URL": redis.url}
with mock.patch.dict(os.environ, CLIPWELL_HOME=HOME, **SERVICES), mock.patch("os.umask"):
    server.prepare()
settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

from clipwell.server import fetching  # noqa: E402
from clipwell.server.accounts import logins, models, people  # noqa: E402
from clipwell.server.clips.models import Blob  # noqa: E402
from clipwell.server.demo.web import DemoWeb  # noqa: E402
from clipwell.server.live.models import Host  # noqa: E402
from clipwell.server.serving import Server  # noqa: E402

PASSWORD = "a long enough password"


@pytest.fixture(scope="session")
def origin():
    web = Server("127.0.0.1", 0)
    threading.Thread(target=web.run, daemon=True).start()
    with fetching.browser():
        yield web.url


@pytest.fixture(scope="session")
def demo():
    with DemoWeb() as web:
        web.age = lambda: 0
        yield web
        web.shutdown()


@pytest.fixture(autouse=True)
def empty_server(isolated, monkeypatch, web, demo):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},{demo.host}")
    for model in (models.Account, models.Group, models.Invitation, models.FailedLogin, models.Settings, Blob, Host):
        model.objects.all().delete()
    cache.clear()


class Person:
    """An account, with a token for the API."""

    def __init__(self, origin, name, **options):
        self.origin = origin
        self.name = name
        self.password = PASSWORD
        self.account = people.add_account(name, PASSWORD, **options)
        self.token = logins.add_token(self.account, "Tests")[1]

    def call(self, method, path, body=None, status=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        response = requests.request(method, f"{self.origin}/api/v1{path}", json=body, headers=headers, **options)
        assert response.status_code == status if status else response.ok, response.text
        return response

    def clip(self, html, url="https://example.com/a", keep=("body",), **more):
        return self.call("POST", "/clips", {"url": url, "html": html, "keep": list(keep), **more}, 201).json()

    def export(self, clip_id, format_name):
        return self.call("GET", f"/clips/{clip_id}/export", params={"format": format_name})

    def titles(self, **query):
        return [clip["title"] for clip in self.call("GET", "/clips", params=query).json()["items"]]

    def session(self):
        session = requests.Session()
        session.headers["Connection"] = "close"
        session.get(f"{self.origin}/login")
        session.headers["X-CSRFToken"] = session.cookies["clipwell_csrf"]
        session.post(f"{self.origin}/login", {"name": self.name, "password": self.password}).raise_for_status()
        session.headers["X-CSRFToken"] = session.cookies["clipwell_csrf"]
        return session


@pytest.fixture
def ann(origin):
    return Person(origin, "ann", is_admin=True)


@pytest.fixture
def bob(origin):
    return Person(origin, "bob")


class Tab:
    """A person's browser, which acts on the picker with a real mouse."""

    def __init__(self, context, person):
        self.page = context.new_page()
        self.origin = person.origin
        self.errors = []
        self.page.set_default_timeout(10_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(person.origin)
        self.page.get_by_label("Name").fill(person.name)
        self.page.get_by_label("Password").fill(person.password)
        self.press("Log in")
        self.preview = self.page.frame_locator("#preview").locator("article")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open(self, url):
        self.page.goto(self.origin)
        self.page.get_by_label("Paste the address").fill(url)
        self.press("Open")
        self.page.wait_for_selector("#stage[aria-busy=false]")
        self.page.wait_for_load_state()

    def box(self, selector):
        element = self.page.frame_locator("#page").locator(selector).first
        element.evaluate("each => each.scrollIntoView({block: 'nearest'})")
        return element.bounding_box()

    def click(self, selector):
        box = self.box(selector)
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def save(self):
        """Save the selection, and return the clip's id."""
        self.press("Save")
        self.page.wait_for_url("**/clips/*")
        return self.page.url.rpartition("/")[2]


@pytest.fixture
def desktop():
    with closing(Desktop()) as started:
        yield started


@pytest.fixture
def tab_of(browser):
    contexts = []
    tabs = []

    def start(person, **options):
        options.setdefault("viewport", {"width": 1280, "height": 900})
        context = browser.new_context(**options)
        contexts.append(context)
        tabs.append(Tab(context, person))
        return tabs[-1]

    yield start
    for context in contexts:
        context.close()
    assert not [error for tab in tabs for error in tab.errors]
