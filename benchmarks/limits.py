"""Each stated limit, passed by a little or by far, under a cap on memory and time. It must refuse, and name the cause.

python -m benchmarks.limits
"""

import gzip
import os
import resource
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from tests.support.cluster import COMMAND, Cluster
from tests.support.files import image
from tests.support.web import Web

MEMORY, SECONDS = 1_500_000_000, 20
FOR_BROWSER = 3_000_000_000  # with less, Chromium opens no tab
failures = []


def report(name, cause, attempt, seconds=SECONDS):
    start, said = time.perf_counter(), attempt()
    is_good = cause in said and (spent := time.perf_counter() - start) < seconds
    print(f"{name}: refused in {spent:.1f} s" if is_good else f"{name}: FAILED: {said[-300:]}", flush=True)
    failures.extend([name] * (not is_good))


def bomb(megabytes, byte=b" "):
    return gzip.compress(byte * 1_000_000) * megabytes


def command_line(folder, web):
    def run(*arguments, data=b"", name="input", memory=MEMORY):
        (folder / name).write_bytes(data)
        environment = os.environ | {"CLIPWELL_HOME": str(folder), "CLIPWELL_ALLOW_PUBLIC": "0"}

        def cap():
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))

        options = {
            "cwd": folder,
            "env": environment,
            "preexec_fn": cap,
            "timeout": 120,
            "capture_output": True,
            "text": True,
        }
        return lambda: subprocess.run([*COMMAND, *arguments], check=False, **options).stderr

    def drip(handler):
        handler.send_response(200), handler.end_headers()
        while handler.wfile.write(b"<p>a"):
            time.sleep(0.2)

    def with_images(name, addresses):
        page = web.put(f"/{name}", "<p>Text" + "".join(f"<img src={each}>" for each in addresses))
        return run("clip", page, "--keep", "p", "--format", "html")

    report("a page's size", "50 MB", run("clip", "input", data=b"<p>" + b"a" * 60_000_000))
    report("a page's size, compressed", "50 MB", run("clip", web.put("/bomb", bomb(5000), Content_Encoding="gzip")))
    report("a page's elements", "500,000", run("clip", "input", data=b"<i></i>" * 600_000))
    report("a page's elements, by far", "500,000", run("clip", "input", data=b"<p>" * 15_000_000))
    report("redirects", "10 times", run("clip", web.put("/loop", status=302, Location="/loop")))
    report("a fetch's time", "2 seconds", run("clip", web.script("/drip", drip), "--timeout", "2"), 5)
    report("an image's size", "20 MB", with_images("large", [web.put("/large.png", b"a" * 21_000_000)]))
    report(
        "an image's pixels",
        "megapixels",
        with_images("wide", [web.put("/wide.png", image((9000, 9000), colour=0, mode="1"))]),
    )
    report("an image's time", "15 seconds", with_images("slow", ["/drip"]))
    report("a page's files", "1,000 files", with_images("many", [web.put(f"/{n}.png", image()) for n in range(3000)]))
    heavy = web.put("/heavy.png", image() + bytes(19_000_000))
    for number in range(100):
        web.routes[f"/heavy{number}"], web.routes[f"/slow{number}"] = web.routes[heavy.removeprefix(web.origin)], drip
    report("the size of a page's files", "150 MB", with_images("weighty", [f"/heavy{n}" for n in range(100)]))
    report("the time of a page's files", "60 seconds", with_images("late", [f"/slow{n}" for n in range(100)]), 80)
    greedy = "<p>Text<script>(async () => { for (let n = 0; ; n++) await (await fetch(`/heavy${n % 100}`)).bytes() })()</script>"
    report("a rendered page's size", "300 MB", run("clip", web.put("/greedy", greedy), "--render", memory=FOR_BROWSER))
    report("a clip file's size", "400 MB", run("track", "input", data=bomb(5000)))
    report("a site rule's size", "1 MB", run("rules", "import", ".", data=b"a" * 2_000_000, name="example.com.txt"))
    report("a file of transactions", "200 MB", run("mine", "input", data=bomb(5000)))


