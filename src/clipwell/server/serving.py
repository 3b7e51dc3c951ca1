"""The web server."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from clipwell.errors import ClipwellError

# Most of them wait for other sites.
THREADS = 32


class Server:
    """It listens as soon as it is made."""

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
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        own = f"http://{f'[{name}]' if ':' in name else name}:{getattr(self._server, 'effective_port', port)}"
        settings.ALLOWED_HOSTS.append(urlsplit(own).netloc.rpartition(":")[0])
        self.url: str = settings.PUBLIC_URL or own

    def run(self) -> None:
        self._server.run()
