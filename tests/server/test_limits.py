import logging
import os

from django.conf import settings
from support.markup import shop

from clipwell.server.operating.logs import Formatter


def test_a_full_account_is_refused_until_it_makes_room(ann, bob, web, monkeypatch):
    monkeypatch.setattr(settings, "QUOTA_MB", 1)
    large = [f"{shop(1)}<!--{os.urandom(550_000).hex()}-->" for _ in range(2)]
    first, live = ann.clip(large[0]), ann.clip(shop(1), web.origin + "/", [".price"])
    assert "account is full" in ann.call("POST", "/clips", {"html": large[1]}, 422).text
    web.put("/", large[1].replace("€1", "€2"))
    assert "account is full" in ann.call("POST", f"/clips/{live['id']}/refresh").json()["reason"]
    bob.clip(large[1])
    ann.call("DELETE", f"/clips/{first['id']}")
    ann.call("DELETE", "/deleted")
    assert ann.call("POST", f"/clips/{live['id']}/refresh").json()["changed"]


def test_live_clips_are_limited(ann, monkeypatch):
    monkeypatch.setattr(settings, "QUOTA_LIVE", 1)
    for status in (200, 422):
        ann.call("PATCH", f"/clips/{ann.clip('<p>Text')['id']}/live", {"interval": 60}, status)


def test_logs_name_hosts_and_hold_no_keys():
    said = "/join/KEY /shared/KEY/tiles/1 /feeds/KEY cw_KEY 'https://ann:KEY@example.com/KEY?KEY' postgres://a:K@KEY@db/KEY\nDETAIL: KEY"
    logged = Formatter().format(logging.makeLogRecord({"msg": said}))
    assert ("KEY" in logged, "https://example.com/" in logged) == (False, True)
