"""The demo's ready board."""

from dataclasses import replace

from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.boards import service as board_service
from clipwell.server.boards.models import Board
from clipwell.server.clips import assets, library, pages
from clipwell.server.live.models import Live

# Each sample, its tile's title, what is kept of it, and its place.
TILES = [
    ("A product", "Copper kettle", ".price", {"x": 0, "y": 0, "w": 4, "h": 3}),
    ("A table of rates", "What they pay for a dollar", "td:nth-child(-n+2)", {"x": 4, "y": 0, "w": 4, "h": 8}),
    ("A news story", "Today's ferry", ".today", {"x": 0, "y": 3, "w": 4, "h": 5}),
    ("A recipe", "For the soup", ".recipe ul", {"x": 8, "y": 0, "w": 4, "h": 5}),
]
SECONDS = 10


def make_board(account: Account, samples: dict[str, str]) -> None:
    board = board_service.rename(Board(owner=account), "Morning")
    for sample, title, keep, place in TILES:
        page = pages.obtain(samples[sample], None).page
        clip = library.add(
            pages.store(account, page), replace(page.select(keep), width=1000), library.Details(title), teaches=False
        )
        assets.keep_soon(clip)
        board_service.add_tile(board, clip, place)
    Live.objects.update(interval=SECONDS, due=timezone.now(), on_change=True)
