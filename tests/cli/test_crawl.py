"""--crawl, and runs that are killed."""

import calendar
import json
import os
import pty
import signal
import subprocess
import sys
import threading
import time
from itertools import pairwise
from pathlib import Path

import pytest
from support.gated_sites import send
from support.manual import TITLES, TOPICS, article, serve_manual
from support.services import free_port, until

from clipwell.fetch.launch import Launcher

CLIPWELL = [sys.executable, "-m", "clipwell"]


@pytest.fixture
def crawl(run):
    """Crawls, and returns the titles with what was said."""

    def invoke(url, options="", code=0):
        result = run(f"clip {url} --crawl --delay 0 --format json {options}", code)
        return [json.loads(line)["title"] for line in result.stdout.splitlines()], result.stderr

    return invoke


def links_to(*hrefs):
    return " ".join(f'<a href="{href}">More</a>' for href in hrefs)


def paths_asked(web):
    return [path for path, _ in web.requests if path != "/robots.txt"]


def test_each_page_below_the_address_is_fetched_once(crawl, web):
    titles, _ = crawl(serve_manual(web))
    assert sorted(titles) == sorted(TITLES)
    assert len(paths_asked(web)) == len(TITLES)


def test_robots_txt_is_obeyed_also_by_redirects(crawl, web):
    web.put("/robots.txt", "User-agent: *\nDisallow: /docs/private\nDisallow: /*.cgi$")
    web.put("/docs/old", status=301, Location="/docs/private/b")
    web.put("/docs/away", status=301, Location="/shop")
    start = web.put(
        "/docs/", article("Start", links_to("private/a", "find.cgi", "old", "away", "../docs2/", "?action=edit"))
    )
    titles, said = crawl(start)
    assert titles == ["Start"]
    assert paths_asked(web) == ["/docs/", "/docs/old", "/docs/away"]
    assert "left out 3: forbidden by robots.txt" in said


@pytest.mark.parametrize(("status", "body"), [(200, "User-agent: *\nDisallow: /"), (503, "")])
def test_nothing_is_crawled_where_robots_txt_forbids_all_or_cannot_be_had(crawl, web, status, body):
    web.put("/robots.txt", body, status=status)
    assert "robots.txt" in crawl(serve_manual(web), code=1)[1]
    assert not paths_asked(web)


@pytest.mark.parametrize(("robots", "option"), [("", "--delay 0.2"), ("User-agent: *\nCrawl-delay: 0.2", "")])
def test_a_host_gets_a_rest_between_pages(crawl, web, robots, option):
    times = []

    def respond(handler):
        times.append(time.monotonic())
        send(handler, article(handler.path, links_to("/a", "/b")))

    web.put("/robots.txt", robots)
    for path in ("/", "/a", "/b"):
        web.script(path, respond)
    crawl(f"{web.origin}/", option)
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.2


def test_a_page_is_asked_for_again_after_retry_after(crawl, web):
    statuses = [429, 200]
    web.script("/busy", lambda handler: send(handler, article("Busy"), statuses.pop(0), Retry_After=0))
    assert crawl(web.put("/", article("Start", links_to("busy"))))[0] == ["Start", "Busy"]


def test_sorted_and_doubled_lists_are_taken_once(crawl, web):
    links = links_to("?sort=price", "?orderby=name&direction=up", "?C=N;O=D", "copy", "?page=2&sort=price")
    for path in ("/", "/?C=N;O=D", "/copy"):
        web.put(path, article("List", links))
    web.put("/?page=2", article("List, page 2"))
    assert crawl(f"{web.origin}/")[0] == ["List", "List, page 2"]
    assert not [path for path in paths_asked(web) if "sort" in path or "order" in path]


def test_pages_that_only_look_like_files_or_copies_are_taken(crawl, web):
    names = ["Index.html", "Node.js", "api/logout", "show?ref=A1", "show?ref=B2", "show?order=1", "v1/z", "v2/z"]
    for name in names:
        web.put(f"/{name}", article(name))
    for version in ("v1", "v2"):
        web.put(f"/{version}/", article("Version", links_to("z")))
    titles, _ = crawl(web.put("/", article("Start", links_to(*names[:-2], "v1/", "v2/"))))
    assert set(names) <= set(titles)


