"""Sending a message through apprise.

Its hundred services open their own sockets. So it runs in a process of its own, in which every connection is put to the
gate, and which is ended at a time limit.
"""

import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import Callable
from contextvars import ContextVar
from ipaddress import ip_address
from typing import Any
from urllib.parse import unquote

import urllib3.util.connection

from clipwell.errors import FetchError, InputError
from clipwell.fetch.certificates import trust_system_everywhere
from clipwell.fetch.gate import Gate, is_public

ATTEMPT_SECONDS = 40
# A receiver that is given up on too soon gets the message again.
ANSWER_SECONDS = 30
# These services act on the machine that sends, as in "dbus://".
LOCAL_SERVICE = re.compile(r"(?:dbus|kde|qt|glib|gnome|macosx|windows|r?syslog|blink1|swiftdialog)\b", re.IGNORECASE)
# These parameters read a file there, as in "?keyfile=/etc/key".
FILE_PARAMETER = re.compile(r"[?&;](?:keyfile|subfile|pgp\w*|\w*path)=", re.IGNORECASE)
TEMPLATE_PARAMETER = re.compile(r"[?&;]template=", re.IGNORECASE)
# For these services a template is the name of one that they hold. For the others it is a file.
SERVICE_WITH_NAMED_TEMPLATES = re.compile(
    r"(?:whatsapp|awswhatsapp|gupshup|kaleyra|msg91|sendgrid|sendpulse|onesignal)s?://", re.IGNORECASE
)
# A page's words must not ring everybody in a chat. A space with no width after the sign keeps them text.
# After a slash the sign is part of an address, such as medium.com/@ann.
MENTION = re.compile(r"(?<![\w/])@|@(?=(?:everyone|here)\b)")

# True while the gate makes a connection, which needs no second check.
_is_gate_connecting = ContextVar("is_gate_connecting", default=False)


def check_receiver(url: str) -> None:
    """Raise InputError unless the URL names one service on the network that apprise knows."""
    import apprise  # noqa: PLC0415 - slow to import

    decoded_url = unquote(url)
    reads_template_file = TEMPLATE_PARAMETER.search(decoded_url) and not SERVICE_WITH_NAMED_TEMPLATES.match(url)
    reads_file = reads_template_file or FILE_PARAMETER.search(decoded_url)
    may_be_several = re.search(r"\s", url)
    if LOCAL_SERVICE.match(decoded_url) or reads_file or may_be_several:
        raise InputError("a receiver must be one service on the network, with no files of this server")
    if apprise.Apprise.instantiate(url) is None:
        raise InputError(
            "apprise does not know that address, or lacks its library; it should look like ntfys://ntfy.sh/my-topic"
        )


def notify(url: str, title: str, body: str) -> None:
    """Send a message from a child process, or raise a FetchError that says why it was not sent."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=json.dumps([url, _escape_mentions(title), _escape_mentions(body)]),
            env=os.environ | {"no_proxy": "*"},  # http_proxy would go round the gate
            capture_output=True,
            text=True,
            timeout=ATTEMPT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise FetchError(f"the receiver did not answer in {ATTEMPT_SECONDS} seconds") from None
    if child.returncode:
        reason = child.stdout.strip().partition("\n")[0]
        raise FetchError(reason or "the receiver could not be reached, or refused the message")


def _escape_mentions(text: str) -> str:
    return MENTION.sub("@\u200b", text)


def _make_audit_hook(gate: Gate) -> Callable[[str, tuple[Any, ...]], None]:
    """Return a hook that stops each look-up and connection that the gate refuses, and prints why for the parent."""
    last_host: str | None = None  # a connection's event has only the address, and the gate also needs the name

    def check_event(event: str, arguments: tuple[Any, ...]) -> None:
        nonlocal last_host
        if _is_gate_connecting.get():
            return
        reason = None
        if event == "socket.getaddrinfo" and arguments[0]:
            host, port = arguments[:2]
            last_host = str(host)
            reason = gate.refusal(last_host, int(port or 0), None)
        elif event in ("socket.connect", "socket.sendto"):
            sock, destination = arguments[:2]
            if sock.family in (socket.AF_INET, socket.AF_INET6):
                address, port = destination[:2]
                reason = gate.refusal(last_host or address, port, address)
                if not reason and gate.proxy and is_public(ip_address(address)):
                    reason = "this service cannot be reached through the outbound proxy"
            else:
                reason = "it is not on the network"
        if reason:
            print(reason)
            raise PermissionError(reason)

    return check_event


def _route_through_gate(gate: Gate) -> None:
    """Have the gate make the sockets of requests, smtplib and the like, so that they use its outbound proxy."""
    create_direct_connection = socket.create_connection

    def create_connection(address: tuple[str, int], *arguments: Any, **options: Any) -> socket.socket:
        if _is_gate_connecting.get():
            return create_direct_connection(address, *arguments, **options)
        token = _is_gate_connecting.set(True)
        try:
            return gate.connect(*address, ANSWER_SECONDS)
        except FetchError as error:
            print(error)
            raise PermissionError(str(error)) from None
        finally:
            _is_gate_connecting.reset(token)

    socket.create_connection = create_connection  # type: ignore[assignment]
    urllib3.util.connection.create_connection = create_connection


def _send(url: str, title: str, body: str) -> bool:
    """Send the message, and return whether that worked. Only the child calls this: an audit hook cannot be removed."""
    import apprise  # noqa: PLC0415 - slow to import

    trust_system_everywhere()
    gate = Gate.from_environment()
    if gate.proxy:
        _route_through_gate(gate)
    separator = "&" if "?" in url else "?"
    url_with_options = f"{url}{separator}overflow=truncate&rto={ANSWER_SECONDS}"
    # It is added as one service: given the text, apprise would also send to any that follow a comma.
    service = apprise.Apprise.instantiate(url_with_options, asset=apprise.AppriseAsset(async_mode=False))
    receivers = apprise.Apprise()
    receivers.add(service or [])
    sys.addaudithook(_make_audit_hook(gate))
    return bool(receivers.notify(title=title, body=body, body_format=apprise.NotifyFormat.TEXT))


if __name__ == "__main__":
    was_sent = _send(*json.load(sys.stdin))
    sys.exit(0 if was_sent else 1)
