"""Plain words for the errors of the HTTP client, of TLS and of the browser."""

import http.client
import re
import ssl
from collections.abc import Iterator

import urllib3

NOT_TLS = "the site does not use https on that port; try http:// instead"
CUT_SHORT = "it was cut short"
NO_ANSWER = "the site closed the connection without an answer"
UNREADABLE = "it could not be read"
TOO_MANY_HEADERS = "it has too many headers"
BADLY_COMPRESSED = "it was not compressed as it said"
EXPIRED = "the site's certificate has expired"
WRONG_HOSTNAME = "the site's certificate is for another name"
UNTRUSTED = "the site's certificate is not trusted"
UNUSABLE_TLS = "the site's https settings cannot be used"

# By OpenSSL's numbers for why a certificate was not verified.
CERTIFICATE_MESSAGES = {
    9: "the site's certificate is not valid yet",
    10: EXPIRED,
    62: WRONG_HOSTNAME,
    64: WRONG_HOSTNAME,
}
# By the type of an error or of any of its causes. The first that matches counts.
RESPONSE_MESSAGES: list[tuple[type[BaseException], str]] = [
    (http.client.IncompleteRead, CUT_SHORT),
    (urllib3.exceptions.DecodeError, BADLY_COMPRESSED),
    (http.client.RemoteDisconnected, NO_ANSWER),
    (ConnectionError, "the site broke the connection off"),
    (TimeoutError, "the site took too long to answer"),
]
# By a pattern for Chromium's message. The first that matches counts.
BROWSER_MESSAGES = {
    "ERR_CERT_DATE": EXPIRED,
    "ERR_CERT_COMMON_NAME": WRONG_HOSTNAME,
    "ERR_CERT_AUTHORITY": f"{UNTRUSTED} by the browser, which keeps its own list of authorities",
    "ERR_CERT": UNTRUSTED,
    "ERR_SSL": UNUSABLE_TLS,
    "ERR_TOO_MANY_REDIRECTS": "it redirects too many times",
    "ERR_EMPTY_RESPONSE|ERR_CONNECTION": NO_ANSWER,
    "ERR_CONTENT_|ERR_INCOMPLETE": "the response was broken",
    "ERR_HTTP_RESPONSE_CODE": "the site answered with an error",
    "ERR_UNSAFE_PORT": "a browser does not connect to that port",
    "ERR_ABORTED|Download is starting": "the address gives a file or nothing, and not a page",
    "net::": "the browser could not load the page",
    "launch": "the browser could not be started",
    "crash|closed": "the browser stopped while it had the page open",
}


def describe_tls_failure(error: BaseException) -> str:
    for cause in _walk_causes(error):
        if isinstance(cause, ssl.SSLCertVerificationError):
            return CERTIFICATE_MESSAGES.get(getattr(cause, "verify_code", 0), UNTRUSTED)
        if getattr(cause, "reason", None) in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE", "UNKNOWN_PROTOCOL"):
            return NOT_TLS
    return UNUSABLE_TLS


def describe_broken_answer(error: BaseException) -> str:
    causes = list(_walk_causes(error))
    if any(re.fullmatch(r"got more than \d+ headers", str(cause)) for cause in causes):  # it has no type of its own
        return TOO_MANY_HEADERS
    for error_type, description in RESPONSE_MESSAGES:
        if any(isinstance(cause, error_type) for cause in causes):
            return description
    return UNREADABLE


def describe_browser_failure(message: str) -> str:
    first_line = message.partition("\n")[0]
    for pattern, description in BROWSER_MESSAGES.items():
        if re.search(pattern, first_line):
            return description
    return "the browser could not work on the page"


def _walk_causes(error: BaseException | None) -> Iterator[BaseException]:
    """Yield the error, and then each one that led to it."""
    while error:
        yield error
        error = error.__cause__ or error.__context__