def server(folder):
    with Cluster(folder, QUOTA_MB=1, QUOTA_LIVE=1, RATE=600) as cluster:
        origin, client = cluster.serve("--no-worker"), cluster.client("ann")
        resource.prlimit(next(iter(cluster.processes)).pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))

        def call(*request, times=1, **options):
            return lambda: [client(origin, *request, **options).text for _ in range(times)][-1]

        def announce(size):
            with socket.create_connection(("127.0.0.1", int(origin.rpartition(":")[2]))) as connection:
                connection.sendall(
                    f"POST /api/v1/archive HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n\r\n".encode()
                )
                return connection.recv(999).decode()

        def guess(attempts):
            """Each is a name, and the last number of the loopback address that it comes from."""

            def attempt(name, place):
                form = urlencode({"name": name, "password": "wrong", "csrfmiddlewaretoken": "a" * 32})
                headers = {"Cookie": f"clipwell_csrf={'a' * 32}", "Content-Type": "application/x-www-form-urlencoded"}
                with closing(
                    HTTPConnection(origin.removeprefix("http://"), source_address=(f"127.0.0.{place}", 0))
                ) as link:
                    link.request("POST", "/login", form, headers)
                    return link.getresponse().read().decode()

            return lambda: [attempt(*each) for each in attempts][-1]

        small = {"html": "<p>Text", "keep": ["p"]}
        for body in (small, *[small | {"url": "https://example.com/"}] * 2):
            client(origin, "POST", "/clips", body)
        client(origin, "POST", "/boards", {"name": ""}), client(origin, "PATCH", "/clips/2/live", {"interval": 60})
        report("a request's size", "too large", call("POST", "/clips", data=b" " * 201_000_000))
        report("an upload's size", "413", lambda: announce(4_000_000_001))
        report("a request's nesting", "detail", call("POST", "/clips", data=b"[" * 10_000_000))
        report("a page's size, sent", "50 MB", call("POST", "/clips", {"html": "a" * 60_000_000}))
        report("an uploaded clip's size", "400 MB", call("POST", "/archive", files={"files": bomb(5000)}))
        report("a title", "500", call("POST", "/clips", small | {"title": "a" * 50_000_000}))
        report("a tag", "60", call("POST", "/clips", small | {"tags": ["a" * 50_000_000]}))
        report("notes", "100,000", call("POST", "/clips", small | {"notes": "a" * 50_000_000}))
        report("tags", "50 tags", call("POST", "/clips", small | {"tags": list(map(str, range(1_000_000)))}))
        report("clips in one file", "500", call("POST", "/exports", {"clips": list(range(501))}))
        report("a live clip's interval", "once a minute", call("PATCH", "/clips/2/live", {"interval": 59}))
        report("live clips", "1 clips", call("PATCH", "/clips/3/live", {"interval": 60}))
        report("tiles", "100 tiles", call("POST", "/boards/1/tiles", {"clip": 1}, times=101))
        report("receivers", "10 receivers", call("POST", "/receivers", {"url": "json://receiver.example/"}, times=11))
        report("bookmarks", "50,000", call("POST", "/imports", files={"file": "https://example.com/\n" * 2_000_000}))
        report("a bookmarks file's size", "50 MB", call("POST", "/imports", files={"file": "a" * 60_000_000}))
        report(
            "an account's room",
            "is full",
            call("POST", "/clips", small | {"html": "<p>" + os.urandom(2_000_000).hex()}),
        )
        report("wrong passwords", "Too many", guess([("ann", 1)] * 6))
        report("wrong passwords from an address", "Too many", guess([(n, 2) for n in range(51)]), 60)
        report("wrong passwords for a name", "Too many", guess([("bob", 3 + n) for n in range(101)]), 120)
        report("requests a minute", "600 requests", lambda: "".join(call("GET", "/tags")() for _ in range(1300)), 60)


if __name__ == "__main__":
    threading.Thread(target=(web := Web()).serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        command_line(Path(first), web)
        server(second)
    sys.exit(bool(failures))
