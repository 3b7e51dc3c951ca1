"""The demo's web server."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from django.template.loader import render_to_string

from clipwell.server.demo.content import PAGES, SAMPLES, picture


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        body: str
        if path in PAGES:
            body, kind = render_to_string(*PAGES[path]), "text/html; charset=utf-8"
        elif path == "/style.css":
            body, kind = render_to_string("demo/style.css"), "text/css"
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
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
