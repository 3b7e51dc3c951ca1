import os
import signal
from pathlib import Path

import pytest

from clipwell import Page, fetch
from clipwell.errors import FetchError, NoBrowserError, StatusError
from clipwell.fetch import proxy

APP = """<div id=root></div><script>
root.innerHTML = '<h1>Made</h1><p class=off>Off</p><x-a>light</x-a><iframe src=/frame></iframe><div style="height:3000px"></div><p id=end>Wait';
document.querySelector("x-a").attachShadow({mode: "open"}).innerHTML = "<p>Shadow <slot></slot></p>";
document.head.append(document.createElement("style")); document.styleSheets[0].insertRule(".off{display:none}");
new IntersectionObserver(async ([seen]) => { if (seen.isIntersecting) end.textContent = await (await fetch("/more")).text() }).observe(end);
</script>"""


@pytest.fixture(scope="module")
def chromium():
    with fetch.Browser() as browser:
        yield browser


@pytest.fixture
def render(chromium, web):
    return lambda source, seconds=30: chromium.render(
        source, fetch.Gate(allow_public=False).with_user_url(web.origin), seconds
    )


def test_scripts_run_and_lazy_content_arrives(render, web):
    web.put("/frame", "<p>Framed")
    web.put("/more", "Lazy")
    page = render(web.put("/old", status=302, Location=web.put("/app", APP)))
    assert page.select("body").text().split() == ["Made", "Shadow", "light", "Framed", "Lazy"]
    assert page.select("x-a p").text() == "Shadow light"
    assert (page.url, page.status) == (f"{web.origin}/app", 200)


def test_a_saved_page_is_rendered(render):
    assert render(Page("<p><script>document.write('Written é')</script>")).select("p").text() == "Written é"


def test_every_request_passes_the_gate(render, web, start_web):
    other = start_web()
    away = web.put("/away", status=302, Location=other.put("/", "Private"))
    places = [other.origin, other.origin.replace("127.0.0.1", "localhost")]
    tries = "".join(
        f"""<img src={place}/><iframe src={place}/></iframe><link rel=prefetch href={place}/><script>fetch("{place}/");
        navigator.sendBeacon("{place}/"); new WebSocket("{place.replace("http", "ws")}/"); window.open("{place}/")</script>"""
        for place in places
    )
    assert "Own" in render(web.put("/", f"<p>{'Own words. ' * 5}<img src={away}>{tries}")).select("p").text()
    with pytest.raises(FetchError, match="CLIPWELL_ALLOW_PRIVATE"):
        render(away)
    with pytest.raises(FetchError, match="only http"):
        render("file:///nothing.html")
    assert not other.requests


def test_a_page_that_never_ends_is_taken_as_it_is(render, web):
    endless = "<script>setInterval(() => document.body.insertAdjacentHTML('beforeend', '<p style=height:900px>More'), 20)</script>"
    assert "More" in render(web.put("/", f"<body>{endless}"), 3).select("body").text()


def test_failures_name_their_cause(render, web):
    with pytest.raises(FetchError, match="timed out after 2 seconds"):
        render(web.put("/busy", "<script>for (;;);</script>"), 2)
    with pytest.raises(StatusError, match="HTTP 403"):
        render(web.put("/no", "You may not come in here, whoever you are.", status=403))
    with pytest.raises(FetchError, match="this is an image"):
        render(web.put("/a.png", "x", Content_Type="image/png"))


def test_a_page_that_was_cut_short_by_the_limit_is_not_given(render, web, monkeypatch):
    monkeypatch.setattr(proxy, "MAX_BYTES", 1_000_000)
    with pytest.raises(FetchError, match="limit of 1 MB"):
        render(web.put("/", f"<p>Start<!--{'x' * 2_000_000}--><p>End"))


@pytest.mark.chromium
def test_a_driver_that_has_died_is_replaced():
    def children():
        return {pid for path in Path("/proc/self/task").glob("*/children") for pid in path.read_text().split()}

    before = children()
    with fetch.Browser() as browser:
        browser.print("<p>One")
        [driver] = children() - before
        os.kill(int(driver), signal.SIGKILL)
        assert browser.print("<p>Two").pdf.startswith(b"%PDF")


def test_a_denied_sandbox_is_named(monkeypatch, tmp_path):
    (program := tmp_path / "chromium").write_text("#!/bin/sh\necho 'FATAL: No usable sandbox!' >&2; exit 1")
    program.chmod(0o700)
    monkeypatch.setenv("CLIPWELL_BROWSER", str(program))
    with fetch.Browser() as browser, pytest.raises(NoBrowserError, match="denies the browser its sandbox"):
        browser.print("<p>")


def test_without_a_browser_it_says_what_to_install(monkeypatch):
    monkeypatch.setenv("CLIPWELL_BROWSER", "no-such-program")
    with fetch.Browser() as browser, pytest.raises(NoBrowserError, match="install Chromium"):
        browser.print("<p>")


def test_areas_are_those_of_each_nodes_own_text(chromium):
    page = Page(
        "<style>b{font-size:64px}</style><p><b>Same</b><i>Same</i><u hidden>Same</u><script>document.write('<hr>')</script>"
    )
    large, small, hidden = (chromium.areas(page)[page.tree.query(tag)[0]] for tag in "biu")
    assert large > 10 * small > hidden == 0
