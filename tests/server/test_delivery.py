"""Alerts on their way: to a real mail server, and to stand-ins that answer as ntfy and Slack document."""

import json
import socket
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.utils import timezone
from support.watching import Watched

from clipwell.server.live import delivery
from clipwell.server.live.models import Delivery

PATH = "/orders/7781"


def shop(price, link="help"):
    return f"<title>Bücher & <more></title><h1>Shop</h1><p id=a>Price: {price} € <a href={link}>Café <b>&lt;!channel&gt;</b></a></p>"


@pytest.fixture
def watched(ann, web):
    return Watched(ann, web, shop(38), "#a", PATH, on_change=True)


def deliver():
    """Try each receiver's oldest alert, whatever its wait."""
    Delivery.objects.update(due=timezone.now())
    delivery.deliver_due()


def problem_of(person):
    return person.call("GET", "/receivers").json()[0]["problem"]


class Mailbox:
    def __init__(self):
        self.messages, self.answer = [], "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802 - aiosmtpd's name
        if self.answer.startswith("250"):
            self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer


@pytest.fixture
def mailbox(ann, web, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Controller(Mailbox(), hostname="127.0.0.1", port=port)
    server.start()
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port},127.0.0.1:{port}")
    ann.call("POST", "/receivers", {"url": f"mailto://127.0.0.1:{port}?from=clips@example.com&to=ann@example.com"})
    yield server.handler
    server.stop()


def test_mail_arrives_whole_and_a_pages_markup_stays_text(watched, mailbox):
    watched.refresh(shop(29))
    deliver()
    [message] = mailbox.messages
    assert (message["To"], message["Subject"]) == ("ann@example.com", "Bücher & <more>: it has changed")
    content = message.get_body().get_content()
    assert "29" in content
    assert "Café" in content
    assert message.get_body().get_content_type() == "text/plain" or "<!channel>" not in content


def test_mail_that_is_put_off_arrives_later_once_and_in_order(ann, watched, mailbox):
    mailbox.answer = "451 Try again later"
    for price in (29, 25):
        watched.refresh(shop(price))
    deliver()
    assert problem_of(ann)
    mailbox.answer = "250 OK"
    for _ in range(3):
        deliver()
    assert ["25" in message.get_body().get_content() for message in mailbox.messages] == [False, True]
    assert not problem_of(ann)


class Service:
    """Takes JSON at a path. It gives each of `refusals` once, and then `acceptance`."""

    def __init__(self, web, path, acceptance, refusals):
        self.accepted = []
        self._acceptance, self._refusals = acceptance, list(refusals)
        web.script(path, self._answer)

    def _answer(self, handler):
        sent = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        if not self._refusals:
            self.accepted.append(sent)
        status, body = self._refusals.pop(0) if self._refusals else self._acceptance
        handler.send_response(status)
        handler.end_headers()
        handler.wfile.write(body.encode())


def test_ntfy_gets_an_alert_after_its_rate_limit_and_not_the_pages_address(ann, web, watched):
    limited = (429, json.dumps({"code": 42901, "http": 429, "error": "limit reached: too many requests"}))
    ntfy = Service(web, "/", (200, json.dumps({"id": "a1", "time": 1, "event": "message", "topic": "shop"})), [limited])
    ann.call("POST", "/receivers", {"url": f"ntfy://127.0.0.1:{web.port}/shop?mode=private&image=no"})
    watched.refresh(shop(38, f"{PATH}/invoice"))
    deliver()
    assert problem_of(ann)
    deliver()
    [message] = ntfy.accepted
    assert (message["topic"], message["title"]) == ("shop", "Bücher & <more>: it has changed")
    assert "Price: 38" in message["message"]
    assert "7781" not in message["message"]


@pytest.fixture
def slack_is_here(web, tmp_path, monkeypatch):
    """apprise has Slack's address built in, so the process that sends is given ours as it starts."""
    start = f"from apprise.plugins.slack import NotifySlack\nNotifySlack.webhook_url = '{web.origin}/services'\n"
    (tmp_path / "sitecustomize.py").write_text(start)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def test_slack_gets_an_alert_once_its_channel_is_back_and_nobody_is_rung(ann, web, watched, slack_is_here):
    slack = Service(web, "/services/T0001/B0001/abcdef", (200, "ok"), [(410, "channel_is_archived")])
    ann.call("POST", "/receivers", {"url": "slack://T0001/B0001/abcdef?image=no"})
    watched.refresh(shop(29))
    deliver()
    assert problem_of(ann)
    deliver()
    [attachment] = slack.accepted[0]["attachments"]
    assert "+ Price: 29 € Café &lt;!channel&gt;" in attachment["text"]
    assert not Delivery.objects.exists()


def test_a_disabled_accounts_alerts_wait(ann, watched, mailbox):
    watched.refresh(shop(29))
    type(ann)(ann.origin, "root", is_admin=True).call("PATCH", f"/accounts/{ann.account.pk}", {"is_active": False})
    deliver()
    assert (mailbox.messages, Delivery.objects.count()) == ([], 1)
