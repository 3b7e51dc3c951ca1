import json
import time

import pytest

from clipwell.errors import InputError
from clipwell.fetch import notifications


def test_a_pages_words_mention_nobody(web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port}")
    received = []

    def receive(handler):
        received.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"]))))
        handler.send_response(200)
        handler.end_headers()

    web.script("/", receive)
    notifications.notify(f"json://127.0.0.1:{web.port}/", "@here", "Hi@everyone and <@12>, from ann@example.com")
    assert [received[0]["title"], received[0]["message"]] == [
        "@\u200bhere",
        "Hi@\u200beveryone and <@\u200b12>, from ann@example.com",
    ]


def test_a_slow_receiver_is_waited_for_and_gets_working_links(web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port}")
    received = []

    def receive(handler):
        received.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["message"])
        time.sleep(5)  # the delay is what is tested: it is longer than apprise waits by itself
        handler.send_response(200)
        handler.end_headers()

    web.script("/", receive)
    notifications.notify(f"json://127.0.0.1:{web.port}/", "New", "See https://example.com/@ann")
    assert received == ["See https://example.com/@ann"]


def test_a_template_may_be_a_name_but_not_a_file():
    notifications.check_receiver("sendgrid://key:ann@example.com/bob@example.com?template=d-123")
    notifications.check_receiver("whatsapp://token@12345/15551234567?template=hello_world")
    with pytest.raises(InputError, match="no files"):
        notifications.check_receiver(f"discord://{'1' * 24}/{'a' * 64}?template=message.json")
