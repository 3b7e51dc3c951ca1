"""Importing an archive again, and what a live clip has after its move."""

import pytest

from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board
from clipwell.server.clips.models import Clip, Lesson
from clipwell.server.live.models import Live

PAGE = "<title>Kettle</title><h1>Kettle</h1><p id=price>€39.00</p><p id=stock>In stock</p>"


def export(person):
    return {"files": ("a.zip", person.call("GET", "/archive").content)}


def add_to_board(person, title):
    clip = Clip.objects.get(pk=person.clip(f"<p>{title}", f"https://example.com/{title}")["id"])
    board = Board.objects.filter(owner=person.account).first() or board_service.create(person.account, "Home")
    board_service.add_tile(board, clip, {})


@pytest.fixture
def watch(ann, web):
    clip_id = ann.call("POST", "/clips", {"url": web.put("/kettle", PAGE), "keep": ["#price"]}).json()["id"]
    ann.call("PATCH", f"/clips/{clip_id}/live", {"interval": 3600})
    return clip_id


@pytest.fixture
def bobs_board(ann, bob):
    add_to_board(ann, "one")
    add_to_board(ann, "two")
    bob.call("POST", "/archive", files=export(ann))
    return Board.objects.get(owner=bob.account)


def test_a_board_that_has_lost_a_tile_is_not_doubled(ann, bob, bobs_board):
    bobs_board.tiles.first().delete()
    bob.call("POST", "/archive", files=export(ann))
    assert Board.objects.get(owner=bob.account).tiles.count() == 1


def test_a_later_export_puts_its_new_clips_on_the_same_board(ann, bob, bobs_board):
    add_to_board(ann, "three")
    bob.call("POST", "/archive", files=export(ann))
    assert Board.objects.get(owner=bob.account).tiles.count() == 3


def test_an_import_puts_nothing_on_a_shared_board(ann, bob, bobs_board):
    Board.objects.filter(pk=bobs_board.pk).update(link="key")
    add_to_board(ann, "three")
    result = bob.call("POST", "/archive", files=export(ann)).json()
    assert bobs_board.tiles.count() == 2
    assert "it is shared" in result["warnings"][0]


def test_a_clip_whose_selection_has_changed_is_not_doubled(ann, bob):
    clip = ann.clip(PAGE, keep=["#price"])
    bob.call("POST", "/archive", files=export(ann))
    ann.call("PATCH", f"/clips/{clip['id']}", {"keep": ["#stock"]})
    result = bob.call("POST", "/archive", files=export(ann)).json()
    assert (result["added"], result["present"]) == (0, 1)
    assert "another selection" in result["warnings"][0]


def test_a_broken_live_clip_can_be_repaired_after_its_move(ann, bob, web, watch):
    web.put("/kettle", "<title>Kettle</title><h1>Kettle</h1><p>Ask us for a quote, and we will call you back.</p>")
    assert ann.call("POST", f"/clips/{watch}/refresh").json()["latest_page"]
    bob.call("POST", "/archive", files=export(ann))
    live = Live.objects.get(clip__owner=bob.account)
    picker = bob.session().get(f"{bob.origin}/pages/{live.latest_page_id}?clip={live.pk}")
    assert picker.ok
    assert live.latest_page.source_id == Live.objects.get(pk=watch).latest_page.source_id


def test_the_note_about_missing_pictures_moves_too(ann, bob):
    ann.clip(PAGE)
    missing = {"https://example.com/a.png": "the server answered 404"}
    Clip.objects.update(missing=missing)
    bob.call("POST", "/archive", files=export(ann))
    assert Clip.objects.get(owner=bob.account).missing == missing


def test_a_live_clip_teaches_its_latest_pick(ann, bob, watch):
    page_id = ann.call("GET", f"/clips/{watch}").json()["page"]
    ann.call("POST", f"/clips/{watch}/repair", {"page": page_id, "keep": ["#stock"]})
    bob.call("POST", "/archive", files=export(ann))
    assert Lesson.objects.get(owner=bob.account).keep == Lesson.objects.get(owner=ann.account).keep
    assert Lesson.objects.get(owner=bob.account).keep != Clip.objects.get(owner=bob.account).keep


def test_a_live_clip_beyond_the_quota_arrives_paused_and_is_named(ann, bob, watch, monkeypatch):
    monkeypatch.setattr("django.conf.settings.QUOTA_LIVE", 0)
    result = bob.call("POST", "/archive", files=export(ann)).json()
    live = Live.objects.get(clip__owner=bob.account)
    assert (live.interval, live.paused_interval) == (None, 3600)
    assert result["warnings"][0].startswith("“Kettle”")


def test_a_failed_import_shows_no_success(ann):
    page = ann.session().post(f"{ann.origin}/import", files={"files": ("a.clip", b"junk")}).text
    assert "damaged" in page
    assert "Imported 0" not in page
