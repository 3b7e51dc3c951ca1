import dataclasses
import gzip
import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from support.markup import selections

from clipwell import InputError, Page, Selection
from clipwell.page import clipfile


@pytest.fixture
def saved(tmp_path):
    Page("<p>one<p>two").select("p").save(tmp_path / "a.clip")
    return tmp_path / "a.clip"


def rewrite(path, **changes):
    path.write_bytes(gzip.compress(json.dumps(json.loads(gzip.decompress(path.read_bytes())) | changes).encode()))


def test_every_fact_comes_back(tmp_path):
    time = datetime(2027, 1, 2, 3, 4, tzinfo=UTC)
    page = Page("<meta charset=koi8-r><p>щи <b>да</b>".encode("koi8-r"), "https://example.com/", time=time, status=203)
    assets = {"https://example.com/a.png": clipfile.Asset("image/png", b"\x89PNG\0")}
    dataclasses.replace(page.select("p", "b"), width=1280, assets=assets).save(tmp_path / "a.clip")
    loaded = Selection.load(tmp_path / "a.clip")
    assert (loaded.text(), loaded.width, loaded.assets) == ("щи", 1280, assets)
    assert (loaded.page.url, loaded.page.time, loaded.page.status) == (page.url, time, 203)
    assert loaded.page.tree.source == page.tree.source


@given(selection=selections())
def test_marks_survive_on_malformed_pages(selection, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / "soup.clip"
    selection.save(path)
    loaded = Selection.load(path)
    assert (loaded.keep, loaded.drop, loaded.html()) == (selection.keep, selection.drop, selection.html())


def test_marks_survive_a_tree_that_cannot_be_serialized(tmp_path):
    page = Page("<form>a<div></form><form>SECRET</form></div>")
    page.select("body > form", "form form").save(tmp_path / "a.clip")
    assert Selection.load(tmp_path / "a.clip").text() == "a"


def test_only_the_owner_can_read_it(saved):
    assert saved.stat().st_mode & 0o777 == 0o600


def test_no_damage_goes_unnoticed(saved):
    whole, expected = saved.read_bytes(), Selection.load(saved).html()
    for place in range(len(whole)):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 0x10]) + whole[place + 1 :]):
            saved.write_bytes(damaged)
            try:
                outcome = Selection.load(saved).html()
            except InputError as error:
                outcome = str(error)
            assert outcome == expected or "damaged" in outcome


@pytest.mark.parametrize("change", [{"format": "x"}, {"keep": "p"}, {"html": 3}, {"time": None}, {"assets": {"a": 1}}])
def test_wrong_contents(saved, change):
    rewrite(saved, **change)
    with pytest.raises(InputError, match="damaged"):
        Selection.load(saved)


def test_a_newer_version_says_so(saved):
    rewrite(saved, version=2, html=None)
    with pytest.raises(InputError, match="newer clipwell"):
        Selection.load(saved)


def test_a_failed_save_keeps_the_old_file(saved, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        Page("<p>new").select("p").save(saved)
    assert Selection.load(saved).text() == "one\n\ntwo"
    assert list(saved.parent.iterdir()) == [saved]
