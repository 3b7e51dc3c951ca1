"""`clipwell mcp` as a process, over standard input and output."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from support.listings import JOBS, PRODUCT, write_listing

from clipwell import Page
from clipwell.cli import main


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_uses_every_tool(start_agent, user, web, start_web, tmp_path, mode):
    url = web.put("/teapot", PRODUCT)
    user("clip", url, "--keep", "h1", "--keep", "table", "--learn")
    user("clip", url, "--keep", ".price", "--save", tmp_path / "price.clip")
    agent = start_agent(tmp_path / "price.clip", stdio=True, mode=mode)
    tools = agent.list_tools()
    assert list(tools) == ["clip_page", "extract_rows", "check_changes", "read_more"]
    for tool in tools.values():
        assert tool.output_schema
        assert all(argument["description"] for argument in tool.input_schema["properties"].values())

    assert agent.call("clip_page", url=url)["basis"] == "taught"
    assert agent.call("extract_rows", urls=[web.put("/jobs", write_listing())])["row_count"] == len(JOBS)
    web.put("/teapot", PRODUCT.replace("38.00", "29.00"))
    assert agent.call("check_changes", clip="price")["text"] == "€29.00"
    rest = agent.call("clip_page", url=web.put("/long", "<p>A line." * 3000), keep=["body"])["more"]
    assert len(agent.call("read_more", cursor=rest["cursor"])["text"]) == rest["remaining"]

    private = start_web()
    assert "CLIPWELL_ALLOW_PRIVATE" in agent.error_of("clip_page", url=private.put("/", PRODUCT))
    assert not private.requests


@pytest.mark.slow
def test_another_process_knows_the_last_look(start_agent, web):
    arguments = {"url": web.put("/", PRODUCT), "keep": ["text=In stock"]}
    start_agent(stdio=True).call("check_changes", **arguments)
    web.put("/", PRODUCT.replace("In stock", "Sold out"))
    assert start_agent(stdio=True).call("check_changes", **arguments)["difference"] == "- In stock\n+ Sold out"


@pytest.mark.slow
def test_standard_output_has_only_the_protocol_and_it_ends_with_its_input(web, monkeypatch):
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port}")
    greeting = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    url = web.put("/", f"<link rel=stylesheet href=/none.css>{PRODUCT}")
    messages = [
        {"id": 1, "method": "initialize", "params": greeting},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "clip_page", "arguments": {"url": url}}},
        {"id": 3, "method": "tools/call", "params": {"name": "clip_page", "arguments": {"url": "-"}}},
    ]
    command = [sys.executable, "-m", "clipwell", "mcp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            if "id" in message:
                assert json.loads(server.stdout.readline())["id"] == message["id"]
        assert server.communicate(timeout=30)[0] == ""
    assert server.returncode == 0


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = CliRunner().invoke(main, ["mcp"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "pip install '.[mcp]'" in result.stderr


@pytest.mark.parametrize(
    ("names", "message"), [(["none.clip"], "none.clip"), (["a.clip", "other/a.clip"], "two clips are named 'a'")]
)
def test_a_clip_that_cannot_be_used_stops_the_start(tmp_path, names, message):
    Page(PRODUCT).select("h1").save(tmp_path / "a.clip")
    result = CliRunner().invoke(main, ["mcp", *(str(tmp_path / name) for name in names)])
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
