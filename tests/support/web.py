"""A real HTTP server on loopback."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Web(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.routes = {}
        self.requests = []
        self._stopped = threading.Event()
        self.port = self.server_address[1]
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)

    def put(self, path, body="", status=200, **headers):
        """Serve a fixed response, and return its URL."""
        data = body.encode() if isinstance(body, str) else body
        headers = {"Content_Type": "text/html; charset=utf-8", "Content_Length": len(data), **headers}

        def respond(handler):
            handler.send_response(status)
            for name, value in headers.items():
                handler.send_header(name.replace("_", "-"), value)
            handler.end_headers()
            handler.wfile.write(data)

        return self.script(path, respond)

    def script(self, path, respond):
        """Answer a path by calling `respond` with the request's handler, and return its URL."""
        self.routes[path] = respond
        return self.origin + path

    def hang(self, path):
        """Leave requests for a path unanswered until the server stops, and return its URL."""
        return self.script(path, lambda _: self._stopped.wait())

    def stop(self):
        self._stopped.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        with suppress(OSError):
            self.server.routes.get(self.path, lambda handler: handler.send_error(404))(self)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
