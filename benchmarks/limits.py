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

MEMORY = 1_500_000_000
BROWSER_MEMORY = 3_000_000_000  # with less, Chromium opens no tab
SECONDS = 20
failures = []


def expect_refusal(name, cause, attempt, seconds=SECONDS):
    """Call `attempt`, and record a failure unless it returns a message with the `cause` in time."""
    start = time.perf_counter()
    message = attempt()
    elapsed = time.perf_counter() - start
    if cause in message and elapsed < seconds:
        print(f"{name}: refused in {elapsed:.1f} s", flush=True)
    else:
        print(f"{name}: FAILED: {message[-300:]}", flush=True)
        failures.append(name)


def make_gzip_bomb(megabytes):
    return gzip.compress(b" " * 1_000_000) * megabytes


def check_command_line(folder, web):
    def run(*arguments, data=b"", name="input", memory=MEMORY):
        """Write the data to a file, and return an attempt that runs the command and gives its error output."""
        (folder / name).write_bytes(data)
        environment = os.environ | {"CLIPWELL_HOME": str(folder), "CLIPWELL_ALLOW_PUBLIC": "0"}

        def cap_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))

        options = {
            "cwd": folder,
            "env": environment,
            "preexec_fn": cap_memory,
            "timeout": 120,
            "capture_output": True,
            "text": True,
        }
        return lambda: subprocess.run([*COMMAND, *arguments], check=False, **options).stderr

    def drip(handler):
        handler.send_response(200)
        handler.end_headers()
        while handler.wfile.write(b"<p>a"):
            time.sleep(0.2)

    def clip_with_images(name, addresses):
        page = web.put(f"/{name}", "<p>Text" + "".join(f"<img src={each}>" for each in addresses))
        return run("clip", page, "--keep", "p", "--format", "html")

    expect_refusal("a page's size", "50 MB", run("clip", "input", data=b"<p>" + b"a" * 60_000_000))
    expect_refusal(
        "a page's size, compressed",
        "50 MB",
        run("clip", web.put("/bomb", make_gzip_bomb(5000), Content_Encoding="gzip")),
    )
    expect_refusal("a page's elements", "500,000", run("clip", "input", data=b"<i></i>" * 600_000))
    expect_refusal("a page's elements, by far", "500,000", run("clip", "input", data=b"<p>" * 15_000_000))
    expect_refusal("redirects", "10 times", run("clip", web.put("/loop", status=302, Location="/loop")))
    expect_refusal("a fetch's time", "2 seconds", run("clip", web.script("/drip", drip), "--timeout", "2"), 5)
    expect_refusal("an image's size", "20 MB", clip_with_images("large", [web.put("/large.png", b"a" * 21_000_000)]))
    expect_refusal(
        "an image's pixels",
        "megapixels",
        clip_with_images("wide", [web.put("/wide.png", image((9000, 9000), colour=0, mode="1"))]),
    )
    expect_refusal("an image's time", "15 seconds", clip_with_images("slow", ["/drip"]))
    expect_refusal(
        "a page's files", "1,000 files", clip_with_images("many", [web.put(f"/{n}.png", image()) for n in range(3000)])
    )
    heavy = web.put("/heavy.png", image() + bytes(19_000_000))
    for number in range(100):
        web.routes[f"/heavy{number}"] = web.routes[heavy.removeprefix(web.origin)]
        web.routes[f"/slow{number}"] = drip
    expect_refusal(
        "the size of a page's files", "150 MB", clip_with_images("weighty", [f"/heavy{n}" for n in range(100)])
    )
    expect_refusal(
        "the time of a page's files", "60 seconds", clip_with_images("late", [f"/slow{n}" for n in range(100)]), 80
    )
    greedy = "<p>Text<script>(async () => { for (let n = 0; ; n++) await (await fetch(`/heavy${n % 100}`)).bytes() })()</script>"
    expect_refusal(
        "a rendered page's size", "300 MB", run("clip", web.put("/greedy", greedy), "--render", memory=BROWSER_MEMORY)
    )
    expect_refusal("a clip file's size", "400 MB", run("track", "input", data=make_gzip_bomb(5000)))
    expect_refusal(
        "a site rule's size", "1 MB", run("rules", "import", ".", data=b"a" * 2_000_000, name="example.com.txt")
    )
    expect_refusal("a file of transactions", "200 MB", run("mine", "input", data=make_gzip_bomb(5000)))