def test_a_session_is_not_ended_by_a_crawl(crawl, web):
    assert (
        "seems to do something"
        in crawl(web.put("/", article("Start", links_to("logout"))), "--header 'Cookie: a=1'")[1]
    )
    assert paths_asked(web) == ["/"]


def test_a_product_is_taken_once_at_its_canonical_address(crawl, web):
    head = "<link rel=canonical href=/products/kettle>"
    paths = [f"/lists/{name}/products/kettle" for name in "ab"]
    for path in (*paths, "/products/kettle"):
        web.put(path, article("Kettle", f"Back to {path}", head))
    assert crawl(web.put("/", article("Start", links_to(*paths))))[0] == ["Start", "Kettle"]


def test_a_redirect_to_a_first_page_does_not_narrow_the_crawl(crawl, web):
    first = web.put("/wiki/Main_Page", article("Main", links_to(web.put("/wiki/Other", article("Other")))))
    assert crawl(web.put("/", status=302, Location=first))[0] == ["Main", "Other"]


def test_a_later_run_finds_a_pages_file_by_whichever_address_it_comes(run, web):
    web.put("/old", status=301, Location=web.put("/a", article("A")))
    session_link = f"/a?sid={'f' * 32}"
    web.put(session_link, article("A"))
    for link in ("/a", "/old", session_link):
        run(f"clip {web.put('/', article('Start', links_to(link)))} --crawl --delay 0 -o out/")
    assert sorted(path.name for path in Path("out").rglob("*.md")) == ["a.md", "index.md"]


