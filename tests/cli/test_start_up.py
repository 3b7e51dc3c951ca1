"""Starting up is most of the time that one page takes, so plain clipping must not import what it has no use for."""

import subprocess
import sys

import pytest

UNNEEDED_MODULES = {
    "numpy.ma",
    "requests",
    "email.message",
    "sqlite3",
    "clipwell.convert.feed",
    "clipwell.mining",
    "clipwell.dom.next_link",
    "clipwell.content.amounts",
}


@pytest.mark.parametrize("is_taught", [False, True])
def test_clipping_a_saved_page_imports_little(run, is_taught):
    if is_taught:
        run("clip soup.html --keep h1 --keep .recipe --drop .ad --learn")
        run("clip stew.html")  # which fits the site's model, and stores it
    command = [sys.executable, "-X", "importtime", "-m", "clipwell", "clip", "stew.html"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "numpy" in imported
    assert not imported & UNNEEDED_MODULES
