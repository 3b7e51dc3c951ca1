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
from typing import Any
from urllib.parse import unquote

from clipwell.errors import FetchError, InputError
from clipwell.fetch.gate import Gate

# For a whole attempt, and for the receiver's answer. One that is given up on too soon gets the message again.
SECONDS, ANSWER_SECONDS = 40, 30
# These act on the machine that sends, or read a file there.
LOCAL = re.compile(
    r"^(?:dbus|kde|qt|glib|gnome|macosx|windows|r?syslog|blink1|swiftdialog)\b|[?&;](?:keyfile|subfile|pgp\w*|\w*path)=",
    re.IGNORECASE,
)
TEMPLATE = re.compile(r"[?&;]template=", re.IGNORECASE)
# For these services a template is the name of one that they hold. For the others it is a file.
NAMED_TEMPLATES = re.compile(
    r"(?:whatsapp|awswhatsapp|gupshup|kaleyra|msg91|sendgrid|sendpulse|onesignal)s?://", re.IGNORECASE
)
# A page's words must not ring everybody in a chat. A space with no width after the sign keeps them text.
# After a slash the sign is part of an address, such as medium.com/@ann.
MENTION = re.compile(r"(?<![\w/])@|@(?=(?:everyone|here)\b)")


def check_receiver(url: str) -> None:
    import apprise  # noqa: PLC0415 - slow to import

    reads_template_file = TEMPLATE.search(unquote(url)) and not NAMED_TEMPLATES.match(url)
    if LOCAL.search(unquote(url)) or reads_template_file or re.search(r"\s", url):
        raise InputError("a receiver must be one service on the network, with no files of this server")
    if apprise.Apprise.instantiate(url) is None:
        raise InputError(
            "apprise does not know that address, or lacks its library; it should look like ntfys://ntfy.sh/my-topic"
        )


def notify(url: str, title: str, body: str) -> None:
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    try:
        sent = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=json.dumps([url, *(MENTION.sub("@\u200b", each) for each in (title, body))]),
            env=environment,
            capture_output=True,
            text=True,
            timeout=SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise FetchError(f"the receiver did not answer in {SECONDS} seconds") from None
    if sent.returncode:
        raise FetchError(
            sent.stdout.strip().partition("\n")[0] or "the receiver could not be reached, or refused the message"
        )


def _send(url: str, title: str, body: str) -> bool:
    import apprise  # noqa: PLC0415 - slow to import

    gate, names = Gate.from_environment(), list[str]()

    def guard(event: str, arguments: tuple[Any, ...]) -> None:
        reason = None
        if event == "socket.getaddrinfo" and arguments[0]:
            names.append(str(arguments[0]))
            reason = gate.refusal(names[-1], int(arguments[1] or 0), None)
        elif event in ("socket.connect", "socket.sendto"):
            is_network = arguments[0].family in (socket.AF_INET, socket.AF_INET6)
            address, port = arguments[1][:2] if is_network else ("", 0)
            reason = (
                gate.refusal(names[-1] if names else address, port, address)
                if is_network
                else "it is not on the network"
            )
        if reason:
            print(reason)
            raise PermissionError(reason)

    # As one service: given the text, apprise would also send to any that follow a comma.
    receivers, truncating = (
        apprise.Apprise(),
        f"{url}{'&' if '?' in url else '?'}overflow=truncate&rto={ANSWER_SECONDS}",
    )
    receivers.add(apprise.Apprise.instantiate(truncating, asset=apprise.AppriseAsset(async_mode=False)) or [])
    sys.addaudithook(guard)
    return bool(receivers.notify(title=title, body=body, body_format=apprise.NotifyFormat.TEXT))


if __name__ == "__main__":
    sys.exit(not _send(*json.load(sys.stdin)))
