"""Walls on a page that is fetched for the first time."""

import pytest

from clipwell import Page
from clipwell.page.walls import find_wall


@pytest.mark.parametrize(
    ("html", "wall"),
    [
        (
            "<title>Before you continue</title><p>We store things on your device.<form action=/consent><button>OK</button></form>",
            "consent",
        ),
        (
            "<h1>The Bugle</h1><div class=consent-box><p>We and our partners store data.<button>Accept</button></div>",
            "consent",
        ),
        ("<title>Just a moment...</title><p>This takes a few seconds.", "bot check"),
        ("<h1>The Bugle</h1><form><label>Name <input></label><input type=password></form>", "login"),
        ("<title>404 Not Found</title><h1>Not Found</h1>", "error"),
    ],
)
def test_it_is_a_wall(html, wall):
    assert wall in find_wall(Page(html))


@pytest.mark.parametrize(
    "html",
    [
        "<title>Fixing the error EADDRINUSE</title><h1>Fixing the error EADDRINUSE</h1><p>Stop the other process.",
        "<h1>Fog</h1><p>The river wears its morning coat, and will not say who sent it.<div id=cookie-bar>We use cookies <button>Accept</button></div>",
        "<body class=tag-cookies><h1>Oat cookies</h1><p>Mix, roll and bake.",
        "<h1>Opening hours</h1><p>We are open from nine to five on weekdays, and until noon on Saturdays.<form><input type=password></form>",
        f"<form hidden><input type=password></form><noscript>{'A long thread. ' * 200}</noscript>",
    ],
)
def test_a_short_real_page_is_none(html):
    assert find_wall(Page(html)) is None
