import json

from clipwell.fetch import notifying


def test_a_pages_words_mention_nobody(web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port}")
    got = []

    def receive(handler):
        got.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"]))))
        handler.send_response(200), handler.end_headers()

    web.script("/", receive)
    notifying.notify(f"json://127.0.0.1:{web.port}/", "@here", "Hi@everyone and <@12>, from ann@example.com")
    assert [got[0]["title"], got[0]["message"]] == [
        "@\u200bhere",
        "Hi@\u200beveryone and <@\u200b12>, from ann@example.com",
    ]
