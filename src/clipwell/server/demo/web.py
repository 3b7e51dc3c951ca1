"""The demo's web server."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from django.template.loader import render_to_string

from clipwell.server.demo.content import PAGES, SAMPLES, changing_context, draw_picture

SECONDS_BETWEEN_CHANGES = 25


class _Handler(BaseHTTPRequestHandler):
    server: "DemoWeb"

    def do_GET(self) -> None:
        content = self._render(self.path.partition("?")[0])
        if content is None:
            self.send_error(404)
            return
        body, media_type = content
        with suppress(OSError):
            self.send_response(200)
            self.send_header("Content-Type", media_type)
            self.end_headers()
            self.wfile.write(body.encode())

    def _render(self, path: str) -> tuple[str, str] | None:
        """Return the body and the media type for a path, if there is anything there."""
        design = {"redesigned": self.server.is_redesigned}
        if page := PAGES.get(path):
            context = page.context | changing_context(self.server.age()) | design
            return render_to_string(page.template, context), "text/html; charset=utf-8"
        if path == "/style.css":
            return render_to_string("demo/style.css", design), "text/css"
        if path.endswith(".svg"):
            return draw_picture(path), "image/svg+xml"
        return None

    def log_message(self, *_: object) -> None:
        pass


class DemoWeb(ThreadingHTTPServer):
    """Serves the sample sites on a free loopback port, from the moment that it is made."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.samples = {name: f"http://{self.host}{path}" for name, path in SAMPLES.items()}
        self.is_redesigned = False
        self._started = time.monotonic()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def age(self) -> int:
        """Return how many times the sites have changed by themselves."""
        return int((time.monotonic() - self._started) / SECONDS_BETWEEN_CHANGES)
