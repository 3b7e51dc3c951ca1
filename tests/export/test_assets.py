import threading
from importlib import import_module

import pytest
from support.files import image
from support.markup import select

from clipwell import Page, export, fetch
from clipwell.export import assets
from clipwell.page import Asset


@pytest.fixture
def gather(web):
    def run(html):
        selection = Page(html, f"{web.origin}/private?key=1").select("body")
        return export.gather(selection, fetch.loader(fetch.Gate().with_user_url(web.origin), selection.page.url))

    return run


def test_a_bad_image_costs_only_that_image(web, gather, monkeypatch):
    monkeypatch.setattr(import_module("clipwell.fetch.download"), "ASSET_LIMITS", fetch.Limits(0.5, 100_000))
    web.put("/good", image(), Content_Type="text/plain")
    web.put("/huge", bytes(200_000))
    web.put("/bomb", image((9000, 9000), mode="1", colour=0))
    web.put("/cut", image((300, 300))[:200])
    web.put("/page", "<!doctype html><html>Log in<svg></svg>")
    web.hang("/slow")
    causes = {
        "huge": "larger",
        "bomb": "megapixels",
        "cut": "damaged",
        "page": "not an image",
        "slow": "timed out",
        "none": "404",
    }
    selection, missing = gather("".join(f"<img src=/{name} alt={name}>" for name in ["good", *causes]))
    assert [asset.media_type for asset in selection.assets.values()] == ["image/png"]
    assert all(cause in missing[f"{web.origin}/{name}"] for name, cause in causes.items())
    document = export.html(selection)
    assert document.count("<img") == 1
    assert f'<a href="{web.origin}/slow">[slow]</a>' in document


def test_images_pass_the_gate_and_tell_only_the_origin(web, start_web, gather):
    other = start_web()
    web.put("/a", image())
    assert (
        "CLIPWELL_ALLOW_PRIVATE"
        in gather(f"<img src=/a><img src={other.put('/b', image())}>").missing[f"{other.origin}/b"]
    )
    assert not other.requests
    assert web.requests[0][1]["Referer"] == f"{web.origin}/"


def test_images_load_side_by_side_and_once():
    meeting, asked = threading.Barrier(3, timeout=10), []

    def load(address):
        asked.append(address)
        meeting.wait()
        return Asset("image/png", image())

    gathered = export.gather(select("<img src=1><img src=2><img src=3><img src=1>"), load)
    assert not export.gather(gathered.selection, load).missing
    assert len(asked) == 3


@pytest.mark.parametrize(("limit", "value"), [("MAX_ASSETS", 10), ("MAX_BYTES", 500), ("SECONDS", -1)])
def test_loading_stops_at_a_limit(monkeypatch, limit, value):
    monkeypatch.setattr(assets, limit, value)
    selection, missing = export.gather(
        select("".join(f"<img src={n}>" for n in range(50))), lambda _: Asset("", image())
    )
    assert len(selection.assets) + len(missing) == 50
    assert len(selection.assets) <= 10 + assets.MAX_CONCURRENT_LOADS
