"""A pytest plugin that marks the tests that need another program, so that `make check` can leave them out.

A test gets a mark from the fixtures that it uses, or carries it itself. It fails if it starts a program without that
program's mark. pyproject.toml describes the marks.
"""

import os

import pytest
from playwright import async_api, sync_api

MARK_BY_FIXTURE = {
    "browser": "chromium",
    "chromium": "chromium",
    "playwright": "chromium",
    "printer": "chromium",
    "firefox": "firefox",
    "desktop": "screen",
    "postgres": "postgres",
    "redis": "redis",
}
PROGRAMS_BY_MARK = {
    "chromium": ["chromium"],  # the first name that clipwell looks for
    "firefox": ["firefox", "firefox-esr"],
    "screen": ["Xvfb", "xdotool"],
    "java": ["java", "epubcheck"],
    "poppler": ["pdftotext"],
    "postgres": ["initdb"],
    "redis": ["redis-server"],
    "npm": ["node", "npm"],
    "curl": ["curl"],
    "install": ["pip"],
}
# The ways to Chromium that do not look at PATH. The server's own browser stays open from one test to the next.
PLAYWRIGHT_METHODS = [
    (sync_api.BrowserType, "launch"),
    (sync_api.BrowserType, "launch_persistent_context"),
    (async_api.Browser, "new_context"),
]


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in getattr(item, "fixturenames", ()):
            if fixture in MARK_BY_FIXTURE:
                item.add_marker(MARK_BY_FIXTURE[fixture])
        if isinstance(item, pytest.DoctestItem) and "Browser()" in item.dtest.docstring:
            item.add_marker("chromium")
        if any(mark.name in PROGRAMS_BY_MARK for mark in item.iter_markers()):
            item.add_marker("external")


class Stubs:
    """For each mark, a folder of scripts with its programs' names. Each script logs that mark and fails."""

    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self.log.touch()
        for mark, programs in PROGRAMS_BY_MARK.items():
            (folder / mark).mkdir()
            for program in programs:
                script = folder / mark / program
                script.write_text(f"#!/bin/sh\necho {mark} >> '{self.log}'\nexit 1\n")
                script.chmod(0o755)

    def refuse_chromium(self, *_arguments, **_options):
        self.log.write_text("chromium\n")
        raise RuntimeError("this test has no chromium mark")

    def pop_logged_marks(self):
        marks = sorted(set(self.log.read_text().split()))
        if marks:
            self.log.write_text("")
        return marks


@pytest.fixture(scope="session")
def program_stubs(tmp_path_factory):
    return Stubs(tmp_path_factory.mktemp("stubs"))


@pytest.fixture(autouse=True)
def forbid_unmarked_programs(request, program_stubs, monkeypatch):
    """Fail a test that starts a program without its mark, even in a child process or if it catches the error."""
    forbidden = [mark for mark in PROGRAMS_BY_MARK if not request.node.get_closest_marker(mark)]
    for mark in forbidden:
        monkeypatch.setenv("PATH", str(program_stubs.folder / mark), prepend=os.pathsep)
    if "chromium" in forbidden:
        monkeypatch.delenv("CLIPWELL_BROWSER", raising=False)
        for owner, method in PLAYWRIGHT_METHODS:
            monkeypatch.setattr(owner, method, program_stubs.refuse_chromium)
    yield
    if missing := program_stubs.pop_logged_marks():
        decorators = " and ".join(f"@pytest.mark.{mark}" for mark in missing)
        pytest.fail(f"This test starts another program, so it needs {decorators}.", pytrace=False)
