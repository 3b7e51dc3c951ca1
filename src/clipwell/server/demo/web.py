"""The demo's web server."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from django.template.loader import render_to_string

from clipwell.server.demo.content import PAGES, SAMPLES, news, picture

CHANGES_EVERY = 25


class _Handler(BaseHTTPRequestHandler):
    server: "DemoWeb"

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        body: str
        design = {"redesigned": self.server.is_redesigned}
        if path in PAGES:
            body, kind = (
                render_to_string(PAGES[path][0], PAGES[path][1] | news(self.server.age()) | design),
                "text/html; charset=utf-8",
            )
        elif path == "/style.css":
            body, kind = render_to_string("demo/style.css", design), "text/css"
        elif path.endswith(".svg"):
            body, kind = picture(path), "image/svg+xml"
        else:
            self.send_error(404)
            return
        with suppress(OSError):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_: object) -> None:
        pass


class DemoWeb(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.samples = {name: f"http://{self.host}{path}" for name, path in SAMPLES.items()}
        self.is_redesigned, self._started = False, time.monotonic()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def age(self) -> int:
        """How often the sites have changed by themselves."""
        return int((time.monotonic() - self._started) / CHANGES_EVERY)
