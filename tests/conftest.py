import gc
import threading

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright
from support.services import CHROMIUM
from support.web import Web

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture
def no_collector():
    """Turns the garbage collector off, so that whatever is in a cycle stays."""
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def start_web():
    started = []

    def start(tls=None):
        web = Web(tls)
        started.append(web)
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        return web

    yield start
    for web in started:
        web.stop()


@pytest.fixture
def web(start_web):
    return start_web()


@pytest.fixture
def closed_web(start_web):
    """A server that has stopped, so that its port refuses connections."""
    web = start_web()
    web.stop()
    return web


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=[no_names])
        yield chromium
        chromium.close()
