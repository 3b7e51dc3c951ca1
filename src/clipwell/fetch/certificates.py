"""Which certificate authorities are trusted."""

import os
import ssl
import sys
from functools import lru_cache

import truststore
from requests.utils import DEFAULT_CA_BUNDLE_PATH
from urllib3.util import create_urllib3_context

from clipwell.errors import FetchError

# These verify a certificate through a service of their own. On other systems, OpenSSL reads the store.
HAS_NATIVE_VERIFIER = sys.platform in ("darwin", "win32")


def get_tls_context() -> ssl.SSLContext:
    """Return a context that trusts the system's authorities, or only those in REQUESTS_CA_BUNDLE if that is set."""
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE"):
        return _load_bundle(bundle)
    if HAS_NATIVE_VERIFIER:
        # Each connection gets its own, since one makes only one handshake at a time.
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.set_default_verify_paths()  # for SSL_CERT_FILE
        return context
    return _load_system_store()


def trust_system_everywhere() -> None:
    """Make every library in this process trust the system's authorities, unless REQUESTS_CA_BUNDLE is set."""
    if not os.environ.get("REQUESTS_CA_BUNDLE"):
        truststore.inject_into_ssl()


@lru_cache(maxsize=1)
def _load_system_store() -> ssl.SSLContext:
    """Read the store once for all connections. truststore would read it again for each."""
    context = create_urllib3_context()
    context.load_default_certs()  # OpenSSL heeds SSL_CERT_FILE and SSL_CERT_DIR
    context.load_verify_locations(DEFAULT_CA_BUNDLE_PATH)  # a small container may have no store
    return context


@lru_cache(maxsize=1)
def _load_bundle(path: str) -> ssl.SSLContext:
    context = create_urllib3_context()
    try:
        if os.path.isdir(path):
            context.load_verify_locations(capath=path)
        else:
            context.load_verify_locations(cafile=path)
    except OSError:
        raise FetchError("REQUESTS_CA_BUNDLE should name a file of PEM certificates that can be read") from None
    return context
