"""The address rules, as pure functions: nothing here connects."""

import pytest

from clipwell.fetch import Gate

PRIVATE = """127.0.0.1 127.8.8.8 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.8 224.0.0.1
255.255.255.255 :: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::10.0.0.1
64:ff9b::10.0.0.1 2002:7f00:1::""".split()
PUBLIC = ["93.184.215.14", "2606:2800:21f::1", "::ffff:93.184.215.14", "64:ff9b::93.184.215.14"]


@pytest.mark.parametrize("address", PRIVATE)
def test_private_addresses_are_refused_and_the_setting_is_named(address):
    assert "CLIPWELL_ALLOW_PRIVATE" in Gate().refusal("example.com", 80, address)


@pytest.mark.parametrize("address", PUBLIC)
def test_public_addresses_are_open_unless_turned_off(address):
    assert Gate().refusal("example.com", 80, address) is None
    assert "CLIPWELL_ALLOW_PUBLIC" in Gate(allow_public=False).refusal("example.com", 80, address)


def test_the_operators_list(monkeypatch):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", "127.0.0.1:8123, Intranet.example,[::1]:9000,fd00::1")
    gate = Gate.from_environment()
    for host, port in [("127.0.0.1", 8123), ("intranet.example.", 1), ("::1", 9000), ("fd00::1", 5)]:
        assert gate.refusal(host, port, "10.0.0.1") is None
    for host, port in [("127.0.0.1", 8124), ("sub.intranet.example", 80), ("::1", 80), ("example.com", 80)]:
        assert gate.refusal(host, port, None)


def test_a_typed_host_opens_only_itself():
    gate = Gate().with_user_url("http://wiki/page")
    assert gate.refusal("wiki", 443, "10.0.0.1") is None
    assert gate.refusal("wiki", 22, "10.0.0.1")
    assert gate.refusal("printer", 80, "10.0.0.1")


def test_typing_does_not_turn_public_addresses_back_on():
    assert Gate(allow_public=False).with_user_url("https://example.com/").refusal("example.com", 443, PUBLIC[0])