@pytest.mark.parametrize("pattern", ["/events/{}/{:02}", "/events?year={}&month={}"])
def test_a_calendar_is_left(crawl, web, pattern):
    paths = [pattern.format(2000 + number // 12, number % 12 + 1) for number in range(400)]
    for number, path in enumerate(paths[:-1]):
        title = f"{calendar.month_name[number % 12 + 1]} {2000 + number // 12}"
        web.put(path, article(title, f'No events. <a rel=next href="{paths[number + 1]}">Next</a>'))
    titles, said = crawl(web.put("/", article("Start", links_to(paths[0], web.put("/about", article("About"))))))
    assert "About" in titles
    assert len(titles) < 30
    assert "seems to be a calendar" in said


def test_a_dated_archive_and_a_long_list_are_followed_to_their_ends(crawl, web):
    words = [f"{one}{other}" for one in TOPICS[:6] for other in TOPICS[:5]]
    for number, word in enumerate(words):
        post = web.put(f"/2020/01/{number + 1:02}", article(word))
        later = f"<a rel=next href=/page/{number + 1}>Next</a>" if word != words[-1] else ""
        web.put(f"/page/{number}", article(f"Page {number}", links_to(post) + later))
    assert set(words) <= set(crawl(web.put("/", article("Start", links_to("/page/0"))))[0])


def test_the_limits_of_pages_and_depth_are_said(crawl, web):
    start = serve_manual(web)
    titles, said = crawl(start, "--max-pages 2")
    assert (len(titles), "limit of 2 pages" in said) == (2, True)
    titles, said = crawl(start, "--depth 0")
    assert (titles, "--depth raises that" in said) == (TITLES[:1], True)


def test_a_link_that_redirects_leads_to_the_mirrored_page(run, web):
    web.put("/old", status=301, Location=web.put("/new", article("New")))
    start = web.put(
        "/", article("Start", "See <a href=/new>the new page</a>, which <a href=/old>the old one</a> is too.")
    )
    run(f"clip {start} --crawl --delay 0 -o out/")
    assert Path(f"out/127.0.0.1_{web.port}/index.md").read_text().count("(new.md)") == 2


@pytest.mark.chromium
def test_rendered_pages_share_one_browser(crawl, web, monkeypatch):
    launches = []
    launch = Launcher.launch
    monkeypatch.setattr(Launcher, "launch", lambda self: launches.append(self) or launch(self))
    assert len(crawl(serve_manual(web), "--render")[0]) == len(TITLES)
    assert len(launches) == 1


def serve_topics(web, rounds=2):
    """Serve a page that links to many, and return its URL."""
    urls = [web.put(f"/{topic}{number}", article(f"{topic} {number}")) for number in range(rounds) for topic in TOPICS]
    return web.put("/", article("Start", links_to(*urls)))


@pytest.mark.slow
@pytest.mark.parametrize("output", ["out/", "all.jsonl"])
def test_a_run_that_is_killed_resumes(web, tmp_path, output):
    command = [*CLIPWELL, "clip", serve_topics(web), "--crawl", "--delay", "0", "-o"]
    subprocess.run([*command, f"{tmp_path}/whole-{output}"], check=True)
    web.requests.clear()
    is_reached = threading.Event()
    last_page = web.routes["/mulch1"]
    web.script("/mulch1", lambda _: is_reached.set() or until(lambda: process.poll() is not None))
    with subprocess.Popen([*command, f"{tmp_path}/{output}"]) as process:
        assert is_reached.wait(60)
        process.kill()

    web.script("/mulch1", last_page)
    web.requests.clear()
    assert (
        "(resumed)"
        in subprocess.run([*command, f"{tmp_path}/{output}"], capture_output=True, text=True, check=True).stderr
    )
    assert paths_asked(web) == ["/mulch1", "/netting1", "/orchards1"]
    assert subprocess.run(["diff", "-r", f"whole-{output}", output], cwd=tmp_path, check=False).returncode == 0
    assert not list(tmp_path.rglob("*-part"))


def save_topics(folder, rounds):
    folder.mkdir()
    for number in range(rounds):
        for topic in TOPICS:
            (folder / f"{topic}{number}.html").write_text(article(f"{topic} {number}", "<b>Bold</b>"))
    return folder


@pytest.mark.slow
def test_no_process_outlives_a_killed_run(tmp_path):
    command = [*CLIPWELL, "clip", save_topics(tmp_path / "site", 100)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.kill()
        process.communicate(timeout=30)  # which waits for all that hold the pipe
    assert process.returncode == -signal.SIGKILL


@pytest.mark.slow
def test_a_terminal_shows_progress(tmp_path):
    terminal, other_end = pty.openpty()
    subprocess.run(
        [*CLIPWELL, "clip", save_topics(tmp_path / "site", 1), "-o", tmp_path / "a.md"], stderr=other_end, check=True
    )
    shown = os.read(terminal, 10_000).decode()
    assert "Clipping: 1 page" in shown
    assert shown.endswith("\r\x1b[Ktook 14 pages\r\n")
    os.close(terminal)
    os.close(other_end)


@pytest.mark.slow
def test_a_cluster_clips_as_taught_and_outlives_a_worker(tmp_path):
    site = save_topics(tmp_path / "site", 60)
    subprocess.run([*CLIPWELL, "clip", site / "jute0.html", "--keep", "b", "--learn"], check=True)
    expected = subprocess.check_output([*CLIPWELL, "clip", site])
    address = f"tcp://127.0.0.1:{free_port()}"
    dask = [sys.executable, "-m", "dask"]
    elsewhere = os.environ | {"CLIPWELL_HOME": str(tmp_path / "another machine")}
    scheduler_options = ["--host", address, "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker_options = [address, "--no-nanny", "--nthreads", "1", "--host", "127.0.0.1", "--no-dashboard"]
    commands = [["scheduler", *scheduler_options], *[["worker", *worker_options]] * 2]
    processes = [subprocess.Popen([*dask, *each], env=elsewhere, stderr=subprocess.DEVNULL) for each in commands]
    try:
        from distributed import Client  # noqa: PLC0415 - slow to import

        with Client(address, timeout=60) as client:
            client.wait_for_workers(2, 60)
        with subprocess.Popen([*CLIPWELL, "clip", site, "--scheduler", address], stdout=subprocess.PIPE) as clip:
            start = clip.stdout.read(1000)
            processes[1].kill()
            assert clip.poll() is None
            assert start + clip.stdout.read() == expected
        assert clip.returncode == 0
        assert expected.count(b"Bold") == 840
        assert b"gardener" not in expected
    finally:
        for process in processes:
            process.kill()
            process.wait()
