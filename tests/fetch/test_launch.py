"""The check at start-up, with scripts in place of Chromium and of `unshare`."""

import asyncio
import os
import sys

import pytest

from clipwell.errors import NoBrowserError
from clipwell.fetch.launch import Launcher

DENIED = "echo 'Failed to move to new namespace: errno = Operation not permitted' >&2; exit 133"


@pytest.fixture
def check(monkeypatch, tmp_path):
    """Runs the check as an ordinary user of Linux."""

    def run(*, browser, unshare):
        for name, script in {"browser": browser, "unshare": unshare}.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o700)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.setenv("CLIPWELL_BROWSER", "browser")
        monkeypatch.setattr(os, "geteuid", lambda: 1000)
        monkeypatch.setattr(sys, "platform", "linux")
        asyncio.run(Launcher().check())

    return run


def test_denied_namespaces_are_explained_with_the_remedy(check):
    with pytest.raises(NoBrowserError, match=r"needs user namespaces.*seccomp"):
        check(browser=DENIED, unshare="exit 1")


def test_no_browser_is_started_where_namespaces_work(check, tmp_path):
    check(browser=f"touch '{tmp_path}/started'", unshare="exit 0")
    assert not (tmp_path / "started").exists()


def test_another_failure_to_start_does_not_fail_the_check(check, tmp_path):
    check(browser=f"touch '{tmp_path}/started'; exit 1", unshare="exit 1")
    assert (tmp_path / "started").exists()