def check_server(folder):
    with Cluster(folder, QUOTA_MB=1, QUOTA_LIVE=1, RATE=600) as cluster:
        origin = cluster.serve("--no-worker")
        client = cluster.client("ann")
        resource.prlimit(next(iter(cluster.processes)).pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))

        def call(*request, times=1, **options):
            """Return an attempt that sends the request so many times, and gives the last answer."""
            return lambda: [client(origin, *request, **options).text for _ in range(times)][-1]

        def announce_upload(size):
            with socket.create_connection(("127.0.0.1", int(origin.rpartition(":")[2]))) as connection:
                connection.sendall(
                    f"POST /api/v1/archive HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n\r\n".encode()
                )
                return connection.recv(999).decode()

        def guess_passwords(attempts):
            """Return an attempt to log in as each name, from the loopback address that ends in the paired number."""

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
        client(origin, "POST", "/boards", {"name": ""})
        client(origin, "PATCH", "/clips/2/live", {"interval": 60})
        expect_refusal("a request's size", "too large", call("POST", "/clips", data=b" " * 201_000_000))
        expect_refusal("an upload's size", "413", lambda: announce_upload(4_000_000_001))
        expect_refusal("a request's nesting", "detail", call("POST", "/clips", data=b"[" * 10_000_000))
        expect_refusal("a page's size, sent", "50 MB", call("POST", "/clips", {"html": "a" * 60_000_000}))
        expect_refusal(
            "an uploaded clip's size", "400 MB", call("POST", "/archive", files={"files": make_gzip_bomb(5000)})
        )
        expect_refusal("a title", "500", call("POST", "/clips", small | {"title": "a" * 50_000_000}))
        expect_refusal("a tag", "60", call("POST", "/clips", small | {"tags": ["a" * 50_000_000]}))
        expect_refusal("notes", "100,000", call("POST", "/clips", small | {"notes": "a" * 50_000_000}))
        expect_refusal("tags", "50 tags", call("POST", "/clips", small | {"tags": list(map(str, range(1_000_000)))}))
        expect_refusal("clips in one file", "500", call("POST", "/exports", {"clips": list(range(501))}))
        expect_refusal("a live clip's interval", "once a minute", call("PATCH", "/clips/2/live", {"interval": 59}))
        expect_refusal("live clips", "1 clips", call("PATCH", "/clips/3/live", {"interval": 60}))
        expect_refusal("tiles", "100 tiles", call("POST", "/boards/1/tiles", {"clip": 1}, times=101))
        expect_refusal(
            "receivers", "10 receivers", call("POST", "/receivers", {"url": "json://receiver.example/"}, times=11)
        )
        expect_refusal(
            "bookmarks", "50,000", call("POST", "/imports", files={"file": "https://example.com/\n" * 2_000_000})
        )
        expect_refusal("a bookmarks file's size", "50 MB", call("POST", "/imports", files={"file": "a" * 60_000_000}))
        expect_refusal(
            "an account's room",
            "is full",
            call("POST", "/clips", small | {"html": "<p>" + os.urandom(2_000_000).hex()}),
        )
        expect_refusal("wrong passwords", "Too many", guess_passwords([("ann", 1)] * 6))
        expect_refusal("wrong passwords from an address", "Too many", guess_passwords([(n, 2) for n in range(51)]), 60)
        expect_refusal(
            "wrong passwords for a name", "Too many", guess_passwords([("bob", 3 + n) for n in range(101)]), 120
        )
        expect_refusal(
            "requests a minute", "600 requests", lambda: "".join(call("GET", "/tags")() for _ in range(1300)), 60
        )


def main():
    web = Web()
    threading.Thread(target=web.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        check_command_line(Path(folder), web)
    with tempfile.TemporaryDirectory() as folder:
        check_server(folder)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
