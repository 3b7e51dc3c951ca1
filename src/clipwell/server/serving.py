"""The web server."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from clipwell.errors import ClipwellError

# There are many, since most threads wait for other sites.
THREADS = 32


class Server:
    """The waitress server. It listens as soon as it is made, and answers once `run` is called."""

    def __init__(self, host: str, port: int) -> None:
        behind_proxy: dict[str, Any] = {
            "url_scheme": "https",
            "trusted_proxy": settings.PROXY,
            "trusted_proxy_headers": "x-forwarded-for",
        }
        try:
            self._server = create_server(
                get_wsgi_application(),
                host="127.0.0.1" if host == "localhost" else host,
                port=port,
                threads=THREADS,
                connection_limit=500,
                asyncore_use_poll=True,
                max_request_body_size=settings.MAX_UPLOAD,
                ident="clipwell",
                **(behind_proxy if settings.IS_SECURE else {}),
            )
        except (OSError, ValueError) as error:
            raise ClipwellError(
                f"cannot listen on {host}:{port}: {getattr(error, 'strerror', error)}; try another --port"
            ) from None
        local_url = _local_url(host, getattr(self._server, "effective_port", port))
        settings.ALLOWED_HOSTS.append(urlsplit(local_url).netloc.rpartition(":")[0])
        self.url: str = settings.PUBLIC_URL or local_url

    def run(self) -> None:
        self._server.run()


def _local_url(host: str, port: int) -> str:
    """Return the URL at which this machine reaches a server that listens on a host and port."""
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    if ":" in name:  # IPv6
        name = f"[{name}]"
    return f"http://{name}:{port}"
