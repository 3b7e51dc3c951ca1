"""The demo's ready board."""

from dataclasses import replace
from typing import NamedTuple

from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.boards import service as board_service
from clipwell.server.clips import assets, library, loading, pages
from clipwell.server.clips.models import Clip
from clipwell.server.live import service
from clipwell.server.live.models import Live
from clipwell.track.rows import RowFinder


class DemoTile(NamedTuple):
    sample: str
    title: str
    selector: str
    place: dict[str, int]


TILES = [
    DemoTile("A product", "Copper kettle", ".price", {"x": 0, "y": 0, "w": 4, "h": 3}),
    DemoTile("A table of rates", "What they pay for a dollar", "td:nth-child(-n+2)", {"x": 4, "y": 0, "w": 4, "h": 8}),
    DemoTile("A news story", "Today's ferry", ".today", {"x": 0, "y": 3, "w": 4, "h": 5}),
    DemoTile("A recipe", "For the soup", ".recipe ul", {"x": 8, "y": 0, "w": 4, "h": 5}),
]
CHECK_INTERVAL_SECONDS = 10
JOB_FIELDS = {"job": ".job h2 a", "employer": ".job .employer", "town": ".job .town", "pay": ".job .pay"}


def make_board(account: Account, samples: dict[str, str]) -> None:
    """Make a board of live clips from the sample pages, whose URLs are given by name."""
    board = board_service.create(account, "Morning")
    for tile in TILES:
        page = loading.open_page(account, samples[tile.sample]).page
        stored = pages.store(account, page)
        selection = replace(page.select(tile.selector), width=1000)
        clip = library.add(stored, selection, library.Details(tile.title), teaches=False)
        assets.fetch_for_clip(clip)
        board_service.add_tile(board, clip, tile.place)
    Live.objects.update(on_change=True)
    jobs = _clip_rows(account, samples["A list of jobs"])
    service.start_watching(jobs)
    board_service.add_tile(board, jobs, {"x": 8, "y": 5, "w": 4, "h": 5})
    Live.objects.update(interval=CHECK_INTERVAL_SECONDS, due=timezone.now())


def _clip_rows(account: Account, url: str) -> Clip:
    page = loading.open_page(account, url).page
    example = page.select(fields=JOB_FIELDS)
    selection = RowFinder([example]).find(example).select(example)
    clip = library.add(pages.store(account, page), selection, library.Details("Jobs by the harbour"))
    assets.fetch_for_clip(clip)
    return clip
